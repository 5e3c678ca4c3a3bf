cimport cython

cimport durak.ai._network as network
cimport durak.engine._bits as bits
from durak.ai._network cimport Judge
from durak.engine._bits cimport mask_t
from durak.engine._core cimport Position

cdef int NOBODY, _ONE, _CURIOSITY, _MOST_DEPTH, _PLIES_A_JUDGEMENT
cdef int _ROOTS[64]
cdef int _INVERSE_ROOTS[4096]

@cython.final
cdef class Tree:
    cdef Judge judge
    cdef Position root, position
    cdef mask_t[::1] moves
    cdef long long[::1] totals
    cdef int[::1] visits, firsts, widths
    cdef int path[256]
    cdef int size, room, rivals_curiosity

    cdef void add(self, mask_t move, int chance) noexcept
    cpdef bint run(self, long long until) noexcept
    @cython.locals(position=Position, seat=int, node=int, depth=int, chance=int, index=int)
    cdef void descend(self) noexcept
    @cython.locals(judge=Judge, best=int, ours=bint, index=int, odds=int)
    cdef int expand(self, int node) noexcept
    @cython.locals(
        best=int, doubt=cython.longlong, top=int, child=int, visits=int, mean=int, inverse=int, promise=int
    )
    cdef int select(self, int node, bint ours) noexcept
