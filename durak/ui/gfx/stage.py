"""The room with the table in it, at the window's size."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Rect

from durak.ui.gfx import art
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas

MOST_DROP = 80  # how far the table may stand below its usual place
_TALLEST_ROOM = 700  # any taller, and only its middle would be left


def spare_height(window: FRect) -> float:
    return window.h - SMALLEST_WINDOW[1]


def table_rect(window: FRect, drop: float = 0) -> FRect:
    """Wider than the window and cut off by its bottom, so that the far edge is flat enough to sit at."""
    top = 182 + 0.36 * spare_height(window)
    height = 1.42 * (window.h - top)
    width = max(1440, min(1.4 * window.w, 1640), 1.7 * height)
    return FRect(window.centerx - width / 2, top + drop, width, height)


def _wall_height(window: FRect, drop: float) -> float:
    """Below this the table hides the room."""
    table = table_rect(window, drop)
    return art.far_edge(Rect(table), 0) + 0.06 * table.h if table.w >= 1.39 * window.w else window.h


def _room(canvas: Canvas, name: str) -> pygame.Surface:
    height = canvas.px(max(_TALLEST_ROOM, _wall_height(canvas.rect, MOST_DROP)))
    return art.room(name or canvas.room, (canvas.size[0], min(canvas.size[1], height)))


def draw_stage(canvas: Canvas, drop: float, room: str = "") -> None:
    """In the named room, or else in the player's own."""
    with canvas.clipped(FRect(0, 0, canvas.rect.w, _wall_height(canvas.rect, drop))):
        canvas.blit(_room(canvas, room))
    table = canvas.pixels(table_rect(canvas.rect, drop))
    canvas.blit(art.card_table(canvas.felt, table.size), table.topleft, pygame.BLEND_PREMULTIPLIED)


def steps(canvas: Canvas, room: str = "") -> dict[str, Callable[[], object]]:
    """Making the pictures, in parts that each fit into a frame."""
    return {
        "rim": partial(art.card_table, canvas.felt, (8, 8)),  # only to decode it
        "wall": partial(_room, canvas, room),
        "stage": partial(art.card_table, canvas.felt, canvas.pixels(table_rect(canvas.rect)).size),
    }


def warm_up(canvas: Canvas) -> Iterator[bool]:
    """A part at a step, so that a table's first frame finds them ready."""
    for step in steps(canvas).values():
        step()
        yield False
