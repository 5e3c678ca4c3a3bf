from durak.engine.core.bits cimport mask_t

cdef inline mask_t encode(mask_t kind, mask_t cards, mask_t target) noexcept nogil:
    return kind << 60 | target << 54 | cards

cdef inline int kind_of(mask_t move) noexcept nogil:
    return move >> 60

cdef inline int target_of(mask_t move) noexcept nogil:
    return move >> 54 & 63

cdef inline mask_t cards_of(mask_t move) noexcept nogil:
    return move & 0x3FFFFFFFFFFFFFULL
