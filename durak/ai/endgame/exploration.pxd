cdef int _SQUARE_ROOTS[64]
cdef int _INVERSE_SQUARE_ROOTS[4096]

cdef int first_bonus(long long weight, int logarithm) noexcept
cdef int bonus(long long first, int visits) noexcept
