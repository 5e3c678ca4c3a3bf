"""The core's constants. A compiled module imports those it needs into C variables that its .pxd declares."""

# A move's kind.
ATTACK, BEAT, TRANSFER, TAKE, DONE, SHOW, SWAP = range(7)
# Who throws in.
THROWERS = ("all", "neighbours", "attacker", "none")
ALL, NEIGHBOURS, ATTACKER, NONE = range(4)
# Which suits can be trumps: a bit for each of clubs, diamonds, hearts and spades, from the right.
TRUMP_SUITS = {"any": 0b1111, "not_spades": 0b0111, "diamonds": 0b0010, "none": 0}

NOBODY = -1
NO_CARD = -1
SPADES, NO_TRUMP = 3, 4
FIRST_ACE, BLACK_JOKER, RED_JOKER, CARD_COUNT = 48, 52, 53, 54
IDLE_LIMIT = 60
# More than 27 unbeaten cards and a hand of 27 can give. Only leads of pairs and one come to more.
MOST_MOVES = 768
MOST_SEATS = 6

EVEN_SEATS = 0b010101
