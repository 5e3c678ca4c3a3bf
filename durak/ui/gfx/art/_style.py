"""What a player can choose about the cards, and the inks and letters that follow."""

from dataclasses import dataclass

from durak.engine import Card, Suit

CARD_RATIO = 1.45
JOKERS = (Card.parse("XB"), Card.parse("XR"))
PATTERNS = ("atlas", "english", "matryoshka", "poster", "company")
BACKS = ("crimson", "midnight", "khokhloma", "plum", "gzhel", "sunflower", "express", "anchor", "moon", "laurel")

_BLACK, _RED = (28, 27, 32), (198, 32, 38)
# By suit. The green leans to blue and the red to orange, which keeps them apart under red-green colour blindness.
_FOUR_INKS = (0, 127, 116), (24, 72, 210), (216, 34, 14), (20, 19, 22)
_COURT_LETTERS = {"en": "JQKA", "ru": "ВДКТ", "uk": "ВДКТ", "de": "BDKA"}


@dataclass(frozen=True)
class CardStyle:
    pattern: str = PATTERNS[0]
    back: str = BACKS[0]
    four_colour: bool = False
    large_index: bool = False
    language: str = "en"


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * CARD_RATIO)


def rank_label(rank: int, language: str) -> str:
    return str(rank) if rank <= 10 else _COURT_LETTERS[language][rank - 11]


def suit_colour(suit: Suit, four_colour: bool) -> tuple[int, int, int]:
    """Returns the suit's ink on paper."""
    return _FOUR_INKS[suit] if four_colour else _RED if suit.is_red else _BLACK


def joker_name(card: Card) -> str:
    """Returns a joker's name as it is in the names of its files."""
    return "red_joker" if card.is_red else "black_joker"


def suits_shown(card: Card) -> tuple[Suit, ...]:
    """Returns the card's suit, or both suits of a joker's colour."""
    if card.suit is not None:
        return (card.suit,)
    return (Suit.HEARTS, Suit.DIAMONDS) if card.is_red else (Suit.SPADES, Suit.CLUBS)


def card_colour(card: Card, four_colour: bool) -> tuple[int, int, int]:
    """Returns the ink of a card's rank. The jokers stay red and black among four colours."""
    return suit_colour(suits_shown(card)[0], four_colour)
