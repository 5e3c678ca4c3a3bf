"""Cards and suits."""

import re
import reprlib
from collections.abc import Iterable
from enum import IntEnum
from typing import Any, Self

from durak.engine._errors import DurakError, NotationError, whole_number
from durak.engine.core.constants import BLACK_JOKER, CARD_COUNT, RED_JOKER

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
# Hollow signs, and the selector that a phone puts after a suit to make it an emoji.
_AS_TYPED = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")
_TEXT_FORMAT = r"(?s)(.?[<>^])?([1-9]\d*)?(\.\d+)?s?"
_CARD = f"a card is a Card, such as Card.parse('7H'), or its number from 0 to {CARD_COUNT - 1}"


def tidy(text: str) -> str:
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


SUITS = tuple(Suit)
_SUIT_OF = (*SUITS * len(RANK_LETTERS), None, None)
_NAMES = (*(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS), "XB", "XR")


class Card(int):
    """One of the 52 cards, or a joker. Cards sort by rank, then suit; the number is the card's bit in a mask."""

    __slots__ = ()

    def __new__(cls, number: Any = 0, /) -> Self:
        return super().__new__(cls, whole_number(number, range(CARD_COUNT), _CARD))

    @staticmethod
    def of(rank: int, suit: Suit) -> "Card":
        if isinstance(rank, Card | Suit):
            raise DurakError(f"a rank runs from 2 to 14, and {rank!r} is not one")
        return CARDS[(whole_number(rank, range(2, 15), "a rank runs from 2 to 14") - 2) * 4 + as_suit(suit)]

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NAME["".join(tidy(text).split())]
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


def as_suit(given: object, error: type[DurakError] = DurakError) -> Suit:
    expected = "a suit is a Suit, such as Suit.parse('H'), or its number from 0 to 3"
    if isinstance(given, Card):
        raise error(f"{expected}, not the card {given}")
    return SUITS[whole_number(given, range(4), expected, error)]


def as_card(given: object, error: type[DurakError] = DurakError) -> Card:
    if type(given) is Card:
        return given
    if isinstance(given, Suit):
        raise error(f"{_CARD}, not a suit")
    return CARDS[whole_number(given, range(CARD_COUNT), _CARD, error)]


def as_cards(given: object, error: type[DurakError] = DurakError) -> list[Card]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise error(f"cards come in a tuple or a list, not as {reprlib.repr(given)}")
    return [card if type(card) is Card else as_card(card, error) for card in given]
