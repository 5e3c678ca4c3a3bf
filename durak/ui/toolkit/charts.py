"""Figures and charts that several screens show."""

import math
from collections.abc import Sequence
from statistics import fmean

from pygame import FRect, Vector2

from durak.text import _, pgettext
from durak.text.verdicts import percent
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.widgets import Picture

MOST_POINTS = 300
MEAN_OF = 10  # games, in the running mean of a trend
_MOST_DOTS = 60
TREND_GAMES = _MOST_DOTS + MEAN_OF  # so many a trend can use
_EMBLEM = 40
_RATING_STEPS = (25, 50, 100, 200, 500, 1000)  # between the chart's lines


def figure_tile(rect: FRect, title: str, figure: str, emblem: str = "") -> Picture:
    """Return a tile with a figure under its title, and perhaps an emblem to their left."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.CONTROL)
        if emblem:
            canvas.emblem(emblem, (rect.x + 8 + _EMBLEM / 2, rect.centery), _EMBLEM)
            rect = FRect(rect.x + _EMBLEM + 4, rect.y, rect.w - _EMBLEM - 4, rect.h)
        inside, line = rect.inflate(-12, -12), min(rect.h / 2 - 6, canvas.line_height(theme.SMALL))
        kind = theme.FIGURE if inside.h - line > 34 * canvas.text_scale else theme.STRONG
        inside.inflate_ip(0, min(0, line + canvas.line_height(kind) - inside.h))
        canvas.text(title, FRect(inside.x, inside.y, inside.w, line), theme.SMALL, theme.MUTED, "centre")
        canvas.text(figure, FRect(inside.x, inside.y + line, inside.w, inside.h - line), kind, theme.CREAM, "centre")

    return Picture(rect, paint)


def rating_chart(rect: FRect, history: Sequence[int], games: int) -> Picture:
    """A chart of the rating. `history` has it at even steps, from the start to the end of all the `games`."""
    spread = max(history) - min(history)
    step = next((step for step in _RATING_STEPS if spread <= 4 * step), _RATING_STEPS[-1])
    lines = range(min(history) // step * step, max(history) + step + 1, step)
    shown = [*history[: -1 : math.ceil(len(history) / MOST_POINTS)], history[-1]]

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PLATE)
        plot = FRect(rect.x + 56, rect.y + 18, rect.w - 78, rect.h - 48)

        def height(rating: int) -> float:
            return plot.bottom - plot.h * (rating - lines[0]) / (lines[-1] - lines[0])

        for rating in lines:
            canvas.rule(plot.left, plot.right, height(rating))
            canvas.text(str(rating), FRect(rect.x, height(rating) - 9, 48, 18), theme.TAG, theme.MUTED, "right")
        points = [
            Vector2(plot.x + plot.w * index / (len(shown) - 1), height(rating)) for index, rating in enumerate(shown)
        ]
        canvas.curve(points, theme.GOLD)
        canvas.disc(points[-1], 10, theme.WINE, theme.GOLD, 1.5)
        axis = FRect(plot.x, plot.bottom + 6, plot.w, 18)
        canvas.text(_("At the start"), axis, theme.TAG, theme.MUTED)
        canvas.text(_("After game {number}").format(number=games), axis, theme.TAG, theme.MUTED, "right")

    return Picture(rect, paint)


def trend_chart(rect: FRect, figures: Sequence[float]) -> Picture:
    """A chart of one share a game, the oldest first: a dot for each game, and a line for the running mean."""
    shown = range(len(figures))[-_MOST_DOTS:]
    means = [fmean(figures[max(0, game + 1 - MEAN_OF) : game + 1]) for game in shown]
    drawn = [*means, *figures[-_MOST_DOTS:]]
    lowest = min(0.8, math.floor(5 * min(drawn)) / 5)
    highest = max(lowest + 0.1, math.ceil(10 * round(max(drawn), 6)) / 10)

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PLATE)
        plot = FRect(rect.x + 62, rect.y + 16, rect.w - 84, rect.h - 32)

        def point(game: int, figure: float) -> Vector2:
            across = (game - shown[0]) / (len(shown) - 1) if len(shown) > 1 else 0.5
            return Vector2(plot.x + plot.w * across, plot.bottom - plot.h * (figure - lowest) / (highest - lowest))

        for figure in (lowest, (lowest + highest) / 2, highest):
            y = point(0, figure).y
            canvas.rule(plot.left, plot.right, y)
            canvas.text(percent(figure), FRect(rect.x, y - 9, 52, 18), theme.TAG, theme.MUTED, "right")
        if len(shown) > 1:
            canvas.curve(list(map(point, shown, means)), theme.GOLD)
        for game in shown:
            canvas.disc(point(game, figures[game]), 7, theme.DARK_GOLD)

    words = pgettext("spoken", "A chart. Its line goes from {first} to {last}.")
    return Picture(rect, paint).saying(words.format(first=percent(means[0]), last=percent(means[-1])))


def draw_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.box(rect, theme.HOVER, rect.h / 2)
    if share:
        canvas.box(FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h)), theme.WINE, rect.h / 2)
