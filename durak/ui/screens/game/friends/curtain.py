"""The curtain in front of the hand: its drapes, and what is written on them."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Button, Label, Picture, Widget

ROD = 9
PORTRAIT_COLUMN = 176
MARK_HEIGHT, WIDEST_MARK = 36, 170
LEAST_NAMED_MARK, LEAST_KEYED_MARK = 104, 53  # the widths that have room for the name, and for the key
_FOLDS = 17
_LIT_VELVET, _DARK_VELVET = (122, 28, 38), (72, 12, 22)
_HEADLINE = theme.TextStyle("serif", 25)


class DoneMark(NamedTuple):
    """A person who may say `done` for the bout."""

    person: Nameplate
    shortcut: str
    said: bool
    toggle: Callable[[], object]


class Content(NamedTuple):
    headline: str
    recaps: Sequence[str]  # the first that fits is shown
    marks: Sequence[DoneMark]
    next_person: Nameplate | None = None
    lift: Callable[[], object] = lambda: None


def place(status: FRect, hand: FRect) -> FRect:
    """Over the hand and the line of words, which leaves the bout in sight."""
    return FRect(hand.x + 3, status.y + 2, hand.w - 6, hand.bottom - status.y - 2)


@surface_cache(megabytes=4)
def _velvet(size: tuple[int, int]) -> Surface:
    """Folds that deepen towards the hem. It is painted small, and smoothed by scaling."""
    cloth = Surface((8 * _FOLDS, 8), depth=32)
    for x in range(cloth.width):
        angle = 2 * math.pi * x / 8
        for y in range(cloth.height):
            fold = math.sin(angle + 1.1 * math.sin(angle / 2.7) + 0.06 * y * math.sin(angle / 4.3))
            shade = 0.42 + fold * (0.2 + 0.025 * y) + 0.2 * (y == 0)
            cloth.set_at((x, y), pygame.Color(_LIT_VELVET).lerp(_DARK_VELVET, shade))
    return pygame.transform.smoothscale(cloth, size)


def draw_drapes(canvas: Canvas, rect: FRect, closed: float, time_left: float) -> None:
    """They meet in the middle when `closed` is 1. `time_left`, a share, lights the rod."""
    cloth = FRect(rect.x, rect.y + ROD / 2, rect.w, rect.h - ROD / 2 + 1)
    area, gap = canvas.pixels(cloth), cloth.w / 2 * (1 - closed) ** 2
    for side, half in zip((-1, 1), columns(cloth, 2, 2 * gap) if gap else (cloth,), strict=False):
        with canvas.clipped(half):
            canvas.blit(_velvet(area.size), (area.x + side * round(gap * canvas.scale), area.y))
    rod = FRect(rect.x - 2, rect.y, rect.w + 4, ROD)
    canvas.box(rod, theme.DARK_GOLD, ROD / 2, theme.GOLD)
    if time_left:
        canvas.box(around(rod.center, 4 * round(rod.w * time_left / 4), ROD), theme.BRIGHT_GOLD, ROD / 2)
    for end in (rod.midleft, rod.midright):
        canvas.disc(end, ROD + 6, theme.GOLD, theme.DARK_GOLD)


class _Cloth(Widget):
    """A click anywhere on the curtain lifts it."""

    def __init__(self, rect: FRect, lift: Callable[[], object]) -> None:
        super().__init__("curtain", rect)
        self._lift = lift

    def activate(self) -> None:
        self._lift()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        """The drapes are drawn by themselves, since they are also there when nobody is called."""


class _DoneButton(Button):
    def __init__(self, rect: FRect, mark: DoneMark) -> None:
        said = _("{name} is not asked again in this round. Press to take that back.")
        tip = said if mark.said else _("{name} says Done for the rest of this round, without a look at the cards.")
        name = mark.person.name
        super().__init__(
            f"done:{mark.shortcut}",
            rect,
            name,
            mark.toggle,
            primary=mark.said,
            shortcut=mark.shortcut,
            tip=tip.format(name=name),
        )
        self._face = mark.person.face

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, colour = self.rect, self._draw_ground(canvas, pointer is not None)
        canvas.avatar(self._face, (rect.x + 18, rect.centery - 1), 28)
        key = around((rect.right - 14, rect.centery - 1), 18, 20)
        if rect.w >= LEAST_NAMED_MARK:
            canvas.text(self.text, FRect(rect.x + 35, rect.y, rect.w - 60, rect.h - 2), theme.LABEL, colour, "centre")
        if self.primary:
            canvas.tick(key.center, 20)
        elif rect.w >= LEAST_KEYED_MARK:
            canvas.box(key, None, 5, (*colour[:3], 120))
            canvas.text(self.shortcut, key, theme.TAG, colour, "centre")


def widgets(canvas: Canvas, rect: FRect, content: Content) -> Iterator[Widget]:
    """The portrait's column stays free while nobody is called, so that the words keep their place."""
    inside = FRect(rect.x + 14, rect.y + ROD + 6, rect.w - 28, rect.h - ROD - 16)
    column = FRect(inside.topleft, (PORTRAIT_COLUMN, inside.h))
    words = FRect(column.right + 16, inside.y, inside.w - column.w - 16, inside.h)
    if content.next_person:
        yield _Cloth(rect, content.lift)
        yield from _call(canvas, column, content.next_person, content.lift)
    else:
        yield Picture(column, lambda canvas, rect: canvas.icon("eye", rect.center, 64, theme.GOLD_LINE))
    headline = FRect(words.topleft, (words.w, canvas.line_height(_HEADLINE) + 4))
    yield Label(headline, content.headline, _HEADLINE, theme.BRIGHT_GOLD)
    row = FRect(words.x, words.bottom - MARK_HEIGHT, words.w, MARK_HEIGHT)
    room = (row.top - 4 if content.marks else words.bottom) - headline.bottom
    fitting = (
        (text, style, height)
        for text in content.recaps
        for style in (theme.BODY, theme.SMALL)
        if (height := canvas.text_height(text, words.w, style)) <= room
    )
    text, style, height = next(fitting, ("".join(content.recaps[-1:]), theme.SMALL, room))
    yield Label(FRect(headline.bottomleft, (words.w, height)), text, style)
    if content.marks:
        yield from _marks(canvas, row, content.marks)


def _call(canvas: Canvas, column: FRect, person: Nameplate, lift: Callable[[], object]) -> Iterator[Widget]:
    key = FRect(column.x, 0, column.w, canvas.line_height(theme.TAG) + 2).move_to(bottom=column.bottom + 4)
    button = FRect(column.x, key.y - 44, column.w, 42)
    above = FRect(column.topleft, (column.w, button.y - column.y - 4))
    size = min(128, above.h - 10)

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.disc(rect.center, size + 8, theme.BRIGHT_GOLD, theme.DARK_GOLD, 1.5)
        canvas.avatar(person.face, rect.center, size)

    yield Picture(above, paint)
    yield Button("lift", button, _("Show my cards"), lift, primary=True)
    yield Label(key, _("Space, or a click"), theme.TAG, theme.MUTED, "centre")


def _marks(canvas: Canvas, row: FRect, marks: Sequence[DoneMark]) -> Iterator[Widget]:
    text = _("Done for this round:")
    title = FRect(row.topleft, (min(canvas.text_width(text, theme.SMALL) + 8, 0.36 * row.w), row.h))
    yield Label(title, text, theme.SMALL, theme.MUTED)
    cells = FRect(title.topright, (min(row.w - title.w, WIDEST_MARK * len(marks)), row.h))
    yield from map(_DoneButton, columns(cells, len(marks), 6), marks)
