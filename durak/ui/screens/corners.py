"""The two upper corners of a table for two, which are free."""

from pygame import FRect

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.widgets import Picture


def signboard(caption: str, title: str) -> Picture:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PLATE, 14)
        line = FRect(rect.x + 8, rect.y + 6, rect.w - 16, 20)
        canvas.text(caption, line, theme.TAG, theme.MUTED, "centre")
        canvas.text(title, FRect(line.x, line.bottom, line.w, 44), theme.STRONG, theme.GOLD, "centre")

    return Picture(FRect(12, 28, 146, 74), paint)


def corner_button(canvas: Canvas, row: int) -> FRect:
    return FRect(canvas.rect.w - 200, 26 + 42 * row, 188, 36)
