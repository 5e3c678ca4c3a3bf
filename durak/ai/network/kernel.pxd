cimport cython

@cython.final
cdef class Network:
    cdef bytearray memory
    cdef short *weights

@cython.final
cdef class Accumulator:
    cdef bytearray memory
    cdef void *sums
    cdef Network network

    cdef int forward(self, Network network, const short *rows) noexcept
