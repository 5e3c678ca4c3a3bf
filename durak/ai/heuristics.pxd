cimport cython

cimport durak.ai.counting as counting
cimport durak.ai.yardsticks as yardsticks
cimport durak.engine._bits as bits
cimport durak.engine._core as core
from durak.engine._bits cimport mask_t
from durak.engine._chance cimport Chance
from durak.engine._core cimport MoveList, Position

cdef int ATTACK, BEAT, DONE, HAND_SIZE, SHOW, SWAP, TAKE, PATIENCE
cdef double NEVER, PAR

@cython.final
cdef class Heuristic:
    cdef double trump_worth, pair_worth, throw_limit, take_cost, lead_whim, whim, oversight, early
    cdef bint counts
    cdef Chance chance
    cdef MoveList moves
    cdef Position position, trial
    cdef mask_t hand, trumps

    @cython.locals(
        best=mask_t, whim=double, careless=bint, counts_out=bint, best_score=double, index=int, move=mask_t, score=double
    )
    cpdef mask_t choose(self, Position position) noexcept
    @cython.locals(trial=Position)
    cdef double count_out(self, mask_t move) noexcept
    @cython.locals(kind=int, cards=mask_t)
    cdef double judge(self, mask_t move, bint careless) noexcept
    @cython.locals(lowest_rank=int, height=double)
    cdef double worth(self, int card) noexcept
    @cython.locals(total=double)
    cdef double total_worth(self, mask_t cards) noexcept
    cdef int plain_twins(self, int card) noexcept
    cdef double held_by(self, int seats, mask_t cards) noexcept
    cdef int partners(self) noexcept
    @cython.locals(beaters=mask_t, no_plain_answer=double, no_answer=double)
    cdef double pressure(self, int card, int defender) noexcept
    @cython.locals(position=Position, card=int, score=double, rank=mask_t)
    cdef double judge_lead(self, mask_t cards) noexcept
    cdef double judge_company(self, mask_t cards) noexcept
    @cython.locals(position=Position, worth=double, limit=double)
    cdef double judge_throw(self, int card) noexcept
    @cython.locals(position=Position, waiting=int, seat=int)
    cdef bint partner_needs_room(self) noexcept
    @cython.locals(position=Position, others=mask_t, covers=mask_t, score=double, rank=mask_t)
    cdef double judge_beat(self, int target, int card) noexcept
    @cython.locals(position=Position, plain_will_do=bint, burden=double)
    cdef double judge_take(self) noexcept
    @cython.locals(position=Position, card=int, score=double)
    cdef double judge_transfer(self, mask_t cards, bint showing) noexcept
