"""Loading, scaling and layering of premultiplied surfaces."""

import io
from collections.abc import Collection
from functools import cache
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import pygame
from pygame import Surface
from pygame.typing import ColorLike, Point

from durak.paths import picture_file
from durak.ui.gfx import own_cards
from durak.ui.gfx.cache import blank, surface_cache

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Rgba = tuple[int, int, int, int]

_decoding: "dict[str, Future[Surface]]" = {}
_in_use: WeakValueDictionary[str, Surface] = WeakValueDictionary()


def rgba(colour: ColorLike) -> Rgba:
    """Returns any colour, in a form that can be part of a cache's key."""
    red, green, blue, alpha = pygame.Color(colour)
    return red, green, blue, alpha


def scaled(image: Surface, size: tuple[int, int]) -> Surface:
    """Scales an image smoothly into a `blank` surface, for a large picture that will be kept."""
    return pygame.transform.smoothscale(image, size, blank(size))


def scaled_backdrop(image: Surface, size: tuple[int, int]) -> Surface:
    """Scales a picture that has no holes. The result is copied instead of blended, which is quicker."""
    backdrop = scaled(image, size)
    backdrop.fill("black", special_flags=pygame.BLEND_RGBA_MAX)  # scaling leaves the alpha just short of full
    backdrop.set_alpha(None)
    return backdrop


def premultiplied(image: Surface) -> Surface:
    # A blit gives the pixel format that is quickest to draw and, unlike convert_alpha, needs no display mode.
    surface = blank(image.size)
    image.set_alpha(None)  # so that it is copied with its alpha, which is four times as quick as blending it
    surface.blit(image, (0, 0))
    return surface.premul_alpha_ip()


def lay(surface: Surface, image: Surface, centre: Point) -> None:
    corner = round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)
    surface.blit(image, corner, special_flags=pygame.BLEND_PREMULTIPLIED)


def tinted(white: Surface, colour: Rgba) -> Surface:
    surface = blank(white.size)
    surface.fill(pygame.Color(colour).premul_alpha())
    surface.blit(white, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def drawn(shapes: str, size: tuple[int, int]) -> Surface:
    """Renders a few plain SVG shapes, which unlike those of pygame.draw have smooth edges."""
    document = f'<svg width="{size[0]}" height="{size[1]}">{shapes}</svg>'
    return premultiplied(pygame.image.load(io.BytesIO(document.encode()), "shapes.svg"))


def stretched(square: Surface, size: tuple[int, int]) -> Surface:
    """Returns the square at this size: its corners stay as they are, and its middle row and column fill the rest."""
    box, corner = blank(size), square.width // 2
    sources = ((0, corner), (corner, 1), (corner + 1, corner))
    columns, rows = (((0, corner), (corner, side - 2 * corner), (side - corner, corner)) for side in size)
    for (left, across), (x, w) in zip(sources, columns, strict=True):
        for (top, down), (y, h) in zip(sources, rows, strict=True):
            if w > 0 and h > 0:
                pygame.transform.scale(square.subsurface(left, top, across, down), (w, h), box.subsurface(x, y, w, h))
    return box


def _decode(name: str) -> Surface:
    own = own_cards.picture(name) if name.startswith("cards/") else None
    return own or premultiplied(pygame.image.load(picture_file(name)))


@cache
def _decoder() -> "ThreadPoolExecutor":
    """Returns the thread that decodes pictures. pygame lets other threads run meanwhile."""
    from concurrent.futures import ThreadPoolExecutor  # slow to import, and not wanted for the first frame

    return ThreadPoolExecutor(1)


def decode_in_background(names: Collection[str], instead_of: tuple[str, ...] = ()) -> None:
    """Starts decoding these pictures, and drops all others from the folders `instead_of` to make room."""

    def unwanted(name: str) -> bool:
        return name.startswith(instead_of) and name not in names

    original.forget(lambda arguments: unwanted(str(arguments[0])))
    for name in list(filter(unwanted, _decoding)):
        _decoding.pop(name).cancel()
    for name in names:
        if name not in _decoding and name not in _in_use:
            _decoding[name] = _decoder().submit(_decode, name)


def is_decoded(name: str) -> bool:
    """Whether the background is done with a picture, or was never asked for it."""
    return name not in _decoding or _decoding[name].done()


def still_decoding() -> bool:
    """Waits a few milliseconds for the background to finish."""
    from concurrent.futures import wait

    return bool(wait(_decoding.values(), timeout=0.004).not_done)


@surface_cache(megabytes=56)  # room for all that one table shows, so that a resize decodes none again
def original(name: str) -> Surface:
    ahead = _decoding.pop(name, None)
    image = _in_use[name] = _decode(name) if ahead is None or ahead.cancel() else ahead.result()
    return image


@surface_cache(megabytes=4)
def picture(name: str, width: int, height: int) -> Surface:
    return pygame.transform.smoothscale(original(name), (max(width, 1), max(height, 1)))


@surface_cache(megabytes=2)
def glyph(name: str, size: int, colour: Rgba) -> Surface:
    return tinted(picture(name, size, size), colour)
