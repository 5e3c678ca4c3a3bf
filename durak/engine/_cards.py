"""Cards, and sets of cards as bit masks."""

from collections.abc import Iterable
from enum import IntEnum

from durak.engine._errors import NotationError

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
# Hollow signs, and the selector that a phone puts after a suit to make it an emoji.
_AS_TYPED = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def tidy(text: str) -> str:
    """Spells the cards in a text as a record does, however they were typed."""
    return text.translate(_AS_TYPED).upper().replace("10", "T")


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @classmethod
    def parse(cls, text: str) -> "Suit":
        for suit in cls:
            if tidy(text).strip() in (suit.letter, suit.name):
                return suit
        raise NotationError(text, "a suit (C, D, H or S)")

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def sign(self) -> str:
        return SUIT_SIGNS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


_SUITS = tuple(Suit)


class Card(int):
    """One of the 52 cards. Cards sort by rank, then suit; the number is the card's bit in a mask."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: Suit) -> "Card":
        if not 2 <= rank <= 14:
            raise ValueError(f"a rank runs from 2 to 14, not {rank}")
        return CARDS[(rank - 2) * 4 + suit]

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NAME["".join(tidy(text).split())]
        except KeyError:
            raise NotationError(text, "a card (such as 7H or 10♠)") from None

    @property
    def rank(self) -> int:
        """2 to 10, then 11 for the jack up to 14 for the ace."""
        return (self >> 2) + 2

    @property
    def suit(self) -> Suit:
        return _SUITS[self & 3]

    def __bool__(self) -> bool:
        return True  # or the two of clubs would pass for "no card"

    def __str__(self) -> str:
        return RANK_LETTERS[self >> 2] + SUIT_LETTERS[self & 3]

    __repr__ = __str__


CARDS = tuple(Card(number) for number in range(52))
_BY_NAME = {str(card): card for card in CARDS}


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(CARDS[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(cards)
