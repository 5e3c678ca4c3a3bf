cimport cython

cimport durak.ai.endgame.exploration as exploration
cimport durak.ai.endgame.hashing as hashing
cimport durak.ai.lookahead as lookahead
cimport durak.ai.network.evaluator as network
cimport durak.engine.core.bits as bits
cimport durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator cimport Evaluator
from durak.engine.core.bits cimport mask_t
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

ctypedef long long wide_t

cdef int BEAT, TAKE, _ONE, _EXTRA_BITS, _EXPLORATION, _RIVAL_PRIOR_VISITS, _SHIFT, _MOST_DEPTH, _PLIES_PER_WORK

@cython.final
cdef class CrowdTree:
    cdef Evaluator evaluator
    cdef list deals
    cdef Position position
    cdef mask_t slots, first_move
    cdef mask_t[::1] keys, moves
    cdef int[::1] nodes, means, visits
    cdef int path[256]
    cdef int movers[256]
    cdef int chances[6]
    cdef int seat, size, growth, used, last_deal
    cdef readonly int next_deal
    cdef readonly wide_t total

    cpdef void begin(self, mask_t move, int first_deal, int simulations) noexcept
    cpdef bint run(self, wide_t until) noexcept
    @cython.locals(
        position=Position, choices=MoveList, move=mask_t, depth=int, plies=int, added=int, key=mask_t, slot=mask_t,
        entry=int, index=int, mean=wide_t, visits=int,
    )
    cdef void simulate(self) noexcept
    @cython.locals(evaluator=Evaluator, node=int, visits=int, index=int)
    cdef int add_node(self) noexcept
    @cython.locals(first=int, best=int, top=int, entry=int, upper_bound=int)
    cdef int select(self, int node, bint after_a_beat) noexcept
    @cython.locals(position=Position, players=int, seat=int, logit=wide_t, even=int, risks=wide_t, risk=wide_t)
    cdef void judge(self) noexcept
