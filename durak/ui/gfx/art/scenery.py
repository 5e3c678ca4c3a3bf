"""What the cards are played on and in front of: a plain felt, a table with a rim, and a room."""

import math
from functools import cache

import pygame
from pygame import Rect, Surface

from durak.paths import picture_file
from durak.ui.gfx.art._images import Rgba, blank, drawn, original, premultiplied, rgba, tinted
from durak.ui.gfx.cache import surface_cache

# The lightest that a fibre can be: on a plain felt, and on the table, which stands nearer the lamp.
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
CLOTH = (0.032, 0.046, 0.078)  # the cloth's margins: beside it as a share of the table's width, then above and below
THICKNESS = 0.022  # of the table's height: its edge, which shows on the near side
ROOMS = ("parlour", "courtyard", "dacha", "train", "harbour", "club")


@surface_cache(megabytes=3)
def _cloth(colour: Rgba) -> Surface:
    return tinted(original("felt/cloth"), colour)


def _weave(surface: Surface, colour: Rgba) -> None:
    cloth = _cloth(colour)
    places = [(x, y) for x in range(0, surface.width, cloth.width) for y in range(0, surface.height, cloth.height)]
    surface.fblits([(cloth, place) for place in places], pygame.BLEND_RGB_MULT)


@surface_cache(megabytes=9)
def _felt(name: str, width: int, height: int) -> Surface:
    # The light changes so slowly that it can be enlarged in blocks, and the cloth's grain hides its steps.
    light = Surface((width // 4 + 1, height // 4 + 1), depth=32)
    light.blit(pygame.transform.smoothscale(original("felt/light"), light.size), (0, 0))
    table = pygame.transform.scale(light, (width, height))
    _weave(table, rgba(_COLOURS[name][0]))
    return table


def felt(name: str, size: tuple[int, int]) -> Surface:
    """The table's cloth under a lamp; opaque."""
    return _felt(name, *size)


@surface_cache(megabytes=15)
def card_table(name: str, size: tuple[int, int]) -> Surface:
    """An elliptical table with the named felt, touching all four sides of a transparent surface."""
    table = blank(size)
    cloth = cloth_area(table.get_rect())
    pygame.draw.ellipse(table, "white", cloth.inflate(cloth.left, cloth.top))  # the rim hides its jagged edge
    _weave(table, rgba(_COLOURS[name][1]))
    half = pygame.transform.smoothscale(original("felt/rim"), ((table.width + 1) // 2, table.height))
    table.blit(half, (0, 0), (0, 0, table.width // 2, table.height), pygame.BLEND_PREMULTIPLIED)
    table.blit(pygame.transform.flip(half, True, False), (table.width // 2, 0), None, pygame.BLEND_PREMULTIPLIED)
    return table


def cloth_area(table: Rect) -> Rect:
    """The bounds of the ellipse of cloth within a table's rim."""
    side, above, below = round(CLOTH[0] * table.width), round(CLOTH[1] * table.height), round(CLOTH[2] * table.height)
    return Rect(table.left + side, table.top + above, table.width - 2 * side, table.height - above - below)


def far_edge(table: Rect, x: float) -> float:
    """The y of a table's outer edge on its far side, above the given x."""
    across = min(abs(x - table.centerx) / (table.width / 2), 1)
    return table.top + (1 - math.sqrt(1 - across**2)) * table.height * (1 - THICKNESS) / 2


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
    """An ellipse of the colour that fades to nothing at its edge. A dark colour makes a shade."""
    return pygame.transform.smoothscale(tinted(_white_pool(), colour), size)


@surface_cache(megabytes=12)
def _whole_room(name: str) -> Surface:
    """The stored picture, without the alpha that would slow every blit of it."""
    image = pygame.image.load(picture_file(f"rooms/{name}"))
    opaque = Surface(image.size, depth=32)
    opaque.blit(image, (0, 0))
    return opaque


def _covering(whole: Surface, size: tuple[int, int]) -> Surface:
    view = Rect((0, 0), size).fit(whole.get_rect())
    view.top //= 4
    return pygame.transform.smoothscale(whole.subsurface(view), size)


@surface_cache(megabytes=17)  # for the menus and for the table
def room(name: str, size: tuple[int, int]) -> Surface:
    """A room that covers the size, opaque. It loses its sides or its floor, never its proportions."""
    return _covering(_whole_room(name), size)


@surface_cache(megabytes=6)
def room_picture(name: str, size: tuple[int, int], corner: int = 0) -> Surface:
    """A small view of a room, sharp up to 512 by 320, with corners of the given radius."""
    picture = drawn(f'<rect width="{size[0]}" height="{size[1]}" rx="{corner}" fill="#fff"/>', size)
    picture.blit(_covering(original(f"rooms/small/{name}"), size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
