"""The tabs down the side of the book of house rules."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import UP_DOWN, Command
from durak.ui.toolkit.widgets import Tabs

BADGE = 21


class Bookmark(NamedTuple):
    title: str
    icon: str
    changed: int  # how many of its rules differ from the classic game


def paint_count(canvas: Canvas, centre: tuple[float, float], count: int) -> None:
    """Paint a badge with the number of rules that differ from the classic game."""
    canvas.disc(centre, BADGE, theme.GOLD, theme.WINE, 1.5)
    kind = theme.TextStyle("bold", theme.TAG.size / canvas.text_scale)  # the disc has no room to grow
    canvas.text(str(count), around(centre, BADGE, BADGE), kind, theme.INK, "centre")


class Bookmarks(Tabs[str]):
    """The open one is of the page's paper, and reaches into it."""

    arrows = UP_DOWN

    def __init__(
        self, name: str, rect: FRect, marks: Mapping[str, Bookmark], value: str, change: Callable[[str], object]
    ) -> None:
        super().__init__(name, rect, {key: mark.title for key, mark in marks.items()}, value, change)
        self.marks = marks

    def segments(self) -> dict[str, FRect]:
        step = self.rect.h / len(self.marks)
        return {
            key: FRect(self.rect.x, self.rect.y + index * step, self.rect.w, step)
            for index, key in enumerate(self.marks)
        }

    def click(self, point: Vector2) -> None:
        self.choose(min(self.segments().items(), key=lambda item: abs(item[1].centery - point.y))[0])

    def take_command(self, command: Command) -> bool:
        """From either end the focus moves on."""
        at_end = command in UP_DOWN and self._beside(UP_DOWN[command]) == self.value
        return not at_end and super().take_command(command)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        room = self.rect.w - 44 - BADGE - 8, self.rect.h / len(self.marks) - 6
        kind = canvas.shared_style(self.labels.values(), canvas.restrained(theme.STRONG), room)
        for key, rect in self.segments().items():
            mark, tab, is_open = self.marks[key], rect.inflate(0, -4), key == self.value
            ink, tint = (theme.PAPER_INK, theme.WINE) if is_open else (theme.LETTERING, theme.GOLD)
            lit = pointer is not None and rect.collidepoint(pointer)
            with canvas.clipped(FRect(rect.topleft, (rect.w + 4 * is_open, rect.h))):
                ground = theme.PAPER if is_open else theme.LIT_WOOD if lit else theme.DARK_WOOD
                canvas.box(FRect(tab.topleft, (tab.w + 20, tab.h)), ground, 10)
            canvas.icon(mark.icon, (tab.x + 22, tab.centery), 22, tint)
            canvas.text(mark.title, FRect((tab.x + 42, tab.centery - room[1] / 2), room), kind, ink)
            if mark.changed:
                paint_count(canvas, (tab.right - BADGE / 2 - 6, tab.centery), mark.changed)
        self.draw_signs(canvas, (self.rect.x + 22, self.rect.top - 6), (self.rect.x + 22, self.rect.bottom + 6))
