cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.rule_set cimport RuleSet
from durak.engine.core.position cimport Position

cdef int MOST_SEATS, NO_CARD, NO_TRUMP, NOBODY

@cython.locals(rules=RuleSet, size=int, cards=int, index=int, other=int, seat=int, _=int)
cpdef void shuffle_and_deal(Position position, Rng rng) noexcept

@cython.locals(rules=RuleSet, card=int)
cdef bint choose_trump(Position position) noexcept

@cython.locals(seat=int, suit=int)
cdef bint has_five_of_a_suit(Position position) noexcept

@cython.locals(held=mask_t, seat=int)
cpdef mask_t cards_in_hands(Position position) noexcept

@cython.locals(held=mask_t, trumps=mask_t)
cpdef int starting_card(Position position) noexcept

@cython.locals(in_play=mask_t, index=int, card=mask_t)
cpdef void open_game(Position position, int attacker) noexcept

cpdef mask_t possible_hidden_trumps(Position position, mask_t unseen) noexcept

@cython.locals(twin=Position)
cpdef Position concealed(Position position, int seat)

@cython.locals(unseen=mask_t, other=int, hidden=int, index=int, _=int)
cpdef void conceal(Position position, int seat) noexcept
