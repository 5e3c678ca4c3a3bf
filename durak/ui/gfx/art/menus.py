"""The pictures of the menus that are places: the career's map with its landmarks, and a chair.

The script that draws the map takes its measures from here.
"""

from functools import cache

import pygame
from pygame import Rect, Surface, Vector2

from durak.ui.gfx.art._images import decode_in_background, original, picture
from durak.ui.gfx.cache import surface_cache

MAP_AREA = Rect(-80, -30, 1120, 660)  # the smallest window shows the part from (0, 0) to (960, 600)
MAP_STRIPS = 6
MAP_PAPER = (163, 174, 126)  # its mean colour
LANDMARK_AREA = Rect(-110, -135, 220, 150)  # of a landmark's picture, measured from its foot
LANDMARKS = {
    "courtyard": (128, 420),
    "dacha": (262, 206),
    "train": (452, 412),
    "harbour": (735, 440),
    "club": (800, 208),
}
_LEGS = (  # from each landmark to the next, as Bézier curves
    ((62, 318), (30, 250), (70, 186), (160, 186)),
    ((364, 188), (470, 200), (300, 290), (346, 352)),
    ((562, 364), (600, 364), (596, 418), (640, 420)),
    ((846, 420), (950, 400), (930, 300), (872, 282)),
)
CLUB_WALL = "club_wall"  # a room for `art.room`, in which nobody plays
CHAIR_RATIO = 0.8  # width to height
MENU_PICTURES = ("menus/map", "menus/chair", f"rooms/{CLUB_WALL}", *(f"menus/{place}" for place in LANDMARKS))
_SEPIA = (255, 228, 180)


@cache
def route_leg(number: int, step: float) -> list[Vector2]:
    """Return points about `step` apart on the way from this landmark to the next."""
    first, second, third, last = map(Vector2, _LEGS[number])
    points = [first]
    for share in (index / 200 for index in range(201)):
        rest = 1 - share
        point = rest**3 * first + 3 * rest**2 * share * second + 3 * rest * share**2 * third + share**3 * last
        if point.distance_to(points[-1]) >= step:
            points.append(point)
    return points


def read_map_ahead() -> None:
    """Start decoding the map and its landmarks in the background."""
    decode_in_background(("menus/map", *(f"menus/{place}" for place in LANDMARKS)))


def read_club_ahead() -> None:
    """Start decoding the club's wall in the background."""
    decode_in_background([f"rooms/{CLUB_WALL}"])


def _strip(size: tuple[int, int], number: int) -> Rect:
    top, bottom = (size[1] * edge // MAP_STRIPS for edge in (number, number + 1))
    return Rect(0, top, size[0], bottom - top)


@surface_cache(megabytes=11)
def map_strip(size: tuple[int, int], number: int) -> Surface:
    """Return one opaque strip of the map, counted from the top. Scaling it whole would take longer than a frame."""
    whole = original("menus/map")
    strip = Surface(_strip(size, number).size, depth=32)
    strip.blit(pygame.transform.smoothscale(whole.subsurface(_strip(whole.size, number)), strip.size))
    return strip


@surface_cache(megabytes=4)
def landmark(place: str, width: int, coloured: bool) -> Surface:
    """Return a place's picture on the map, in colour or in sepia."""
    image = picture(f"menus/{place}", width, round(width * LANDMARK_AREA.h / LANDMARK_AREA.w))
    if coloured:
        return image
    sepia = pygame.transform.grayscale(image)
    sepia.fill(_SEPIA, special_flags=pygame.BLEND_RGB_MULT)
    return sepia


def chair(height: int) -> Surface:
    """Return the back of a chair, seen from across the table."""
    return picture("menus/chair", round(CHAIR_RATIO * height), height)
