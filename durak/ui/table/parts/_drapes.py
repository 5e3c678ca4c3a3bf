"""How the curtain looks: its drapes, and the words and buttons on them."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.input import NUMBERS, Command
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Button, Label, Picture, Widget, draw_key_badge

ROD = 9
PORTRAIT_COLUMN = 176
MARK_HEIGHT, LOW_MARK_HEIGHT, WIDEST_MARK, MARKS_IN_A_ROW = 36, 32, 200, 3
LIFT_HEIGHT, FAN_HEIGHT = 38, 76
_FOLDS = 17
_LIT_VELVET, _DARK_VELVET = (122, 28, 38), (72, 12, 22)
_HEADLINE = theme.TextStyle("serif", 25)


class DoneMark(NamedTuple):
    """A person who may say `done` for the bout."""

    person: Nameplate
    command: Command
    said: bool
    toggle: Callable[[], object]


class Content(NamedTuple):
    headline: str
    recaps: Sequence[str]  # the first that fits is shown
    marks: Sequence[DoneMark]
    next_person: Nameplate | None = None
    lift: Callable[[], object] = lambda: None


def place(status: FRect, hand: FRect) -> FRect:
    """The curtain's rectangle. It covers the hand and the status line, and leaves the bout in sight."""
    return FRect(hand.x + 3, status.y + 2, hand.w - 6, hand.bottom - status.y - 2)


@surface_cache(megabytes=4)
def _velvet(size: tuple[int, int]) -> Surface:
    """An image of velvet whose folds deepen towards the hem. It is painted small, and smoothed by scaling."""
    cloth = Surface((8 * _FOLDS, 8), depth=32)
    for x in range(cloth.width):
        angle = 2 * math.pi * x / 8
        for y in range(cloth.height):
            fold = math.sin(angle + 1.1 * math.sin(angle / 2.7) + 0.06 * y * math.sin(angle / 4.3))
            shade = 0.42 + fold * (0.2 + 0.025 * y) + 0.2 * (y == 0)
            cloth.set_at((x, y), pygame.Color(_LIT_VELVET).lerp(_DARK_VELVET, shade))
    return pygame.transform.smoothscale(cloth, size)


def draw_drapes(canvas: Canvas, rect: FRect, closed: float, time_left: float) -> None:
    """Draws the drapes, which meet when `closed` is 1. `time_left`, a share, lights that much of the rod."""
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


def _name_box(button: FRect) -> FRect:
    """The room for a name, between the face and the tick."""
    return FRect(button.x + 33, button.y, button.w - 57, button.h - 2)


class _DoneButton(Button):
    def __init__(self, rect: FRect, mark: DoneMark, style: theme.TextStyle) -> None:
        said = _("{name} is not asked again in this round. Press to take that back.")
        tip = said if mark.said else _("{name} says Done for the rest of this round, without a look at the cards.")
        name = mark.person.name
        super().__init__(
            f"done:{NUMBERS.index(mark.command) + 1}",
            rect,
            name,
            mark.toggle,
            primary=mark.said,
            command=mark.command,
            tip=tip.format(name=name),
        )
        self._face, self._style, self._command = mark.person.face, style, mark.command

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, colour = self.rect, self._draw_ground(canvas, pointer is not None)
        canvas.avatar(self._face, (rect.x + 17, rect.centery - 1), 26)
        key = around((rect.right - 13, rect.centery - 1), 18, 20)
        canvas.text(self.text, _name_box(rect), self._style, colour, "centre")
        if self.primary:
            canvas.tick(key.center, 20)
        else:
            draw_key_badge(canvas, rect, self._command)


def widgets(canvas: Canvas, rect: FRect, content: Content) -> Iterator[Widget]:
    """The words and buttons on the curtain. Those for `done` keep their places whether or not anyone is called."""
    inside = FRect(rect.x + 14, rect.y + ROD + 6, rect.w - 28, rect.h - ROD - 16)
    column = FRect(inside.topleft, (PORTRAIT_COLUMN, inside.h))
    beside = FRect(column.right + 16, inside.y, inside.w - column.w - 16, inside.h)
    marks = list(_marks(canvas, beside, content.marks)) if content.marks else []
    bottom = marks[0].rect.top if marks else inside.bottom
    if content.next_person:
        yield from _call(canvas, rect, content.next_person, content.lift)
        headline, recap = _words(canvas, FRect(beside.topleft, (beside.w, bottom - inside.y)), content)
        yield from (headline, recap)
        below = FRect(beside.x, recap.rect.bottom, beside.w, bottom - recap.rect.bottom)
        if not marks and below.h >= FAN_HEIGHT:
            yield Picture(below, _paint_fan)
    else:
        fan = FRect(inside.x, inside.bottom - FAN_HEIGHT, column.w if marks else inside.w, FAN_HEIGHT)
        yield Picture(fan, _paint_fan)
        yield from _words(canvas, FRect(inside.topleft, (inside.w, min(bottom, fan.top) - inside.y)), content)
    yield from marks


