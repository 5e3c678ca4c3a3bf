"""The room with the table in it: one picture for each window size, whoever sits there."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from durak.ui.gfx import art
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas

MOST_DROP, MOST_RISE = 80, 48  # how far the picture can be moved down and up in the window
_ROOM_HEIGHT = 540


def spare_height(window: FRect) -> float:
    return window.h - SMALLEST_WINDOW[1]


def table_rect(window: FRect, drop: float = 0) -> FRect:
    """Wider than the window and cut off by its bottom, so that the far edge is flat enough to sit at."""
    top = 182 + 0.36 * spare_height(window)
    height = 1.42 * (window.h - top)
    width = max(1440, min(1.4 * window.w, 1640), 1.7 * height)
    return FRect(window.centerx - width / 2, top + drop, width, height)


def _parts(canvas: Canvas) -> tuple[Rect, Rect]:
    """The room and the table within the picture, in pixels."""
    table = table_rect(canvas.rect, MOST_DROP)
    wall = max(_ROOM_HEIGHT, art.far_edge(Rect(table), 0) + 20)
    return Rect(0, 0, canvas.size[0], canvas.px(wall)), canvas.pixels(table)


@surface_cache(megabytes=1)  # the latest only
def _picture(felt: str, height: int, room: tuple[int, int], table: tuple[int, int, int, int]) -> Surface:
    picture = Surface((room[0], height), depth=32)
    picture.blit(art.room(art.ROOMS[0], room))
    picture.blit(art.card_table(felt, table[2:]), table[:2], special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture


def _picture_for(canvas: Canvas) -> Surface:
    room, table = _parts(canvas)
    height = canvas.size[1] + canvas.px(MOST_DROP + MOST_RISE) + 1
    return _picture(canvas.felt, height, room.size, (*table.topleft, *table.size))


def draw_stage(canvas: Canvas, drop: float) -> None:
    canvas.blit(_picture_for(canvas), (0, round(drop * canvas.scale) - canvas.px(MOST_DROP)))


def steps(canvas: Canvas) -> dict[str, Callable[[], object]]:
    """Making the picture, in parts that each fit into a frame."""
    room, table = _parts(canvas)
    return {
        "rim": partial(art.card_table, canvas.felt, (8, 8)),  # only to decode it
        "table": partial(art.card_table, canvas.felt, table.size),
        "wall": partial(art.room, art.ROOMS[0], room.size),
        "stage": partial(_picture_for, canvas),
    }


def warm_up(canvas: Canvas) -> Iterator[bool]:
    """Makes the picture a part at a step, so that a table's first frame finds it ready."""
    for step in steps(canvas).values():
        step()
        yield False
