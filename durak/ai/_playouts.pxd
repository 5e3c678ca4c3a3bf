cimport cython

cimport durak.ai._network as network
cimport durak.engine._bits as bits
from durak.ai._guess cimport Guess
from durak.ai._network cimport Judge
from durak.engine._bits cimport mask_t
from durak.engine._core cimport Position

cdef int NOBODY, _WORK_OF_A_DEAL, _WORK_OF_A_LINE

@cython.final
cdef class Playouts:
    cdef Judge judge
    cdef Guess guess
    cdef Position deal, position
    cdef mask_t before[6]
    cdef int seat, bouts, bouts_left, bottom
    cdef readonly int result

    cpdef void redeal(self) noexcept
    cpdef void begin(self, mask_t move) noexcept
    @cython.locals(position=Position)
    cpdef bint run(self, long long until) noexcept
    cdef void make(self, mask_t move) noexcept
    @cython.locals(position=Position, top=int, seat=int, drawn=mask_t, _=int, index=int)
    cdef void refill(self) noexcept
    @cython.locals(position=Position, odds=int)
    cdef int appraise(self) noexcept
