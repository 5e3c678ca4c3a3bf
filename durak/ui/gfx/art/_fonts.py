from functools import lru_cache
from typing import Literal

import pygame

from durak.paths import asset

FontName = Literal["regular", "semibold", "bold", "serif"]
FONT_FILES: dict[FontName, str] = {
    "regular": "SourceSans3-Regular.ttf",
    "semibold": "SourceSans3-Semibold.ttf",
    "bold": "SourceSans3-Bold.ttf",
    "serif": "SourceSerif4-Semibold.ttf",
}
_NO_LETTER = "\uffff"
_MEASURING_PX = 1000


@lru_cache(maxsize=48)
def font(name: FontName, px: int) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    # pygame forgets these hooks once it has called them, and a font that outlives pygame.quit() is unusable.
    if not font.cache_info().currsize:
        pygame.register_quit(font.cache_clear)
    return pygame.Font(asset("fonts", FONT_FILES[name]), max(px, 1))


@lru_cache(maxsize=2048)
def has_letter(name: FontName, letter: str) -> bool:
    """Returns whether the font has a letter. pygame gives a missing one the measures of the box that it would draw."""
    measures, box = font(name, _MEASURING_PX).metrics(letter + _NO_LETTER)
    return measures != box


def can_show(letter: str) -> bool:
    return letter.isprintable() and all(has_letter(name, letter) for name in FONT_FILES)
