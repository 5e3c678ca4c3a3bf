"""Rewrites text that was written for the eye, so that a voice can say it: cards and signs become words."""

import re
from collections.abc import Iterable

from durak.text.language import _, current_language, pgettext
from durak.text.narration import rank_name
from durak.text.spoken._grammar import GRAMMARS, Grammar

_SIGNS = "♠♣♥♦"
_CARD = re.compile(rf"\b(10|[2-9JQKAВДКТBD])([{_SIGNS}])|\b(?:Joker|Джокер)\((red|black)\)")
_CARDS = re.compile(rf"(?:{_CARD.pattern})(?:\s+(?:{_CARD.pattern}))*")
_SUIT = re.compile(rf"(\w\xa0)?([{_SIGNS}])")  # a sign is tied to its rank where a catalogue has that as a word
_ENDS = (".", "!", "?", ":", "…")


def _card_in_words(card: re.Match[str], ranks: list[str], grammar: Grammar) -> str:
    rank, sign, joker = card.groups()
    if joker:
        return ranks[-1 if joker == "red" else -2]
    letters = [rank_name(each) for each in range(2, 15)]
    word = ranks[letters.index(rank)] if rank in letters else rank
    return grammar.card.format(rank=word, suit=grammar.suits.split()[_SIGNS.index(sign)])


def _cards_in_words(run: re.Match[str]) -> str:
    """List a run of cards, in the case that the words before it call for."""
    grammar, before = GRAMMARS[current_language()], run.string[max(0, run.start() - 40) : run.start()].rstrip()
    case = next(case for case in grammar.cases if re.search(f"{case.after}$", before, re.IGNORECASE))
    *others, last = (_card_in_words(card, case.ranks.split(","), grammar) for card in _CARD.finditer(run[0]))
    return f"{', '.join(others)} {grammar.conjunction} {last}" if others else last


def _suit_in_words(found: re.Match[str]) -> str:
    grammar, rank = GRAMMARS[current_language()], found[1] or ""
    return rank + (grammar.suits if rank else grammar.suits_alone).split()[_SIGNS.index(found[2])]


def _button_in_words(found: re.Match[str]) -> str:
    """Name a gamepad's button, which a sentence has in square brackets."""
    names = {
        "×": pgettext("spoken button", "Cross"),
        "○": pgettext("spoken button", "Circle"),
        "□": pgettext("spoken button", "Square"),
        "△": pgettext("spoken button", "Triangle"),
        "≡": pgettext("spoken button", "Menu"),
        "□□": pgettext("spoken button", "View"),
        "R←": pgettext("spoken button", "Right stick left"),
        "R→": pgettext("spoken button", "Right stick right"),
        "R↑": pgettext("spoken button", "Right stick up"),
        "R↓": pgettext("spoken button", "Right stick down"),
    }
    return names.get(found[1].replace("RS", "R"), found[1])


def in_words(text: str) -> str:
    """Return the text as one line, with its cards and signs in words."""
    unknown = pgettext("spoken sign", "unknown")
    text = re.sub(r"(?<!\S)\?(?![?!])", f"{unknown} ", text)
    then = pgettext("spoken: between two figures", "then")
    text = _SUIT.sub(_suit_in_words, _CARDS.sub(_cards_in_words, sentences(text.splitlines(), stop=False)))
    text = re.sub(r"\[([^]\s]{1,5})]", _button_in_words, text)
    text = re.sub(r"(?<=[\d%])\s→\s", f", {then} ", text)
    text = re.sub(r"(?<=[←↑]) ?(?=[→↓])", ", ", text)
    signs = {
        "←": pgettext("spoken key", "Left arrow"),
        "→": pgettext("spoken key", "Right arrow"),
        "↑": pgettext("spoken key", "Up arrow"),
        "↓": pgettext("spoken key", "Down arrow"),
        "−": pgettext("spoken sign", "minus"),
        "+": pgettext("spoken sign", "plus"),
        "×": pgettext("spoken sign", "times"),
        "≈": pgettext("spoken sign", "about"),
    }
    text = re.sub(f"[{''.join(signs)}]", lambda sign: f" {signs[sign[0]]} ", text)
    text = re.sub(r"(\d+) / (\d+)", _("{number} of {count}").format(number=r"\1", count=r"\2"), text)
    text = re.sub(r"\s*[·•]\s*", ", ", text)
    return re.sub(r" (?=[,.;!?)])|(?<=\() ", "", " ".join(text.split())).strip(", ")


def has_words(text: str) -> bool:
    """Whether it is more than a figure."""
    return any(letter.isalpha() or letter in _SIGNS for letter in text)


def sentences(parts: Iterable[str], *, stop: bool = True) -> str:
    """Join the parts that are not empty, with a full stop after each; without `stop`, not after the last."""
    said = [part.strip() for part in parts if part.strip()]
    stopped = [part if part.endswith(_ENDS) else f"{part}." for part in said]
    return " ".join(stopped if stop else stopped[:-1] + said[-1:])
