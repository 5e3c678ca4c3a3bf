"""The numbers that are painted round a finished game: the player's on the wall, and each seat's tally."""

from collections.abc import Iterator

from pygame import FRect

from durak.text import pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.table import draw_wall_panel

Figures = list[tuple[str, str]]  # each a title and its value


def figure_panels(figures: Figures, canvas: Canvas, wall: FRect) -> Iterator[tuple[FRect, Figures]]:
    """Yield a panel for each upper corner with half of the figures, which leaves the hats clear."""
    half, small, label = (len(figures) + 1) // 2, canvas.restrained(theme.SMALL), canvas.restrained(theme.LABEL)
    for lines, share in ((figures[:half], 0), (figures[half:], 1)):
        if lines:
            width = 38 + max(
                canvas.text_width(title, small) + canvas.text_width(value, label) for title, value in lines
            )
            yield FRect(wall.x + share * (wall.w - width), wall.y, width, _row(canvas) * len(lines) + 10), lines


def _row(canvas: Canvas) -> float:
    return canvas.line_height(canvas.restrained(theme.LABEL)) + 1


def draw_figures(figures: Figures, canvas: Canvas, wall: FRect) -> None:
    for panel, lines in figure_panels(figures, canvas, wall):
        draw_wall_panel(canvas, panel)
        for row, (title, value) in enumerate(lines):
            line = FRect(panel.x + 12, panel.y + 5 + row * _row(canvas), panel.w - 24, _row(canvas))
            canvas.text(title, line, canvas.restrained(theme.SMALL), theme.MUTED)
            canvas.text(value, line, canvas.restrained(theme.LABEL), theme.BRIGHT_GOLD, "right")


def draw_tally(canvas: Canvas, plate: FRect, name: str, caps: int) -> None:
    """Draw a tag above a nameplate: how often its seat has been the durak this evening."""
    if canvas.words_only:
        canvas.text(
            pgettext("spoken", "{name}, times durak this evening: {count}").format(name=name, count=caps), plate
        )
        return
    text, kind = f"×{caps}", canvas.restrained(theme.TAG)
    tag = FRect(0, 0, canvas.text_width(text, kind) + 27, canvas.line_height(kind) + 3)
    tag.bottomleft = (plate.x - 4, plate.y + 1)
    canvas.box(tag, theme.SOLID_PANEL, 10, theme.HAIRLINE)
    canvas.emblem("fools_cap", (tag.x + 12, tag.centery), 17)
    canvas.text(text, FRect(tag.x + 22, tag.y, tag.w - 23, tag.h), kind)
