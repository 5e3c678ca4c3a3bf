cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
from durak.engine.core.bits cimport mask_t

cdef int BLACK_JOKER, CARD_COUNT, FIRST_ACE, NO_TRUMP, SPADES

@cython.final
cdef class RuleSet:
    cdef readonly int players, hand_size, lowest_card, throwers, bout_limit, face_up_index
    cdef readonly mask_t deck, trump_setters, may_turn_up
    cdef readonly bint transfer, multi_card, opening_five, draws, cheating, six_card_limit, add_after_take
    cdef readonly bint first_bout_transfer, show_trump, trump_swap, spades_only, lowest_beats_ace, teams, redeal
    cdef readonly bint jokers, hidden_trump, early_throw_in, pairs_and_one, picks_up_all, leader_draws_first
    cdef mask_t beaters[320]

    cpdef mask_t trumps_of(self, int trump) noexcept
    @cython.locals(trumps=mask_t, suit=int, higher=mask_t)
    cdef mask_t find_beaters(self, int card, int trump) noexcept
