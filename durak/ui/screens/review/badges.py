"""A grade as a small round sign. Its mark tells it apart as well as its colour does."""

from pygame.typing import Point

from durak.ai.coach.grades import Grade
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around

COLOURS: dict[Grade, theme.Colour] = {
    "best": theme.MINT,
    "good": (190, 204, 170),
    "inaccuracy": theme.BRIGHT_GOLD,
    "mistake": (255, 168, 92),
    "blunder": (255, 124, 112),
}
_ICONS = {"best": "star", "good": "check"}
_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def draw_badge(canvas: Canvas, grade: Grade, centre: Point, size: float = 20) -> None:
    canvas.disc(centre, size, COLOURS[grade])
    if grade in _ICONS:
        canvas.icon(_ICONS[grade], centre, 0.62 * size, theme.INK)
    else:
        kind = theme.TextStyle("bold", 0.7 * size / canvas.text_scale)  # the disc does not grow with the text
        canvas.text(_MARKS[grade], around(centre, size + 4, size + 4), kind, theme.INK, "centre")
