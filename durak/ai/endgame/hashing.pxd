cimport cython

cimport durak.engine.core.bits as bits
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport Position

cdef mask_t _WORD, _MIX

cdef mask_t mix(mask_t key, mask_t part) noexcept
@cython.locals(state=mask_t, key=mask_t, seat=int, hand=mask_t)
cpdef mask_t key_of_knowledge(Position position) noexcept

@cython.final
cdef class Memo:
    cdef mask_t slots
    cdef mask_t[::1] entries

    cdef bint has(self, mask_t key) noexcept
    cdef mask_t get(self, mask_t key) noexcept
    cdef void put(self, mask_t key, mask_t value) noexcept
