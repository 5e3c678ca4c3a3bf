cimport cython

cimport durak.ai.network.evaluator as network
cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator cimport Evaluator
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

ctypedef long long wide_t

cdef int BEAT, CARD_COUNT, _WORK_OF_A_MOVE
cdef wide_t _ONE

@cython.final
cdef class BeliefTracker:
    cdef Evaluator evaluator
    cdef Position position, trial
    cdef Rng rng
    cdef int hands, inverse_temperature
    cdef wide_t floor
    cdef MoveList moves
    cdef mask_t pool, move, waiting
    cdef readonly int[::1] beliefs

    @cython.locals(candidates=mask_t, free=wide_t, card=int, room=wide_t)
    cpdef void add_cards(self, int seat, int count, mask_t barred) noexcept
    @cython.locals(candidates=mask_t, wanted=wide_t, _=int, total=wide_t, card=int)
    cpdef void rescale(self, int seat) noexcept
    @cython.locals(belief=wide_t, held=wide_t)
    cdef void weigh(self, int index, wide_t factor) noexcept
    @cython.locals(position=Position, answers=mask_t, index=int)
    cpdef void observe(self, mask_t move, bint closely) noexcept
    @cython.locals(card=int, total=wide_t, _=int, factor=wide_t)
    cpdef bint run(self, long long until) noexcept
    @cython.locals(
        trial=Position, seat=int, fixed=mask_t, _=int, other=int, best=int, found=bint, index=int, move=mask_t,
        logit=int, both_beat=bint,
    )
    cdef int likelihood(self, int card) noexcept
    @cython.locals(total=int, cards=mask_t, card=int)
    cdef int likely_card(self, int seat, mask_t candidates) noexcept

@cython.locals(spare=int, other=int, index=int)
cpdef void put_in_hand(Position position, int seat, int card, mask_t keep) noexcept
