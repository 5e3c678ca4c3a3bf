"""Speech bubbles."""

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.layout import SeatArea


def draw_bubble(canvas: Canvas, area: SeatArea, text: str, own: bool) -> None:
    width = canvas.text_width(text, theme.STRONG) + 26
    side = -1 if own else 1
    tip = Vector2(area.face.x + 6, area.plate.top - 1 if own else area.plate.bottom + 1)
    rect = FRect(tip.x - 24, tip.y + 8 if side > 0 else tip.y - 40, width, 32).clamp(canvas.rect.inflate(-8, -8))
    canvas.box(rect.move(0, 2), theme.PLATE, 13)
    canvas.box(rect, theme.CREAM, 13)
    canvas.polygon([tip, tip + Vector2(-6, 9 * side), tip + Vector2(9, 9 * side)], theme.CREAM)
    canvas.text(text, rect, theme.STRONG, theme.INK, "centre")
