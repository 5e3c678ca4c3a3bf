"""Round portraits, and the light on whoever is to move."""

from pygame import FRect

from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.layout import SeatArea

_TURN_LIGHT, _HAND_LIGHT = (255, 220, 140, 250), (255, 214, 130, 225)


def draw_turn_light(canvas: Canvas, figure: FRect) -> None:
    """Draws a glow behind the figure whose move it is."""
    size = canvas.px(figure.h * 1.1)
    canvas.picture(art.pool_of_light((size, size), _TURN_LIGHT), (figure.centerx, figure.y + 0.42 * figure.h))


def draw_hand_light(canvas: Canvas, hand: FRect) -> None:
    """Draws a glow under the viewer's cards."""
    size = canvas.px(700), canvas.px(1.5 * hand.h)
    canvas.picture(art.pool_of_light(size, _HAND_LIGHT), (hand.centerx, hand.y + 0.48 * hand.h))


def draw_framed_portrait(canvas: Canvas, area: SeatArea, face: str, expression: art.Expression, lit: bool) -> None:
    """Draws an opponent on a plain felt."""
    canvas.disc(area.face, area.face_width + 6, theme.GOLD if lit else theme.PLATE)
    draw_portrait(canvas, area, face, expression)


def draw_portrait(canvas: Canvas, area: SeatArea, face: str, expression: art.Expression) -> None:
    canvas.picture(art.close_up(face, canvas.px(area.face_width), expression), area.face)
