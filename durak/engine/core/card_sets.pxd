from durak.engine.core.bits cimport mask_t

cdef inline mask_t suit_mask(int suit) noexcept nogil:
    return 0x1111111111111ULL << suit

cdef inline mask_t jokers() noexcept nogil:
    return 3ULL << 52

cdef inline mask_t joker_for(int suit) noexcept nogil:
    return 1ULL << 52 + (0b0110 >> suit & 1)

cdef inline mask_t same_ranks(mask_t cards) noexcept nogil:
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x11111111111111ULL) * 15 & 0x3FFFFFFFFFFFFFULL
