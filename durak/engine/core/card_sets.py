"""Sets of cards as bit masks. A card's number, and so its bit, is `4 * (rank - 2) + suit`.

The jokers follow the aces as a rank of two cards, and belong to no suit.
Compiled modules inline the same functions from `card_sets.pxd`.
"""

CardSet = int

EVERY_CARD = (1 << 54) - 1
_CLUBS = 0x1111111111111
_FIRST_OF_EACH_RANK = 0x11111111111111


def suit_mask(suit: int) -> CardSet:
    return _CLUBS << suit


def jokers() -> CardSet:
    return 3 << 52


def joker_for(suit: int) -> CardSet:
    """The joker of this suit's colour."""
    return 1 << 52 + (0b0110 >> suit & 1)


def same_ranks(cards: CardSet) -> CardSet:
    """Every card that shares its rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _FIRST_OF_EACH_RANK) * 15 & EVERY_CARD
