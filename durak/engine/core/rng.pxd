cimport cython

cdef unsigned long long _WORD, _STEP, _FIRST_MIX, _SECOND_MIX

@cython.final
cdef class Rng:
    cdef public unsigned long long state

    @cython.locals(mixed=cython.ulonglong)
    cpdef unsigned long long next_u64(self) noexcept
    cpdef int below(self, int bound) noexcept
    cpdef double uniform(self) noexcept
