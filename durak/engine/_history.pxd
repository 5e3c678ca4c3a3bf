cimport cython

cimport durak.engine._codes as codes
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport Position

cdef int SWAP
cdef tuple CARDS, SUITS

@cython.final
cdef class History:
    cdef readonly Position position, last_bout
    cdef readonly list moves, events
    cdef public tuple plays, went_out
    cdef readonly int bouts

    @cython.locals(other=History)
    cpdef History copy(self)
    @cython.locals(events=list)
    cpdef tell(self, event)
    @cython.locals(position=Position, seat=int, code=mask_t, plays=tuple)
    cpdef bint make(self, move, bint false) except -1
    @cython.locals(before=Position, position=Position)
    cdef end_bout(self)
    @cython.locals(before=Position, position=Position, top=int, seat=int, cards=list, shown=list, reader=int)
    cdef tell_draws(self)
