cimport cython

cimport durak.engine.core.bits as bits
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.position cimport Position

cdef int _ONE, _TALON, _SWAPS_A_CARD, _FIRST_SHUFFLES

@cython.final
cdef class DealSampler:
    cdef Rng rng
    cdef int cards[52]
    cdef int owners[52]
    cdef long long weights[364]
    cdef int size, held

    cdef void place(self, int card, int owner) noexcept
    @cython.locals(
        _=int, here=int, there=int, ours=int, theirs=int, card=int, other=int, now=cython.longlong, then=cython.longlong
    )
    cdef void shuffle(self) noexcept
    @cython.locals(index=int)
    cpdef void deal(self, Position position) noexcept
