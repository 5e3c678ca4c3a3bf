"""Speech bubbles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import SeatArea


class Bubble(NamedTuple):
    """A bubble's body, and the three corners of its tail."""

    rect: FRect
    tail: list[Vector2]


def draw_bubble(canvas: Canvas, area: SeatArea, text: str, own: bool, buttons: Sequence[FRect]) -> None:
    """In the first of its places that is in the window and covers no button; without one it is left out."""
    width, height = canvas.text_width(text, theme.STRONG) + 26, 10 + 22 * canvas.text_scale
    for rect, tail in (_own_places if own else _opponents_places)(area, width, height):
        if rect.left > 0 and rect.right < canvas.rect.w - 4 and rect.collidelist(buttons) < 0:
            canvas.box(rect.move(0, 2), theme.PLATE, 13)
            canvas.polygon(tail, theme.CREAM)
            canvas.box(rect, theme.CREAM, 13)
            canvas.text(text, rect, theme.STRONG, theme.INK, "centre")
            return


def _own_places(area: SeatArea, width: float, height: float) -> Iterator[Bubble]:
    """Above the viewer's portrait, or beside it over the nameplate."""
    tip = area.face + Vector2(4, -area.face_width / 2)
    rect = FRect(area.plate.x + 4, tip.y - 9 - height, width, height)
    yield Bubble(rect, [tip, Vector2(tip.x - 3, rect.bottom - 2), Vector2(tip.x + 15, rect.bottom - 2)])
    tip = area.face + Vector2(0.3 * area.face_width, 4)
    rect = around(area.plate.center, width, height).move_to(left=tip.x + 12)
    yield Bubble(rect, [tip, Vector2(rect.x + 4, tip.y - 6), Vector2(rect.x + 4, tip.y + 9)])


def _opponents_places(area: SeatArea, width: float, height: float) -> Iterator[Bubble]:
    """To the right of the head, or to its left."""
    for side in (1, -1):
        tip = area.face + Vector2(side * 0.42, 0.24) * area.face_width
        rect = FRect(0, tip.y - 10 - height, width, height)
        rect.centerx = area.face.x + side * (area.face_width * 0.62 + width / 2)
        root = Vector2(rect.centerx - side * (width / 2 - 17), rect.bottom - 3)
        yield Bubble(rect, [tip, root + Vector2(-9, 0), root + Vector2(9, 0)])
