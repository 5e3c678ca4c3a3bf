cimport cython

cimport durak.ai.heuristic.yardsticks as yardsticks
cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.dealer as dealer
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport Position

cdef int SPADES

@cython.locals(hidden=int, seat=int, seen=mask_t, unseen=mask_t, places=int, placed=int, all_elsewhere=double)
cpdef double chance_of_holding(Position position, int seats, mask_t cards) noexcept

@cython.locals(unseen=mask_t, possible=mask_t)
cpdef double chance_that_trumps_stay(Position position) noexcept

@cython.locals(places=int, seat=int)
cpdef bint knows_every_hand(Position position) noexcept

@cython.locals(covers=mask_t, hardest=mask_t, target=int, answers=mask_t)
cpdef mask_t cheapest_covers(Position position, mask_t targets, mask_t hand) noexcept

cpdef bint can_cover(Position position, mask_t targets, mask_t hand) noexcept

@cython.locals(hand=mask_t, room=int)
cpdef bint can_go_out(Position position) noexcept
