cimport cython

cimport durak.ai._network as network
cimport durak.engine._bits as bits
cimport durak.engine._core as core
from durak.ai._network cimport Judge
from durak.engine._bits cimport mask_t
from durak.engine._core cimport MoveList, Position

cdef int DONE, IDLE_LIMIT, NOBODY, TAKE, _NEVER, _OPEN, _FEW_CARDS, _NODES_A_JUDGEMENT
cdef mask_t _WORD, _MIX

cdef mask_t mix(mask_t key, mask_t part) noexcept

@cython.final
cdef class Frame:
    cdef Position position
    cdef MoveList moves
    cdef int[::1] ratings
    cdef mask_t key
    cdef int horizon, bound, bouts

@cython.final
cdef class Prover:
    cdef Judge judge
    cdef list frames
    cdef mask_t slots
    cdef mask_t[::1] keys
    cdef short[::1] enough, needed
    cdef int hero, depth
    cdef unsigned int nodes
    cdef readonly int bound

    @cython.locals(root=Frame)
    cpdef void ask(self, Position position, mask_t move, int hero, int horizon) noexcept
    @cython.locals(frame=Frame)
    cpdef bint run(self, long long until) noexcept
    @cython.locals(bound=int, choosing=bint, settled=bint)
    cdef bint absorb(self, Frame frame) noexcept
    @cython.locals(best=int, index=int, move=mask_t, child=Frame)
    cdef void try_next(self, Frame frame) noexcept
    @cython.locals(position=Position, cards=int, slot=mask_t, rated=bint, index=int, move=mask_t)
    cdef int open(self, Frame frame) noexcept
    @cython.locals(state=mask_t, key=mask_t)
    cdef mask_t key_of(self, Position position, int cards) noexcept
    @cython.locals(slot=mask_t)
    cdef void remember(self, Frame frame) noexcept

@cython.locals(cards=mask_t)
cdef int thrift(Position position, mask_t move) noexcept
