cimport cython

cimport durak.ai.endgame.exploration as exploration
cimport durak.ai.lookahead as lookahead
cimport durak.ai.network.evaluator as network
cimport durak.engine.core.bits as bits
cimport durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator cimport Evaluator
from durak.engine.core.bits cimport mask_t
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int BEAT, _ONE, _EXPLORATION, _MOST_DEPTH, _PLIES_PER_WORK

@cython.final
cdef class TreeSearch:
    cdef Evaluator evaluator
    cdef Position root, position
    cdef mask_t[::1] moves
    cdef long long[::1] totals
    cdef int[::1] visits, first_child, children, penalties
    cdef int path[256]
    cdef int size, nodes, rival_exploration

    cdef void add(self, mask_t move, int chance) noexcept
    cpdef void clear(self) noexcept
    cpdef void add_first_move(self, mask_t move, int penalty) noexcept
    @cython.locals(choices=MoveList, index=int)
    cpdef void begin(self) noexcept
    cpdef int chance(self) noexcept
    cdef int mean(self, int node) noexcept
    @cython.locals(best=int, node=int)
    cdef int favourite(self) noexcept
    cpdef bint run(self, long long until) noexcept
    @cython.locals(position=Position, seat=int, node=int, depth=int, only_beats=bint, chance=int, index=int)
    cdef void descend(self) noexcept
    @cython.locals(evaluator=Evaluator, best=int, ours=bint, index=int, logit=int)
    cdef int expand(self, int node, bint defending) noexcept
    @cython.locals(
        best=int, weight=int, first=int, top=int, child=int, visits=int, mean=int, upper_bound=int
    )
    cdef int select(self, int node, bint ours) noexcept