def _words(canvas: Canvas, area: FRect, content: Content) -> Iterator[Widget]:
    headline = FRect(area.topleft, (area.w, canvas.line_height(_HEADLINE) + 4))
    yield Label(headline, content.headline, _HEADLINE, theme.BRIGHT_GOLD, "centre")
    room = area.bottom - headline.bottom
    # After a long absence there are a hundred, each shorter than the last, and measuring them all takes seconds.
    shorter = bisect_left(
        content.recaps, True, 1, key=lambda text: canvas.text_height(text, area.w, theme.SMALL) <= room
    )
    fitting = (
        (text, style, height)
        for text in (*content.recaps[:1], *content.recaps[shorter : shorter + 1])
        for style in (theme.BODY, theme.SMALL)
        if (height := canvas.text_height(text, area.w, style)) <= room
    )
    text, style, height = next(fitting, ("".join(content.recaps[-1:]), theme.SMALL, room))
    yield Label(FRect(headline.bottomleft, (area.w, height)), text, style, align="centre")


def _paint_fan(canvas: Canvas, rect: FRect) -> None:
    scale = min(1.5, rect.h / FAN_HEIGHT)
    for step in range(-2, 3):
        canvas.card(None, rect.center + scale * Vector2(21 * step, 2 * step**2 - 6), 46 * scale, -11 * step)


class _LiftButton(Button):
    def take_command(self, command: Command) -> bool:
        """Ignores Enter and Space even with the focus, which a Tab that was meant for Done may have given it."""
        return False


def _lift_button(rect: FRect) -> FRect:
    """The place of the button that lifts the curtain: on the rod, above where any card of the hand can lie."""
    return FRect(rect.x + 14, rect.y - 1, PORTRAIT_COLUMN, LIFT_HEIGHT)


def draw_glow(canvas: Canvas, rect: FRect, strength: float) -> None:
    """Draws a ring that spreads from the lifting button, and fades as `strength` falls from 1 to 0."""
    spread = 2 * round(11 - 7 * strength)
    canvas.box(_lift_button(rect).inflate(spread, spread), None, 16, (*theme.CREAM, 32 * round(7 * strength)), 3)


def _call(canvas: Canvas, rect: FRect, person: Nameplate, lift: Callable[[], object]) -> Iterator[Widget]:
    button = _lift_button(rect)
    below = FRect(button.x, button.bottom + 6, button.w, rect.bottom - button.bottom - 14)
    size = min(128, below.h - 16)

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.disc(rect.center, size + 8, theme.BRIGHT_GOLD, theme.DARK_GOLD, 1.5)
        canvas.avatar(person.face, rect.center, size)

    yield Picture(below, paint)
    yield _LiftButton("lift", button, _("Show my cards"), lift, primary=True, command=Command.SHOW_MY_CARDS)


def _marks(canvas: Canvas, area: FRect, marks: Sequence[DoneMark]) -> Iterator[Widget]:
    """The buttons with which people say `done`, under their caption, at the foot of the area."""
    rows = math.ceil(len(marks) / MARKS_IN_A_ROW)
    across, height = math.ceil(len(marks) / rows), MARK_HEIGHT if rows == 1 else LOW_MARK_HEIGHT
    top, style = area.bottom + 4 - rows * (height + 4), canvas.restrained(theme.SMALL)
    title = FRect(area.x, 0, area.w, canvas.line_height(style) + 2).move_to(bottom=top - 6)
    yield Label(title, _("Done for this round? Press your name:"), style, align="centre")
    row = FRect(0, top, min(area.w, WIDEST_MARK * across), height).move_to(centerx=area.centerx)
    cells = [cell for number in range(rows) for cell in columns(row.move(0, number * (height + 4)), across, 6)]
    style = canvas.shared_style((mark.person.name for mark in marks), theme.LABEL, _name_box(cells[0]).size)
    yield from (_DoneButton(cell, mark, style) for cell, mark in zip(cells, marks, strict=False))
