cimport cython

cimport durak.engine._bits as bits
cimport durak.ai._kernel as kernel
cimport durak.engine._core as core
from durak.ai._features cimport Sight
from durak.engine._bits cimport mask_t
from durak.engine._core cimport MoveList, Position

cdef int LENGTH, BEAT, DONE, NOBODY, _SURE
cdef int _CHANCES[1538]

@cython.locals(below=int)
cpdef int chance_of(int odds) noexcept
cpdef bint is_over(Position position) noexcept
cpdef bint is_settled(Position position, int seat) noexcept
cdef int final_odds(Position position, int seat) noexcept
cpdef void advance(Position position, mask_t move) noexcept
@cython.locals(seat=int)
cdef bint is_asked_only_to_report(Position position) noexcept
@cython.locals(first=int, size=int, index=int, move=mask_t)
cpdef void list_choices(Position position, MoveList out) noexcept

@cython.final
cdef class Network:
    cdef short store[510000]

@cython.final
cdef class Mind:
    cdef Sight sight
    cdef Network network
    cdef short sums[800]
    cdef short summed[112]

    @cython.locals(odds=int)
    cdef int odds(self, Network network, Position position, int seat) noexcept

@cython.final
cdef class Judge:
    cdef Network duel, crowd
    cdef list minds
    cdef Position after
    cdef MoveList choices
    cdef int ratings[768]
    cdef public long long work

    @cython.locals(mind=Mind)
    cpdef int odds(self, Position position, int seat) noexcept
    cpdef int chance(self, Position position, int seat) noexcept
    cpdef int odds_after(self, Position position, mask_t move) noexcept
    @cython.locals(best=int, index=int)
    cdef int rate_choices(self, Position position) noexcept
    @cython.locals(best=int)
    cpdef mask_t choose(self, Position position) noexcept
