cimport cython

from durak.engine.core.bits cimport mask_t

@cython.final
cdef class RuleSet:
    cdef readonly int players, lowest_card, throwers, trump_suits
    cdef readonly mask_t deck
    cdef readonly bint transfer, multi_card, opening_five, draws, cheating, six_card_limit, add_after_take
    cdef readonly bint first_bout_transfer, show_trump, trump_swap, spades_only, lowest_beats_ace, teams, redeal
