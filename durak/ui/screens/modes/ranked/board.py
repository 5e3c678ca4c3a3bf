"""The board of names on the club's wall: the characters and the player by rating, in their leagues."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ai.cast import CAST
from durak.ai.ratings import RATINGS
from durak.play.modes.leagues import LEAGUES
from durak.play.modes.ranked import Rating
from durak.play.progress.statistics import History
from durak.storage.settings import NAME_LENGTH, Settings
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.toolkit.widgets import Widget

_SLAT, _LIT_SLAT = (30, 16, 8, 190), (70, 40, 18, 255)
_NAME = theme.TextStyle("serif", 17)


class Entry(NamedTuple):
    """One name on the board."""

    face: str
    name: str
    rating: int
    about: str = ""
    is_player: bool = False


def ladder(settings: Settings, rating: int, scores: Mapping[str, History]) -> list[Entry]:
    """Return everyone's entry, the highest rating first. The player stands above a character with the same rating."""
    entries = [Entry(settings.portrait, settings.name[:NAME_LENGTH].strip() or _("You"), rating, is_player=True)]
    for face, character in CAST.items():
        about = " ".join((f"{_(names.LEVELS[character.level])}.", *names.about_and_style(face)))
        if score := scores.get(face):
            about += f" {_('Your score')} {score.wins}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{score.losses}."
        entries.append(Entry(face, _(character.name), RATINGS[face], about))
    return sorted(entries, key=lambda entry: -entry.rating)


class LeaguePlate(Widget):
    """A plate beside the names in one league. It tells the prize, and is of brass for the player's own."""

    radius = 5.0

    def __init__(self, rect: FRect, number: int, rating: Rating) -> None:
        super().__init__("", rect)
        self.league, self.is_own, self.paid = LEAGUES[number], number == rating.league, number <= rating.best_league

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        league, rect = self.league, self.rect
        ink, fill = (theme.INK, theme.GOLD) if self.is_own else (theme.LETTERING, theme.DARK_WOOD)
        canvas.box(rect, fill, self.radius, theme.GOLD_LINE)
        badge = around((rect.x + 17, rect.centery), 22, 30)
        canvas.box(badge, theme.CREAM, 3, theme.DARK_GOLD)
        kind = theme.TAG._replace(size=theme.TAG.size / canvas.text_scale)  # the plate cannot grow
        canvas.text(art.rank_label(league.rank, canvas.style.language), badge, kind, theme.PAPER_RED, "centre")
        line = FRect(badge.right + 6, rect.centery - (18 if league.prize else 9), rect.right - badge.right - 9, 18)
        canvas.text(_(league.name), line, kind, ink)
        if not league.prize:
            return
        line.y += 18
        canvas.text(f"{league.floor}+", line, kind, ink if self.is_own else theme.MUTED)
        if self.paid:
            canvas.icon("check", (line.right - 10, line.centery), 13, ink if self.is_own else theme.MINT)
        else:
            canvas.emblem("chip", (line.right - 8, line.centery), 14)
            canvas.text(str(league.prize), line.move(-18, 0), kind, ink if self.is_own else theme.GOLD, "right")


class Slat(Widget):
    """One line of the board. A character's tip says who they are, and the player's score against them."""

    radius = 5.0

    def __init__(self, rect: FRect, position: int, entry: Entry, arrived: set[str], *, is_next: bool) -> None:
        """It is blank until its face is in `arrived`."""
        super().__init__("" if entry.is_player else f"person:{entry.face}", rect)
        self.position, self.entry, self.is_next, self._arrived = position, entry, is_next, arrived
        self.tip, self.spoken = entry.about, f"{position}. {entry.name}, {entry.rating}"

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
        figure = FRect(rect.right - 60, rect.y, 52, rect.h)
        line = FRect(rect.x + 72, rect.y, figure.x - rect.x - 72 - 18 * self.is_next, rect.h)
        canvas.text(entry.name, line, name, ink)
        if self.is_next:
            canvas.icon("attack", (figure.x - 6, rect.centery), 16, theme.CORAL)
        canvas.text(str(entry.rating), figure, name, ink, "right")
