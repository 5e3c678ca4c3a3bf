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


@lru_cache(maxsize=48)
def font(name: FontName, px: int) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    # pygame forgets these hooks once it has called them, and a font that outlives pygame.quit() is unusable.
    if not font.cache_info().currsize:
        pygame.register_quit(font.cache_clear)
    return pygame.Font(asset("fonts", FONT_FILES[name]), max(px, 1))
