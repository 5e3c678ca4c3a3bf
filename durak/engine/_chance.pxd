cimport cython

cdef unsigned long long _WORD, _STEP, _FIRST_MIX, _SECOND_MIX

@cython.final
cdef class Chance:
    cdef public unsigned long long state

    @cython.locals(mixed=cython.ulonglong)
    cpdef unsigned long long word(self) noexcept
    cpdef int below(self, int bound) noexcept
    cpdef double fraction(self) noexcept
