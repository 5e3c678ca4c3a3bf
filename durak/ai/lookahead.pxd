cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport MoveList, Position

cdef int BEAT, DONE

cpdef void advance(Position position, mask_t move) noexcept
cdef bint is_asked_only_to_report(Position position) noexcept
@cython.locals(first=int, size=int, index=int, move=mask_t)
cpdef void list_choices(Position position, MoveList out) noexcept
@cython.locals(size=int, index=int)
cpdef void keep_beats(MoveList moves) noexcept
