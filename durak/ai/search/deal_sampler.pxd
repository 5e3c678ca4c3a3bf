cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.dealer as dealer
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.position cimport Position

cdef int _ONE, _TALON, _HIDDEN_TRUMP, CARD_COUNT, _SWAPS_A_CARD, _FIRST_SHUFFLES

@cython.final
cdef class DealSampler:
    cdef Rng rng
    cdef int cards[64]
    cdef int owners[64]
    cdef long long weights[512]
    cdef mask_t hidden_trumps
    cdef int size, held

    cdef void place(self, int card, int owner) noexcept
    cdef bint may_lie(self, int card, int place) noexcept
    @cython.locals(
        _=int, here=int, there=int, ours=int, theirs=int, card=int, other=int, now=cython.longlong, then=cython.longlong
    )
    cdef void shuffle(self) noexcept
    @cython.locals(in_hands=int, index=int)
    cpdef void deal(self, Position position) noexcept
