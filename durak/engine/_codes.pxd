cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int BEAT, MOST_SEATS, NO_CARD
cdef tuple CARDS, _ACTIONS
cdef object _set

@cython.locals(mask=mask_t)
cpdef mask_t mask_of(cards) except? 0
@cython.locals(cards=list)
cpdef tuple cards_in(mask_t mask)
@cython.locals(seat=int)
cpdef tuple seats_in(int mask)
@cython.locals(kind=int)
cpdef mask_t to_code(move) except? 0
@cython.locals(kind=int)
cpdef new_move(int seat, mask_t code)
@cython.locals(listed=MoveList)
cpdef tuple honest_moves(Position position)
@cython.locals(listed=MoveList, code=mask_t)
cpdef bint is_listed(Position position, move) except -1
@cython.locals(seat=int)
cpdef tuple hands_of(Position position)
@cython.locals(index=int)
cpdef tuple talon_of(Position position)
cpdef tuple table_of(Position position)
