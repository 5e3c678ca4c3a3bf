"""Speech bubbles, each in the nearest place that hides nothing of the game."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import SeatArea

_PADDING = Vector2(24, 11)
_TAIL = 9  # its length, and half the width of its root
_CORNER = 13
_WIDEST = 400  # any wider, and it would lie over three heads
_MOST_LINES = 4


class Bubble(NamedTuple):
    rect: FRect
    text: str
    style: theme.TextStyle


def face_rect(area: SeatArea) -> FRect:
    """Returns a figure's face from forehead to chin, or the whole of a round portrait."""
    return around(area.face, area.face_width, area.face_width * (1.1 if area.figure else 1))


def hair_rect(area: SeatArea) -> FRect:
    """Returns the hair or hat above a figure's face. A round portrait has none."""
    face = face_rect(area)
    top = area.figure.y + 0.06 * area.figure.h if area.figure else face.top
    return FRect(face.x - 0.1 * face.w, top, 1.2 * face.w, face.top - top)


def place_bubble(
    canvas: Canvas, area: SeatArea, text: str, keep_clear: Sequence[FRect], rather_clear: Sequence[Sequence[FRect]]
) -> Bubble | None:
    """Returns the largest bubble that there is room for, down to the usual size of text, or else None.

    Where it must, it covers the groups of `rather_clear`, the last one first.
    """
    window, face = canvas.rect.inflate(-8, -6), face_rect(area)
    for spared in range(len(rather_clear), -1, -1):
        obstacles = list(chain(keep_clear, *rather_clear[:spared]))
        for scale in dict.fromkeys((canvas.text_scale, (canvas.text_scale + 1) / 2, 1)):
            style = theme.STRONG._replace(size=theme.STRONG.size * scale / canvas.text_scale)
            sizes = list(_sizes(canvas, text, style))
            for place in _places(area, face, sizes):
                if (rect := place.clamp(window)).collidelist(obstacles) < 0:
                    return Bubble(rect, text, style)
    return None


def _sizes(canvas: Canvas, text: str, style: theme.TextStyle) -> Iterator[Vector2]:
    """Yields a bubble's size with the text in one line, and then in more and more, each as narrow as it can be."""
    words, step = text.split(), canvas.line_height(style)
    least, whole = max(canvas.text_width(word, style) for word in words), canvas.text_width(text, style)
    for count in range(1, min(math.ceil(2 * len(words) / 3), _MOST_LINES) + 1):
        width = max(least, whole / count)
        while canvas.text_height(text, width - 1, style) > (count + 0.5) * step:
            width += 8
        if width <= _WIDEST:
            yield Vector2(width + 1, count * step) + _PADDING


def _places(area: SeatArea, face: FRect, sizes: Sequence[Vector2]) -> Iterator[FRect]:
    """Yields places beside the face, above it, below the chin, and lastly beyond the nameplate."""
    rects = [around(face.center, *size) for size in sizes]
    aside = _TAIL + 0.1 * face.w
    for bottom in (face.centery + 0.15 * face.h, face.bottom, face.bottom + 0.5 * face.h):
        for rect in rects:
            yield rect.move_to(left=face.right + aside, bottom=bottom)
            yield rect.move_to(right=face.left - aside, bottom=bottom)
    for edge in (
        {"bottom": min(hair_rect(area).top, area.plate.top) - _TAIL},
        {"bottom": min(face.top, area.plate.top) - _TAIL},
        {"top": face.bottom + 2 * _TAIL},  # a short figure's chin is lower
        {"top": face.bottom + _TAIL},
        {"top": area.plate.bottom + _TAIL},
    ):
        for rect in rects:
            for side in (0, 1, -1):
                yield rect.move_to(**edge).move(side * max(0, rect.w / 2 - 2 * _CORNER), 0)
    yield from (rect.move_to(left=face.right + aside) for rect in rects)


def draw_bubble(canvas: Canvas, area: SeatArea, bubble: Bubble) -> None:
    rect, face = bubble.rect, face_rect(area)
    mouth = area.face + Vector2(0, 0.25 * area.face_width * bool(area.figure))
    root = Vector2(around(mouth, 0, 0).clamp(rect.inflate(-2 * _CORNER, -2 * _CORNER)).center)
    rim = Vector2(around(root, 0, 0).clamp(face).center)
    reach = (rim - root).clamp_magnitude(_CORNER + 2 * _TAIL)
    across = reach.normalize().rotate(90) * (_TAIL + 2)
    canvas.box(rect.move(0, 2), theme.PLATE, _CORNER)
    for colour, size in ((theme.INK, 1.2), (theme.CREAM, 1)):  # the outline shows it against a white cap
        canvas.polygon([root + size * corner for corner in (reach, across, -across)], colour)
    canvas.box(rect, theme.CREAM, _CORNER)
    canvas.text(bubble.text, rect.inflate(-_PADDING.x, 0), bubble.style, theme.INK, "centre")
