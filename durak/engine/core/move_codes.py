"""A move as one integer: its kind, the attack card that it beats, and its set of cards.

Compiled modules inline the same functions from `move_codes.pxd`.
"""

from durak.engine.core.card_sets import EVERY_CARD, CardSet

MoveCode = int


def encode(kind: int, cards: CardSet, target: int) -> MoveCode:
    """`target` is the attack card of a beat, and 0 otherwise."""
    return kind << 60 | target << 54 | cards


def kind_of(move: MoveCode) -> int:
    return move >> 60


def target_of(move: MoveCode) -> int:
    return move >> 54 & 63


def cards_of(move: MoveCode) -> CardSet:
    return move & EVERY_CARD
