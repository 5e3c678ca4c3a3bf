"""The wall calendar: a month of days, each with a mark for every deal that was tried."""

import math
from calendar import monthrange
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.daily.mode import Days, Try
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.shared.dates import WEEKDAYS, month_name, tell_day
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import Button, IconButton, Picture, Widget

_HEAD = 46
_MARKS = {"win": (30, 128, 74), "draw": (190, 140, 40), "loss": theme.PAPER_RED}


def _unscaled(canvas: Canvas, kind: theme.TextStyle) -> theme.TextStyle:
    """Return the style at its usual size, since a day's square cannot grow."""
    return kind._replace(size=kind.size / canvas.text_scale)


class _Day(Button):
    radius = 6.0

    def __init__(self, day: date, rect: FRect, tries: Sequence[Try | None], action: Callable[[], object]) -> None:
        super().__init__(f"day:{day.day}", rect, str(day.day), action, enabled=day <= date.today())
        self._day, self._tries = day, tries
        wins = sum(each is not None and each.finish.outcome == "win" for each in tries)
        self.spoken = f"{tell_day(day)}. {_('Wins')}: {wins}" if any(tries) else tell_day(day)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, today = self.rect, self._day == date.today()
        swept = all(each and each.finish.outcome == "win" for each in self._tries)
        fill = theme.GOLD if swept else theme.CHANGED if pointer or self.primary else None
        if fill or today:
            edge = theme.WINE if self.primary else theme.DARK_GOLD if today else None
            canvas.box(rect, fill, self.radius, edge, 2 if self.primary else 1)
        ink = theme.PAPER_RED if self._day.weekday() >= 5 else theme.PAPER_INK
        number = FRect(rect.x, rect.y, rect.w, rect.h - 7)
        canvas.text(
            self.text, number, _unscaled(canvas, theme.LABEL), ink if self.enabled else (176, 154, 120), "centre"
        )
        for index, each in enumerate(self._tries if any(self._tries) else ()):
            centre = (rect.centerx + 9 * (index - 1), rect.bottom - 8)
            if each is None:
                canvas.disc(centre, 6, None, theme.DARK_GOLD)
            elif each.finish.outcome == "loss":  # a dash, so that the marks differ without their colours too
                canvas.box(FRect(centre[0] - 3.5, centre[1] - 1.5, 7, 3), _MARKS["loss"], 1)
            else:
                canvas.disc(centre, 7 if each.finish.outcome == "win" else 5, _MARKS[each.finish.outcome])


def _paint(month: date, canvas: Canvas, rect: FRect) -> None:
    woodwork.calendar_leaf(canvas, rect, _HEAD)
    title = FRect(rect.x + 42, rect.y + 8, rect.w - 84, _HEAD - 10)
    canvas.text(f"{month_name(month)} {month.year}", title, _unscaled(canvas, theme.HEADING), theme.LETTERING, "centre")
    for name, cell in zip(WEEKDAYS, columns(FRect(rect.x + 8, rect.y + _HEAD + 3, rect.w - 16, 22), 7, 2), strict=True):
        with canvas.on_paper():
            canvas.text(_(name), cell, _unscaled(canvas, theme.TAG), theme.MUTED, "centre")


def calendar(rect: FRect, chosen: date, days: Days, choose: Callable[[date], object]) -> Iterator[Widget]:
    """Yield the month of the chosen day. Its arrows choose the nearest day of the month before or after."""
    first, length = chosen.replace(day=1), monthrange(chosen.year, chosen.month)[1]
    yield Picture(rect, partial(_paint, first))
    arrow, later = FRect(rect.x + 8, rect.y + 11, 30, 28), first + timedelta(length)
    earlier = date.fromordinal(max(1, first.toordinal() - 1))
    yield IconButton("earlier", arrow, _("Older"), partial(choose, earlier), icon="left")
    arrow = arrow.move_to(right=rect.right - 8)
    yield IconButton("later", arrow, _("Newer"), partial(choose, later), icon="right", enabled=later <= date.today())
    grid = FRect(rect.x + 8, rect.y + _HEAD + 27, rect.w - 16, rect.h - _HEAD - 35)
    step = grid.h / max(5, math.ceil((first.weekday() + length) / 7))
    for number in range(length):
        day, (week, weekday) = first + timedelta(number), divmod(first.weekday() + number, 7)
        row = FRect(grid.x, grid.y + week * step, grid.w, step - 2)
        square = _Day(day, columns(row, 7, 2)[weekday], days.tries_on(day), partial(choose, day))
        square.primary, square.on_paper = day == chosen, True
        yield square
