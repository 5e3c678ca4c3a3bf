import pygame
from pygame import Surface

from durak.ui.gfx.art._images import original, rgba, tinted
from durak.ui.gfx.cache import surface_cache

# The lightest that a fibre can be, right under the lamp.
_COLOURS = {"green": "#15583d", "blue": "#1f5080", "burgundy": "#7c2638", "charcoal": "#484e57", "teal": "#115460"}
FELTS = tuple(_COLOURS)


@surface_cache(megabytes=3)
def _cloth(name: str) -> Surface:
    return tinted(original("felt/cloth"), rgba(_COLOURS[name]))


@surface_cache(megabytes=9)
def _felt(name: str, width: int, height: int) -> Surface:
    # The light changes so slowly that it can be enlarged in blocks, and the cloth's grain hides its steps.
    light = Surface((width // 4 + 1, height // 4 + 1), depth=32)
    light.blit(pygame.transform.smoothscale(original("felt/light"), light.size), (0, 0))
    table = pygame.transform.scale(light, (width, height))
    cloth = _cloth(name)
    places = [(x, y) for x in range(0, width, cloth.width) for y in range(0, height, cloth.height)]
    table.fblits([(cloth, place) for place in places], pygame.BLEND_RGB_MULT)
    return table


def felt(name: str, size: tuple[int, int]) -> Surface:
    """The table's cloth under a lamp; opaque."""
    return _felt(name, *size)
