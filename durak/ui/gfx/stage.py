"""The room with the table in it, at the window's size."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

import pygame
from pygame import FRect, Rect, Vector2

from durak.ui.gfx import art, room_motion
from durak.ui.gfx.art.tables import STEAM_FRAMES
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas
from durak.ui.gfx.puppet import Puppet

MOST_DROP = 80  # how far the table may stand below its usual place
_TALLEST_ROOM = 700  # any taller, and only its middle would be left
_SIZE_STEP = 24  # the large pictures grow in steps, so that most frames of a resize find them ready
_SLIGHT_DROP = 14
_FOOT = 0.76  # how far down its picture a thing stands on the table
_STEAM_SECONDS = 2.4


def _stepped(length: float, step: int = _SIZE_STEP) -> int:
    return step * math.ceil(length / step)


def spare_height(window: FRect) -> float:
    return window.h - SMALLEST_WINDOW[1]


def table_rect(window: FRect, drop: float = 0) -> FRect:
    """Returns the table's bounds. It is wider than the window, so that the far edge is flat enough to sit at."""
    top = 182 + 0.36 * spare_height(window)
    height = _stepped(1.42 * (window.h - top) - 12)
    width = _stepped(max(1440, min(1.4 * window.w, 1640), 1.7 * height), 3 * _SIZE_STEP)
    return FRect(window.centerx - width / 2, top + drop, width, height)


def cloth_rect(window: FRect, drop: float) -> FRect:
    """Returns the bounds of the cloth, which lies under the cards of a bout and the status line."""
    spare = spare_height(window)
    width, height = min(744, _stepped(0.72 * window.w)), 236 + _stepped(0.58 * spare - min(50, 0.15 * spare) - 8)
    # The line of words stays where it is when the table gives way a little to its people.
    top = table_rect(window, drop - pygame.math.clamp(drop, -_SLIGHT_DROP, _SLIGHT_DROP)).top + 56 + 0.06 * spare
    return FRect(window.centerx - width / 2, top, width, height)


def _wall_height(window: FRect, drop: float) -> float:
    """Returns the y below which the table hides the room."""
    table = table_rect(window, drop)
    return art.far_edge(Rect(table), 0) + 0.06 * table.h if table.w >= 1.39 * window.w else window.h


def _room_size(canvas: Canvas) -> tuple[int, int]:
    height = canvas.px(max(_TALLEST_ROOM, _wall_height(canvas.rect, MOST_DROP)))
    return _stepped(canvas.size[0], 2 * _SIZE_STEP), _stepped(min(canvas.size[1], height), 2 * _SIZE_STEP)


def _room_rows(canvas: Canvas) -> int:
    """Returns how many rows of the room can ever be seen above the table."""
    return _stepped(canvas.px(_wall_height(canvas.rect, MOST_DROP)), 2 * _SIZE_STEP)


def draw_room(canvas: Canvas, drop: float, room: str, time: float) -> None:
    """Draws as much of the room as the table leaves in sight."""
    with canvas.clipped(FRect(0, 0, canvas.rect.w, _wall_height(canvas.rect, drop))):
        room_motion.draw_room(canvas, room, _room_size(canvas), time, _room_rows(canvas))


def _top(canvas: Canvas, room: str) -> pygame.Surface:
    return art.card_table(room, canvas.felt, canvas.pixels(table_rect(canvas.rect)).size)


def _cloth(canvas: Canvas, room: str) -> pygame.Surface | None:
    size = canvas.pixels(cloth_rect(canvas.rect, 0)).size
    return None if room == art.BAIZE_ROOM else art.table_cloth(room, canvas.felt, size)


@lru_cache(maxsize=1)
def _opaque(image: pygame.Surface) -> pygame.Surface:
    """Returns a view of the image that is copied instead of blended, which is quicker."""
    view = image.subsurface(image.get_rect())
    view.set_alpha(None)
    return view


def draw_table(canvas: Canvas, drop: float, room: str) -> None:
    top, place = _top(canvas, room), canvas.pixels(table_rect(canvas.rect, drop)).topleft
    width, wall = canvas.size[0], canvas.px(_wall_height(canvas.rect, drop))
    canvas.blit_part(top, place, top.get_rect(topleft=place).clip(0, 0, width, wall), pygame.BLEND_PREMULTIPLIED)
    canvas.blit_part(_opaque(top), place, (0, wall, width, canvas.size[1] - wall), 0)
    if cloth := _cloth(canvas, room):
        canvas.blit(cloth, canvas.pixels(cloth_rect(canvas.rect, drop)).topleft, pygame.BLEND_PREMULTIPLIED)


def draw_thing(canvas: Canvas, thing: art.Thing, rect: FRect, time: float) -> None:
    """Draws a thing on the table in the square `rect`, with its steam."""
    frame = round(room_motion.flicker(2 * time, rect.x) * (thing.frames - 1))
    canvas.picture(art.thing_picture(thing.name, frame, canvas.px(rect.w)), rect.center)
    if thing.steam:
        frame = int(time / _STEAM_SECONDS % 1 * STEAM_FRAMES)
        vapour = art.thing_picture("steam", frame, canvas.px(0.6 * rect.w))
        canvas.picture(vapour, (rect.centerx, rect.y + (_FOOT - thing.steam - 0.27) * rect.h))


def thing_rect(foot: Vector2, size: float) -> FRect:
    """Returns the square of the picture of a thing that stands here."""
    return FRect(foot.x - size / 2, foot.y - _FOOT * size, size, size)


def draw_stage(canvas: Canvas, drop: float, room: str = "", people: Sequence[Puppet] = (), time: float = 0) -> None:
    """Draws the named room, or else the player's own, with these people at its table."""
    room = room or canvas.room
    draw_room(canvas, drop, room, time)
    for person in people:
        person.draw_body(canvas)
    draw_table(canvas, drop, room)
    for person in people:
        person.draw_arms(canvas)


def steps(canvas: Canvas, room: str = "") -> dict[str, Callable[[], object]]:
    """Returns functions that make the pictures, each of which fits into a frame. "stage" is the last."""
    room = room or canvas.room
    return {
        "decoding": partial(art.read_place_ahead, room),
        "wall": partial(art.room, room, _room_size(canvas), _room_rows(canvas)),
        "motion": partial(canvas.rehearse, partial(draw_room, canvas, 0, room, 0)),
        "baize": partial(art.bare_table, room, canvas.felt),
        "top": partial(_top, canvas, room),
        "stage": partial(_cloth, canvas, room),
    }


def warm_up(canvas: Canvas, room: str = "") -> Iterator[bool]:
    """Makes the pictures, one at a step, so that a table's first frame finds them ready."""
    for step in steps(canvas, room).values():
        step()
        yield False
        while art.still_decoding():
            yield False
