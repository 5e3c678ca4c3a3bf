"""Repaints only what changed. A screen lists its whole picture each frame; most of it is already on the screen."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

MOST_PATCHES = 12
Area = tuple[int, int, int, int]


class Blit(NamedTuple):
    """One image to blit. Images are told apart by identity, so none may be changed once it has been listed."""

    image: Surface
    place: tuple[int, int]
    area: Area  # the part of the screen that it may touch
    flags: int = pygame.BLEND_PREMULTIPLIED
    alpha: int = 255
    hides: Area | None = None  # what it covers opaquely, together with the blits that follow it


def _changed_areas(before: Sequence[Blit], now: Sequence[Blit]) -> list[Area]:
    changed = set(before) ^ set(now)
    stayed = ([blit for blit in blits if blit not in changed] for blits in (before, now))
    for old, new in zip_longest(*stayed):  # those that changed their order
        if old != new:
            changed.update(filter(None, (old, new)))
    return [blit.area for blit in changed]


def _patches(areas: Sequence[Area]) -> list[Rect]:
    """Rectangles that cover the areas and do not overlap."""
    patches: list[Rect] = []
    for area in areas:
        patch = Rect(area)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def paint(surface: Surface, blits: Sequence[Blit], patches: Sequence[Rect]) -> None:
    areas = [blit.area for blit in blits]
    covers = [(index, Rect(blit.hides)) for index, blit in enumerate(blits) if blit.hides]
    for patch in patches:
        first = max((index for index, cover in covers if cover.contains(patch)), default=0)
        for index in patch.collidelistall(areas[first:]):
            image, (x, y), area, flags, alpha, _hides = blits[first + index]
            if alpha < 255:
                image.set_alpha(alpha)
            part = patch.clip(area)
            surface.blit(image, part, part.move(-x, -y), flags)


class Compositor:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: Sequence[Blit] = ()

    def show(self, blits: Sequence[Blit]) -> None:
        """The blits must cover the screen."""
        paint(self._surface, blits, _patches(_changed_areas(self._shown, blits)))
        self._shown = blits
