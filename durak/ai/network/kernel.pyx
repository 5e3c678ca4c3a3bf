"""The network's arithmetic, in the vector instructions of `vectors.h`. `kernel.py` is the plain twin."""

cimport cython
from libc.string cimport memcpy, memset

from durak.ai.network import shape

cdef extern from "durak/ai/network/vectors.h" nogil:
    const int NET_LENGTH, NET_ALIGNMENT
    const unsigned long long NET_HASH
    ctypedef struct net_sums:
        pass
    void *NET_ALIGNED(char *pointer)
    int net_forward(const short *weights, net_sums *sums, const short *rows)

if NET_HASH != shape.HASH:
    raise ImportError("the network's kernel was compiled for another shape: compile it again")


@cython.final
cdef class Network:
    def __init__(self, bytes data):
        if len(data) != 2 * NET_LENGTH:
            raise ValueError(f"a network has {2 * NET_LENGTH} bytes, not {len(data)}")
        self.memory = bytearray(len(data) + NET_ALIGNMENT)
        self.weights = <short *>NET_ALIGNED(self.memory)
        memcpy(self.weights, <char *>data, len(data))


@cython.final
cdef class Accumulator:
    def __init__(self):
        self.memory = bytearray(sizeof(net_sums) + NET_ALIGNMENT)
        self.sums = NET_ALIGNED(self.memory)

    cdef int forward(self, Network network, const short *rows) noexcept:
        if network is not self.network:
            self.network = network
            memset(self.sums, 0, sizeof(net_sums))
        return net_forward(network.weights, <net_sums *>self.sums, rows)
