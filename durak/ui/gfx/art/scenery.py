"""The rooms, the things that move in them, and pools of light."""

import json
import math
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from durak.paths import asset
from durak.ui.gfx.art._images import Rgba, drawn, original, premultiplied, scaled, scaled_backdrop, tinted
from durak.ui.gfx.cache import surface_cache

ROOMS = ("parlour", "courtyard", "dacha", "train", "harbour", "club")
ROOM_GRID = 480, 200  # the units in which a room is drawn
_HAZE_BLOCK = 4  # pixels: a blur changes so slowly that it can be enlarged in blocks
_HAZE_SHADE = (190, 190, 190)  # the small pictures are lighter than the rooms


class Strip(NamedTuple):
    """The frames of something that moves in a room: their area on the room's grid, and their number."""

    left: int
    top: int
    width: int
    height: int
    frames: int


@cache
def _white_pool() -> Surface:
    side = 32
    shares = (
        min(1, math.hypot(2 * x + 1 - side, 2 * y + 1 - side) / (side - 1)) for y in range(side) for x in range(side)
    )
    pixels = b"".join(bytes([255, 255, 255, round(255 * (1 - share**2) ** 2)]) for share in shares)
    return premultiplied(pygame.image.frombytes(pixels, (side, side), "RGBA"))


@surface_cache(megabytes=4)
def pool_of_light(size: tuple[int, int], colour: Rgba) -> Surface:
    """Returns an ellipse of the colour that fades to nothing at its edge. A dark colour makes a shade."""
    return pygame.transform.smoothscale(tinted(_white_pool(), colour), size)


def _part_shown(whole: Surface, size: tuple[int, int]) -> Rect:
    view = Rect((0, 0), size).fit(whole.get_rect())
    view.top //= 4
    return view


def _covering(whole: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(whole.subsurface(_part_shown(whole, size)), size)


@surface_cache(megabytes=9)
def room(name: str, size: tuple[int, int], rows: int | None = None) -> Surface:
    """Returns a room that covers the size, opaque, or only its upper `rows`.

    It loses its sides or its floor, never its proportions.
    """
    whole = original(f"rooms/{name}")
    view = _part_shown(whole, size)
    stored_rows = min(view.h, math.ceil((rows or size[1]) * view.h / size[1]))
    height = round(stored_rows * size[1] / view.h)
    return scaled_backdrop(whole.subsurface(view.move_to(h=stored_rows)), (size[0], height))


@surface_cache(megabytes=9)
def haze(name: str, size: tuple[int, int]) -> Surface:
    """Returns a room far out of focus, and opaque. It is made in a tenth of the time that the sharp one takes."""
    blurred = Surface((size[0] // _HAZE_BLOCK + 1, size[1] // _HAZE_BLOCK + 1), depth=32)
    blurred.blit(pygame.transform.smoothscale(_covering(original(f"rooms/small/{name}"), (32, 20)), blurred.size))
    blurred.fill(_HAZE_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale(blurred, size)


def forget_haze() -> None:
    haze.forget(lambda _arguments: True)


def room_view(name: str, size: tuple[int, int]) -> FRect:
    """Returns the part of the room's grid that `room` shows at this size."""
    whole = original(f"rooms/{name}")
    return FRect([length * ROOM_GRID[0] / whole.width for length in _part_shown(whole, size)])


@cache
def room_strips() -> dict[str, dict[str, Strip]]:
    """Returns the strips by room and name. A room's "window" is the mask of all that hides the view outside."""
    stored = json.loads(asset("rooms", "moving.json").read_bytes())
    return {name: {mover: Strip(*strip) for mover, strip in movers.items()} for name, movers in stored.items()}


def room_pictures(name: str) -> list[str]:
    """Returns the names of the files that a room is made of."""
    return [f"rooms/{name}", *(f"rooms/moving/{name}/{mover}" for mover in room_strips()[name])]


@surface_cache(megabytes=5)
def room_sprite(name: str, mover: str, frame: int, size: tuple[int, int]) -> Surface:
    strip = original(f"rooms/moving/{name}/{mover}")
    width = strip.width // room_strips()[name][mover].frames
    return pygame.transform.smoothscale(strip.subsurface(frame * width, 0, width, strip.height), size)


@surface_cache(megabytes=3)
def window_frame(name: str, size: tuple[int, int], rows: int | None, area: tuple[int, int, int, int]) -> Surface:
    """Returns the window's area of `room`, with the view outside cut away, to lay over what moves there."""
    frame = scaled(original(f"rooms/moving/{name}/window"), area[2:])
    frame.blit(room(name, size, rows), (-area[0], -area[1]), special_flags=pygame.BLEND_RGB_MULT)
    return frame


@surface_cache(megabytes=6)
def room_picture(name: str, size: tuple[int, int], corner: int = 0) -> Surface:
    """Returns a small view of a room, sharp up to 512 by 320, with corners of the given radius."""
    picture = drawn(f'<rect width="{size[0]}" height="{size[1]}" rx="{corner}" fill="#fff"/>', size)
    picture.blit(_covering(original(f"rooms/small/{name}"), size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
