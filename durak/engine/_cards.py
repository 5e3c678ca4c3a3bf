"""Cards and suits."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import Self

from durak.engine._errors import DurakError, NotationError, require, require_number
from durak.engine.core.constants import BLACK_JOKER, CARD_COUNT, RED_JOKER

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
# Hollow signs, and the selector that a phone puts after a suit to make it an emoji.
_AS_TYPED = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")
_TEXT_FORMAT = r"(?s)(.?[<>^])?([1-9]\d*)?(\.\d+)?s?"


def normalise(text: str) -> str:
    """Spells the cards in a text as a record does, however they were typed."""
    if not isinstance(text, str):
        raise NotationError(text, "text")
    return text.translate(_AS_TYPED).upper().replace("10", "T")


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @classmethod
    def parse(cls, text: str) -> "Suit":
        for suit in cls:
            if normalise(text).strip() in (suit.letter, suit.name):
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


SUITS = tuple(Suit)
_SUIT_OF = (*SUITS * len(RANK_LETTERS), None, None)
_NAMES = (*(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS), "XB", "XR")


class Card(int):
    """One of the 52 cards, or a joker. Cards sort by rank, then suit; the number is the card's bit in a mask."""

    __slots__ = ()

    def __new__(cls, number: int, /) -> Self:
        require_number(number, range(CARD_COUNT), f"a card's number runs from 0 to {CARD_COUNT - 1}")
        return super().__new__(cls, number)

    @staticmethod
    def of(rank: int, suit: Suit) -> "Card":
        require_number(rank, range(2, 15), "a rank runs from 2 to 14")
        require(suit, Suit, "a suit")
        return CARDS[(rank - 2) * 4 + suit]

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NAME["".join(normalise(text).split())]
        except KeyError:
            raise NotationError(text, "a card (such as 7H or 10♠)") from None

    @property
    def rank(self) -> int:
        """2 to 10, then 11 for the jack up to 14 for the ace, and 15 for a joker."""
        return (self >> 2) + 2

    @property
    def suit(self) -> Suit | None:
        """None for a joker."""
        return _SUIT_OF[self]

    @property
    def is_joker(self) -> bool:
        return self >= BLACK_JOKER

    @property
    def is_red(self) -> bool:
        return self == RED_JOKER if self.suit is None else self.suit.is_red

    def __bool__(self) -> bool:
        return True  # or the two of clubs would pass for "no card"

    def __str__(self) -> str:
        return _NAMES[self]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        """Its name, unless the format is one for numbers only, such as `02d`."""
        return format(str(self) if re.fullmatch(_TEXT_FORMAT, spec) else int(self), spec)


CARDS = tuple(Card(number) for number in range(CARD_COUNT))
_BY_NAME = {str(card): card for card in CARDS}

Table = tuple[tuple[Card, Card | None], ...]


def checked_cards(given: Iterable[Card], error: type[DurakError] = DurakError) -> list[Card]:
    """Returns the cards as a list, or raises if they are anything else."""
    require(given, Iterable, "the cards", error)
    cards = list(given)
    for card in cards:
        require(card, Card, "a card", error)
    return cards
