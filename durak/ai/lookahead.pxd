cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int BEAT, DONE, _MOST_COMBINED, _MOST_PAIRED

cpdef void advance(Position position, mask_t move) noexcept
cdef bint is_asked_only_to_report(Position position) noexcept
cpdef void list_moves(Position position, MoveList out) noexcept
cpdef bint has_too_many_leads(Position position) noexcept
@cython.locals(hand=mask_t, chosen=mask_t, plain=mask_t, card=mask_t, mates=mask_t)
cdef mask_t cheapest_to_combine(Position position) noexcept
@cython.locals(first=int, size=int, index=int, move=mask_t)
cpdef void list_choices(Position position, MoveList out) noexcept
@cython.locals(size=int, index=int)
cpdef void keep_beats(MoveList moves) noexcept
