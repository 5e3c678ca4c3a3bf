"""The stars that a puzzle has earned."""

from pygame import Vector2

from durak.play.puzzles.progress import MOST_STARS
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas

# None of them is one of the inks that the canvas exchanges on paper.
_LIT, _RIM, _UNLIT = (255, 196, 54), theme.DARK_GOLD, (168, 150, 118)


def draw_stars(canvas: Canvas, centre: Vector2, size: float, earned: int, count: int = MOST_STARS) -> None:
    for index in range(count):
        place = centre + Vector2((index - (count - 1) / 2) * size * 1.12, 0)
        if canvas.words_only:  # speech counts stars, and cannot tell a lit icon from an unlit one
            canvas.star(place, size, earned=index < earned)
        elif index < earned:
            canvas.icon("star", place, size * 1.18, _RIM)
        canvas.icon("star", place, size * (0.92 if index < earned else 0.8), _LIT if index < earned else _UNLIT)
