"""The numbers that are painted round a finished game: the player's on the wall, and each seat's tally."""

from collections.abc import Iterator

from pygame import FRect

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.table import draw_wall_panel

Figures = list[tuple[str, str]]  # each a title and its value
_ROW = 20


def figure_panels(figures: Figures, canvas: Canvas, wall: FRect) -> Iterator[tuple[FRect, Figures]]:
    """Yield a panel for each upper corner with half of the figures, which leaves the hats clear."""
    half = (len(figures) + 1) // 2
    for lines, share in ((figures[:half], 0), (figures[half:], 1)):
        if not lines:
            continue
        widths = (
            canvas.text_width(title, theme.SMALL) + canvas.text_width(figure, theme.LABEL) for title, figure in lines
        )
        width, height = max(widths) + 38, _ROW * canvas.text_scale
        yield FRect(wall.x + share * (wall.w - width), wall.y, width, height * len(lines) + 12), lines


def draw_figures(figures: Figures, canvas: Canvas, wall: FRect) -> None:
    height = _ROW * canvas.text_scale
    for panel, lines in figure_panels(figures, canvas, wall):
        draw_wall_panel(canvas, panel)
        for row, (title, figure) in enumerate(lines):
            line = FRect(panel.x + 12, panel.y + 6 + row * height, panel.w - 24, height)
            canvas.text(title, line, theme.SMALL, theme.MUTED)
            canvas.text(figure, line, theme.LABEL, theme.BRIGHT_GOLD, "right")


def draw_tally(canvas: Canvas, plate: FRect, caps: int) -> None:
    """Draw a tag above a nameplate: how often its seat has been the durak this evening."""
    text = f"× {caps}"
    tag = FRect(0, 0, canvas.text_width(text, theme.TAG) + 32, 20 * canvas.text_scale)
    tag.bottomleft = (plate.x, plate.y - 1)
    canvas.box(tag, theme.SOLID_PANEL, 10, theme.HAIRLINE)
    canvas.emblem("fools_cap", (tag.x + 13, tag.centery), 18)
    canvas.text(text, FRect(tag.x + 25, tag.y, tag.w - 26, tag.h), theme.TAG)
