cimport cython

cimport durak.ai.lookahead as lookahead
cimport durak.engine.core.bits as bits
from durak.ai.network.features cimport Features
from durak.ai.network.kernel cimport Accumulator, Network
from durak.engine.core.bits cimport mask_t
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int _SURE, CROWD, EARLY, ENDING, TEAM_ENDING, LATE, LATE_TALON, OPEN
cdef int _CHANCES[1538]

@cython.locals(below=int)
cpdef int win_chance(int logit) noexcept
cpdef int phase_of(Position position, int seat) noexcept

@cython.final
cdef class SeatInput:
    cdef Features features
    cdef list accumulators

@cython.final
cdef class Evaluator:
    cdef list networks, inputs
    cdef Position after
    cdef MoveList choices
    cdef int[::1] logits
    cdef public long long work

    @cython.locals(seen=SeatInput, phase=int, accumulator=Accumulator, logit=int)
    cpdef int logit(self, Position position, int seat) noexcept
    cpdef int chance(self, Position position, int seat) noexcept
    cpdef int logit_after(self, Position position, mask_t move) noexcept
    cdef int evaluate_choices(self, Position position) noexcept
    @cython.locals(best=int, index=int)
    cdef int rate_choices(self, Position position) noexcept
    @cython.locals(best=int)
    cpdef mask_t choose(self, Position position) noexcept
