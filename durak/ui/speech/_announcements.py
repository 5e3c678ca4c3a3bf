"""Picks the sentences of a screen's announcements that have not been said yet."""

import re
from collections.abc import Iterable

from durak.text.spoken.words import in_words
from durak.ui.toolkit.widgets import Announcement, Widget

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…])\s+|\s·\s")


def without_figures(text: str) -> str:
    return re.sub(r"\d+", "", in_words(text))


def is_progress_note(text: str) -> bool:
    """Whether it only says that an answer is on its way, as "Master is thinking…" does."""
    return text.endswith("…")


class Announcements:
    """Remembers what one screen has announced. A sentence in which only a figure changes is not said again."""

    def __init__(self) -> None:
        self._said: list[tuple[object, str]] = []  # each with its occasion

    def new_in(self, widgets: Iterable[Widget]) -> list[str]:
        present = [widget for widget in widgets if isinstance(widget, Announcement)]
        occasions = [None, *(each.occasion for each in present)]
        self._said = [said for said in self._said if said[0] in occasions]
        new = []
        for each in present:
            for sentence in _BETWEEN_SENTENCES.split(each.text):
                said = each.occasion, without_figures(sentence)
                if sentence and not is_progress_note(sentence) and said not in self._said:
                    self._said.append(said)
                    new.append(sentence)
        return new
