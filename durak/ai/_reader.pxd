cimport cython

cimport durak.ai._network as network
cimport durak.engine._bits as bits
cimport durak.engine._core as core
from durak.ai._network cimport Judge
from durak.engine._bits cimport mask_t
from durak.engine._chance cimport Chance
from durak.engine._core cimport MoveList, Position

ctypedef long long wide_t

cdef int BEAT, _SHARPNESS, _WORK_OF_A_MOVE
cdef wide_t _ONE, _OVERSIGHT

@cython.final
cdef class Reader:
    cdef Judge judge
    cdef Position position, trial
    cdef Chance chance
    cdef MoveList moves
    cdef mask_t pool, move, waiting
    cdef readonly int shares[312]

    @cython.locals(suspects=mask_t, free=wide_t, card=int, room=wide_t)
    cpdef void add_cards(self, int seat, int count, mask_t barred) noexcept
    @cython.locals(suspects=mask_t, wanted=wide_t, _=int, total=wide_t, card=int)
    cpdef void rescale(self, int seat) noexcept
    @cython.locals(share=wide_t, held=wide_t)
    cdef void weigh(self, int index, wide_t factor) noexcept
    @cython.locals(position=Position, answers=mask_t, index=int)
    cpdef void study(self, mask_t move, bint closely) noexcept
    @cython.locals(card=int, factor=wide_t)
    cpdef bint run(self, long long until) noexcept
    @cython.locals(
        trial=Position, seat=int, fixed=mask_t, _=int, other=int, best=int, found=bint, index=int, move=mask_t,
        odds=int,
    )
    cdef int likelihood(self, int card) noexcept
    @cython.locals(total=int, cards=mask_t, card=int)
    cdef int likely_card(self, int seat, mask_t suspects) noexcept

@cython.locals(spare=int, other=int, index=int)
cpdef void give(Position position, int seat, int card, mask_t keep) noexcept
