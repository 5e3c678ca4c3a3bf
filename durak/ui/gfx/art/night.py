"""The pictures of a long night: the keepsakes and the street."""

import pygame
from pygame import Rect, Surface

from durak.ui.gfx.art._images import decode_in_background, is_decoded, original, picture, scaled_backdrop
from durak.ui.gfx.cache import surface_cache

_BACKDROPS = ("night", "dawn", "cobbles")
_BUILDINGS = ("green", "blue", "red", "mansion", "cottage", "stall")
_LIGHTS = (*(f"moon_{phase}" for phase in range(5)), "lantern_lit", "lantern_dark")


def night_pictures() -> list[str]:
    """The names of all the files."""
    from durak.play.modes.night.keepsakes import KEEPSAKES  # not wanted for the first frame

    names = (*(f"backdrops/{name}" for name in _BACKDROPS), *_BUILDINGS, *_LIGHTS)
    return [f"night/{name}" for name in (*names, *(f"keepsakes/{name}" for name in KEEPSAKES))]


def street_is_ready(sky: str, buildings: list[str]) -> bool:
    """Whether one screen's large pictures are decoded. The first call starts that, and then the other screens'."""
    wanted = [f"night/{name}" for name in (f"backdrops/{sky}", "backdrops/cobbles", *buildings)]
    decode_in_background((*wanted, *(f"night/{name}" for name in _BUILDINGS)))
    return all(map(is_decoded, wanted))


def keepsake(name: str, size: int) -> Surface:
    return picture(f"night/keepsakes/{name}", size, size)


def street_light(name: str, size: int) -> Surface:
    """A moon or a lantern."""
    return picture(f"night/{name}", size, size)


@surface_cache(megabytes=8)
def building(name: str, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(original(f"night/{name}"), size)


@surface_cache(megabytes=10)
def street_backdrop(name: str, size: tuple[int, int]) -> Surface:
    """A sky or the cobbles, opaque. It covers the size, and keeps the edge at which the two meet."""
    whole = original(f"night/backdrops/{name}")
    view = Rect((0, 0), size).fit(whole.get_rect())
    view.top = 0 if name == "cobbles" else whole.height - view.h
    return scaled_backdrop(whole.subsurface(view), size)
