cimport cython

cimport durak.ai.heuristic.counting as counting
cimport durak.ai.heuristic.manners as manners
cimport durak.ai.heuristic.yardsticks as yardsticks
cimport durak.ai.lookahead as lookahead
cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int ATTACK, BEAT, BLACK_JOKER, DONE, SHOW, SWAP, TAKE, IDLE_BOUTS_BEFORE_NOISE
cdef double WORST, DAFT_PENALTY, AVERAGE_WORTH, JOKER_WORTH

@cython.final
cdef class HeuristicPlayer:
    cdef double full_trump_worth, trump_worth, pair_worth, throw_limit, take_cost, lead_noise, noise, miss_rate, earliness
    cdef bint counts_cards, allows_daft_moves
    cdef public dict biases
    cdef Rng rng
    cdef MoveList moves
    cdef Position position, trial
    cdef mask_t hand, trumps

    @cython.locals(
        best=mask_t, noise=double, careless=bint, plays_out=bint, best_score=double, index=int, move=mask_t, score=double
    )
    cpdef mask_t choose(self, Position position) noexcept
    cdef bint is_excused(self, mask_t move, bint plays_out) noexcept
    @cython.locals(index=int, other=mask_t)
    cdef bint is_only_win(self, mask_t move) noexcept
    @cython.locals(trial=Position)
    cdef double playout_score(self, mask_t move) noexcept
    @cython.locals(kind=int, cards=mask_t)
    cdef double score_move(self, mask_t move, bint careless) noexcept
    @cython.locals(lowest_rank=int, height=double)
    cdef double worth(self, int card) noexcept
    cdef bint is_trump(self, int card) noexcept
    @cython.locals(total=double)
    cdef double total_worth(self, mask_t cards) noexcept
    cdef int plain_of_same_rank(self, int card) noexcept
    cdef double held_by(self, int seats, mask_t cards) noexcept
    cdef int partners(self) noexcept
    @cython.locals(beaters=mask_t, no_plain_answer=double, no_answer=double)
    cdef double pressure(self, int card, int defender) noexcept
    @cython.locals(position=Position, card=int, score=double, rank=mask_t)
    cdef double score_lead(self, mask_t cards) noexcept
    cdef double score_further_cards(self, mask_t cards) noexcept
    @cython.locals(score=double)
    cdef double score_companions(self, mask_t cards) noexcept
    @cython.locals(position=Position, worth=double, is_dear=bint, limit=double)
    cdef double score_throw(self, int card) noexcept
    @cython.locals(position=Position, waiting=int, seat=int)
    cdef bint leaves_room(self) noexcept
    @cython.locals(position=Position, others=mask_t, covers=mask_t, score=double, rank=mask_t)
    cdef double score_beat(self, int target, int card) noexcept
    cdef double score_beat_before_taking(self, int card) noexcept
    @cython.locals(position=Position, plain_will_do=bint, burden=double)
    cdef double score_take(self) noexcept
    @cython.locals(position=Position, card=int, score=double)
    cdef double score_transfer(self, mask_t cards, bint showing) noexcept
