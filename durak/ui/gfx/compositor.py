"""Repaints only what changed. A screen lists its whole picture each frame; most of it is already on the screen."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

PATCH_PIXELS = 20_000  # beginning a patch takes about as long as painting so many
LEAST_HIDDEN_PIXELS = 16 * PATCH_PIXELS  # for which it pays to cut a patch up round an opaque panel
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


def _cost(patch: Rect) -> int:
    return PATCH_PIXELS + patch.w * patch.h


def _patches(areas: Sequence[Area]) -> list[Rect]:
    """Returns rectangles that cover the areas, joined wherever that is less to paint. They may overlap."""
    patches: list[Rect] = []
    for patch in sorted(map(Rect, set(areas)), key=_cost, reverse=True):
        touched = patch.collidelistall(patches)
        if any(patches[index].contains(patch) for index in touched):
            continue
        for index in reversed(touched):
            if _cost(both := patch.union(patches[index])) <= _cost(patch) + _cost(patches[index]):
                patch.update(both)
                del patches[index]
        patches.append(patch)
    if patches and _cost(whole := patches[0].unionall(patches)) <= sum(map(_cost, patches)):
        return [whole]
    return patches


def _parts(patch: Rect, covers: Sequence[tuple[int, Rect]]) -> Iterator[tuple[int, Rect]]:
    """Yields the patch in pieces, each with the index of the first blit that shows in it."""
    for below, (index, cover) in reversed(list(enumerate(covers))):
        hidden = patch.clip(cover)
        if hidden == patch or hidden.w * hidden.h > LEAST_HIDDEN_PIXELS:
            yield index, hidden
            for strip in (
                Rect(patch.x, patch.y, patch.w, hidden.top - patch.top),
                Rect(patch.x, hidden.bottom, patch.w, patch.bottom - hidden.bottom),
                Rect(patch.x, hidden.y, hidden.left - patch.left, hidden.h),
                Rect(hidden.right, hidden.y, patch.right - hidden.right, hidden.h),
            ):
                if strip:
                    yield from _parts(strip, covers[:below])
            return
    yield 0, patch


def paint(surface: Surface, blits: Sequence[Blit], patches: Sequence[Rect]) -> None:
    areas = [blit.area for blit in blits]
    covers = [(index, Rect(blit.hides)) for index, blit in enumerate(blits) if blit.hides]
    for first, patch in (part for whole in patches for part in _parts(whole, covers)):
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
        """Repaints what differs from the last frame. The blits must cover the screen."""
        paint(self._surface, blits, _patches(_changed_areas(self._shown, blits)))
        self._shown = blits
