cimport cython

cimport durak.ai.endgame.hashing as hashing
cimport durak.ai.lookahead as lookahead
cimport durak.engine.core.bits as bits
cimport durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator cimport Evaluator
from durak.engine.core.bits cimport mask_t
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int BEAT, DONE, IDLE_LIMIT, TAKE, _NEVER, _OPEN, _FEW_CARDS, _NODES_PER_WORK

@cython.final
cdef class Frame:
    cdef Position position
    cdef MoveList moves
    cdef int[::1] priorities
    cdef mask_t key
    cdef int horizon, bound, bouts
    cdef bint must_beat

@cython.final
cdef class ProofSearch:
    cdef Evaluator evaluator
    cdef list frames
    cdef mask_t slots
    cdef mask_t[::1] keys
    cdef short[::1] upper_bounds, lower_bounds
    cdef int winner, winners, depth
    cdef unsigned int nodes
    cdef bint too_wide
    cdef readonly int bound

    @cython.locals(root=Frame)
    cpdef void ask(self, Position position, mask_t move, int winner, int horizon, bint whole_defence) noexcept
    @cython.locals(frame=Frame)
    cpdef bint run(self, long long until) noexcept
    @cython.locals(bound=int, choosing=bint, settled=bint)
    cdef bint absorb(self, Frame frame) noexcept
    @cython.locals(best=int, index=int, move=mask_t, child=Frame)
    cdef void try_next(self, Frame frame) noexcept
    @cython.locals(position=Position, cards=int, slot=mask_t, rated=bint, index=int, move=mask_t)
    cdef int open(self, Frame frame) noexcept
    @cython.locals(state=mask_t, is_duel=bint, key=mask_t, seat=int)
    cdef mask_t key_of(self, Position position, int cards) noexcept
    @cython.locals(slot=mask_t)
    cdef void remember(self, Frame frame) noexcept

@cython.locals(cards=mask_t)
cdef int static_priority(Position position, mask_t move) noexcept
