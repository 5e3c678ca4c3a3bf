"""Reads which card a file's name means: "queen_of_hearts", "QH", "cardHearts10", "дама червей", "Herz-Dame"."""

import re
import unicodedata

from durak.engine import Card, Suit

BACK = "back"

_RANKS = {
    11: "jack j knave валет в bube unter",
    12: "queen q дама д dame ober",
    13: "king k король к könig koenig",
    14: "ace a 1 туз т ass as",
    **dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten t"), 2)),
}
_SUITS = {
    Suit.CLUBS: "clubs club c ♣ трефы треф трефа трефи крести крестей хрести kreuz",
    Suit.DIAMONDS: "diamonds diamond d ♦ бубны бубен бубей буби бубна бубни karo",
    Suit.HEARTS: "hearts heart h ♥ черви червей червы черв чирва чирви herz",
    Suit.SPADES: "spades spade s ♠ пики пик пика піки пік піка pik",
}
_RANK_OF = {word: rank for rank, words in _RANKS.items() for word in (str(rank), *words.split())}
_SUIT_OF = {word: suit for suit, words in _SUITS.items() for word in words.split()}
_JOKERS, _BACKS = {"joker", "джокер"}, {"back", "backside", "рубашка", "сорочка", "rückseite"}
_REDS = {"red", "красный", "червоний", "rot", "roter", "2"}


def _words(stem: str) -> list[str]:
    stem = re.sub(r"\(\d+\)|@\dx", "", unicodedata.normalize("NFC", stem))  # a second download; a dense screen's size
    stem = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", stem).lower()
    words = [word.lstrip("0") for word in re.findall(r"\d+|[^\W\d_]+|[♣♦♥♠]", stem)]
    # "qh" is two words, and "as" is the ace of spades unless another word names the suit.
    has_suit = any(word in _SUIT_OF for word in words)
    return [part for word in words for part in (word if len(word) == 2 and _is_pair(word, has_suit) else [word])]


def _is_pair(word: str, has_suit: bool) -> bool:
    return not has_suit and any(rank in _RANK_OF and suit in _SUIT_OF for rank, suit in map(tuple, (word, word[::-1])))


def card_named(stem: str) -> str | None:
    """Return the card as the engine spells it, or `BACK`. None means that the name is of no card."""
    words = _words(stem)
    if _JOKERS.intersection(words):
        return "XR" if _REDS.intersection(words) else "XB"
    if _BACKS.intersection(words):
        return BACK
    suits = [_SUIT_OF[word] for word in words if word in _SUIT_OF]
    # A rank's name outweighs a number, which may count the versions: "jack_of_clubs2".
    ranks = [_RANK_OF[word] for word in sorted(words, key=str.isdigit) if word in _RANK_OF]
    return str(Card.of(ranks[0], suits[0])) if ranks and len(suits) == 1 else None
