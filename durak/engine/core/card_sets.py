"""Sets of cards as bit masks. A card's number, and so its bit, is `4 * (rank - 2) + suit`.

Compiled modules inline the twins in `card_sets.pxd`.
"""

CardSet = int

EVERY_CARD = (1 << 52) - 1
_CLUBS = EVERY_CARD // 15


def suit_mask(suit: int) -> CardSet:
    return _CLUBS << suit


def same_ranks(cards: CardSet) -> CardSet:
    """Every card that shares its rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS) * 15
