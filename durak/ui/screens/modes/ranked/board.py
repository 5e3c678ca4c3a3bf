"""The board of names on the club's wall: the characters and the player, by rating."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ai.cast import CAST
from durak.ai.ratings import RATINGS
from durak.play.progress.statistics import History
from durak.storage.settings import NAME_LENGTH, Settings
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.widgets import Widget

_SLAT, _LIT_SLAT = (30, 16, 8, 190), (70, 40, 18, 255)
_NAME = theme.TextStyle("serif", 17)


class Entry(NamedTuple):
    """One name on the board."""

    face: str
    name: str
    rating: int
    note: str = ""  # beside the name
    about: str = ""
    is_player: bool = False


def ladder(settings: Settings, rating: int, scores: Mapping[str, History]) -> list[Entry]:
    """Return everyone's entry, the highest rating first. The player stands above a character with the same rating."""
    entries = [Entry(settings.portrait, settings.name[:NAME_LENGTH].strip() or _("You"), rating, is_player=True)]
    for face, character in CAST.items():
        about = " ".join(names.about_and_style(face))
        if score := scores.get(face):
            about += f" {_('Your score')} {score.wins}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{score.losses}."
        entries.append(Entry(face, _(character.name), RATINGS[face], _(names.LEVELS[character.level]), about))
    return sorted(entries, key=lambda entry: -entry.rating)


class Slat(Widget):
    """One line of the board. A character's tip says who they are, and the player's score against them."""

    radius = 5.0

    def __init__(self, rect: FRect, position: int, entry: Entry, arrived: set[str], *, is_next: bool) -> None:
        """It is blank until its face is in `arrived`."""
        super().__init__("" if entry.is_player else f"person:{entry.face}", rect)
        self.position, self.entry, self.is_next, self._arrived = position, entry, is_next, arrived
        self.tip = entry.about

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        entry, rect = self.entry, self.rect
        if entry.is_player:
            canvas.box(rect.inflate(10, 2), theme.WINE, self.radius, theme.BRIGHT_GOLD, 1.5)
        else:
            fill = _LIT_SLAT if pointer or self.is_next else _SLAT
            canvas.box(rect, fill, self.radius, theme.GOLD if self.is_next else None)
        if entry.face not in self._arrived:
            return
        ink = theme.LETTERING if entry.is_player else theme.BRIGHT_GOLD
        name, small = canvas.restrained(_NAME), canvas.restrained(theme.TAG)
        canvas.text(str(self.position), FRect(rect.x, rect.y, 28, rect.h), small, theme.MUTED, "right")
        canvas.avatar(entry.face, (rect.x + 52, rect.centery), rect.h - 2)
        figure = FRect(rect.right - 68, rect.y, 58, rect.h)
        note = FRect(figure.x - 130, rect.y, 124, rect.h)
        line = FRect(rect.x + 76, rect.y, (note if entry.note else figure).x - rect.x - 76, rect.h)
        canvas.text(entry.name, line, name, ink)
        if self.is_next:
            canvas.icon("attack", (note.x - 12, rect.centery), 16, theme.CORAL)
        canvas.text(entry.note, note, small, theme.MUTED)
        canvas.text(str(entry.rating), figure, name, ink, "right")
