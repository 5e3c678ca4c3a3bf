ctypedef unsigned long long mask_t

cdef extern from "durak/engine/core/bits.h":
    int count "durak_count"(mask_t mask) noexcept nogil
    mask_t bit "durak_bit"(int index) noexcept nogil
    int lowest "durak_lowest"(mask_t mask) noexcept nogil
    int highest "durak_highest"(mask_t mask) noexcept nogil
