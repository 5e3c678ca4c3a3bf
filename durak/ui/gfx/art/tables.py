"""What the cards are played on: each room's table, with a cloth in the player's colour and a few things; or a felt."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from durak.ui.gfx.art._images import Rgba, original, rgba, scaled, tinted
from durak.ui.gfx.cache import blank, surface_cache

# The lightest that a fibre can be: on a plain felt, and on a table, which stands nearer the lamp.
_COLOURS = {
    "green": ("#15583d", "#237449"),
    "blue": ("#1f5080", "#2b6096"),
    "burgundy": ("#7c2638", "#8e2c3c"),
    "charcoal": ("#484e57", "#585c62"),
    "teal": ("#115460", "#1b6d72"),
    "moss": ("#465220", "#5a682a"),
    "violet": ("#5c3678", "#6e4090"),
    "tobacco": ("#684422", "#80542c"),
    "indigo": ("#30367c", "#383e8e"),
}
FELTS = tuple(_COLOURS)
BAIZE_ROOM = "club"  # its whole table is covered with the felt. On the others a cloth lies in the middle
BAIZE = (0.032, 0.046, 0.078)  # its margins: beside it as a share of the table's width, then above and below
THICKNESS = 0.022  # of the table's height: its edge, which shows on the near side
STORED_SHARE = 0.82  # of the table's height; the window cuts off the rest
STEAM_FRAMES = 24


class Thing(NamedTuple):
    """Something that stands on a table. Its picture is a strip of square frames."""

    name: str
    frames: int = 1
    steam: float = 0  # how high above the table steam rises from it, as a share of its picture


# Two stand near the viewer, to the left and the right of the hand, and two on the far side.
THINGS = {
    "parlour": (Thing("rusks"), Thing("teacup", steam=0.28), Thing("jam"), Thing("teapot")),
    "courtyard": (Thing("dominoes"), Thing("seeds"), Thing("radio"), Thing("kvass")),
    "dacha": (Thing("strawberries"), Thing("mug", steam=0.32), Thing("daisies"), Thing("apples")),
    "train": (Thing("ticket"), Thing("tea", 5, steam=0.46), Thing("tea", 5), Thing("eggs")),
    "harbour": (Thing("compass"), Thing("tankard"), Thing("candle_in_bottle", 5), Thing("fish")),
    "club": (Thing("watch"), Thing("snifter"), Thing("candlestick", 5), Thing("decanter")),
}


def table_pictures(room: str) -> list[str]:
    """Returns the names of the files that a room's table is made of."""
    parts = ("top",) if room == BAIZE_ROOM else ("top", "cloth", "trim")
    things = dict.fromkeys((*(thing.name for thing in THINGS[room]), "steam"))
    return [*(f"tables/{room}/{part}" for part in parts), *(f"tables/things/{name}" for name in things)]


@surface_cache(megabytes=3)
def _fibres(colour: Rgba) -> Surface:
    return tinted(original("felt/cloth"), colour)


def _weave(surface: Surface, colour: str) -> None:
    tile = _fibres(rgba(colour))
    places = [(x, y) for x in range(0, surface.width, tile.width) for y in range(0, surface.height, tile.height)]
    surface.fblits([(tile, place) for place in places], pygame.BLEND_RGB_MULT)


@surface_cache(megabytes=9)
def _felt(name: str, width: int, height: int) -> Surface:
    # The light changes so slowly that it can be enlarged in blocks, and the cloth's grain hides its steps.
    light = Surface((width // 4 + 1, height // 4 + 1), depth=32)
    light.blit(pygame.transform.smoothscale(original("felt/light"), light.size), (0, 0))
    table = pygame.transform.scale(light, (width, height))
    _weave(table, _COLOURS[name][0])
    return table


def felt(name: str, size: tuple[int, int]) -> Surface:
    """Returns a plain felt under a lamp; opaque."""
    return _felt(name, *size)


@surface_cache(megabytes=3)
def _dyed_cloth(room: str, felt_name: str) -> Surface:
    cloth = original(f"tables/{room}/cloth").copy()
    _weave(cloth, _COLOURS[felt_name][1])
    cloth.blit(original(f"tables/{room}/trim"), special_flags=pygame.BLEND_PREMULTIPLIED)
    return cloth


@surface_cache(megabytes=3)
def table_cloth(room: str, felt_name: str, size: tuple[int, int]) -> Surface:
    """Returns the cloth that lies in the middle of a room's table, in the colour of the named felt."""
    return scaled(_dyed_cloth(room, felt_name), size)


@surface_cache(megabytes=8)
def _baize_table(felt_name: str) -> Surface:
    rim = original(f"tables/{BAIZE_ROOM}/top")
    table, height = blank(rim.size), rim.height / STORED_SHARE
    side, above, below = BAIZE[0] * rim.width / 2, BAIZE[1] * height / 2, BAIZE[2] * height / 2
    # It reaches half way under the rim, which hides its jagged edge.
    pygame.draw.ellipse(table, "white", (side, above, rim.width - 2 * side, height - above - below))
    _weave(table, _COLOURS[felt_name][1])
    table.blit(rim, special_flags=pygame.BLEND_PREMULTIPLIED)
    return table


def forget_other_tables(room: str) -> None:
    """Frees the large picture that only one room has use for."""
    _baize_table.forget(lambda _arguments: room != BAIZE_ROOM)


def bare_table(room: str, felt_name: str) -> Surface:
    """Returns a table at its stored size, without the cloth that lies on it."""
    return _baize_table(felt_name) if room == BAIZE_ROOM else original(f"tables/{room}/top")


@surface_cache(megabytes=11)
def card_table(room: str, felt_name: str, size: tuple[int, int]) -> Surface:
    """Returns the upper `STORED_SHARE` of a table of this size, which is about an ellipse."""
    return scaled(bare_table(room, felt_name), (size[0], round(STORED_SHARE * size[1])))


def far_edge(table: Rect, x: float) -> float:
    """Returns the y of a table's outer edge on its far side, above the given x."""
    across = min(abs(x - table.centerx) / (table.width / 2), 1)
    return table.top + (1 - math.sqrt(1 - across**2)) * table.height * (1 - THICKNESS) / 2


@surface_cache(megabytes=2)
def thing_picture(name: str, frame: int, size: int) -> Surface:
    strip = original(f"tables/things/{name}")
    return pygame.transform.smoothscale(
        strip.subsurface(frame * strip.height, 0, strip.height, strip.height), (size, size)
    )
