"""The core's constants. A compiled module imports those it needs into C variables that its .pxd declares."""

# A move's kind.
ATTACK, BEAT, TRANSFER, TAKE, DONE, SHOW, SWAP = range(7)
# Who throws in.
THROWERS = ("all", "neighbours", "attacker", "none")
ALL, NEIGHBOURS, ATTACKER, NONE = range(4)
# Which suits can be trumps: a bit for each of clubs, diamonds, hearts and spades, from the right.
TRUMP_SUITS = {"any": 0b1111, "not_spades": 0b0111, "diamonds": 0b0010}

NOBODY = -1
NO_CARD = -1
SPADES = 3
FIRST_ACE = 48
HAND_SIZE = 6
IDLE_LIMIT = 60
# Half the deck: every attack card needs a card on it, or one in the defender's hand.
MOST_PAIRS = 26
# More than 26 unbeaten cards and a hand of 26 can give.
MOST_MOVES = 768
MOST_SEATS = 6

EVEN_SEATS = 0b010101
