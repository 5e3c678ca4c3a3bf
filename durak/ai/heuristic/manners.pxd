cimport cython

cimport durak.ai.heuristic.counting as counting
cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport Position

cdef int ATTACK, BEAT, DONE, JACKS, ACES, LONG_TALON, FAR_LOWER

@cython.locals(kind=int, cards=mask_t)
cpdef bint is_daft(Position position, mask_t move) noexcept

cdef mask_t trumps_and_jokers(Position position) noexcept

cpdef bint has_free_throw(Position position) noexcept

@cython.locals(hand=mask_t, dear=mask_t, kept=mask_t, top=int, cheaper=mask_t, plain=mask_t)
cdef bint is_daft_attack(Position position, mask_t cards) noexcept

@cython.locals(hand=mask_t, dear=mask_t, others=mask_t, holds=bint, plain=mask_t, far_lower=mask_t)
cdef bint is_daft_beat(Position position, int target, int card) noexcept
