"""Speech bubbles."""

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.layout import SeatArea


def draw_bubble(canvas: Canvas, area: SeatArea, text: str, own: bool) -> None:
    """Beside the speaker's head, on the side that has the room; the viewer's is above their portrait."""
    width, height = canvas.text_width(text, theme.STRONG) + 26, 10 + 22 * canvas.text_scale
    if own:
        tip = area.face + Vector2(4, -area.face_width / 2)
        rect = FRect(tip.x - 22, tip.y - 9 - height, width, height)
        root = Vector2(tip.x + 6, rect.bottom - 2)
    else:
        side = 1 if area.face.x + area.face_width * 0.7 + width < canvas.rect.w - 8 else -1
        tip = area.face + Vector2(side * 0.42, 0.24) * area.face_width
        rect = FRect(0, tip.y - 10 - height, width, height)
        rect.centerx = area.face.x + side * (area.face_width * 0.62 + width / 2)
        root = Vector2(rect.centerx - side * (width / 2 - 17), rect.bottom - 3)
    canvas.box(rect.move(0, 2), theme.PLATE, 13)
    canvas.polygon([tip, root + Vector2(-9, 0), root + Vector2(9, 0)], theme.CREAM)
    canvas.box(rect, theme.CREAM, 13)
    canvas.text(text, rect, theme.STRONG, theme.INK, "centre")
