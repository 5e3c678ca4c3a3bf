"""A cache of surfaces that is bounded by their size in memory, since one may be 1 KB and the next 1 MB."""

import mmap
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import update_wrapper
from typing import Generic, ParamSpec

import pygame
from pygame import Surface
from pygame.typing import Point

Arguments = ParamSpec("Arguments")
Key = tuple[object, ...]
_OVERHEAD = 1024  # bytes an entry, so that tiny surfaces cannot pile up either
_USUAL_AREA = 1920 * 1080
_LARGE = 16_000  # pixels
_growth = 1.0
_frame, _drawing = 0, False
_NO_FRAME = -2


def blank(size: Point) -> Surface:
    """Returns a transparent surface. A large one has pages of its own, which go back to the system with it."""
    width, height = int(size[0]), int(size[1])
    if width * height < _LARGE:
        return Surface(size, pygame.SRCALPHA)
    return pygame.image.frombuffer(mmap.mmap(-1, 4 * width * height, access=mmap.ACCESS_COPY), (width, height), "BGRA")


def _off_the_heap(surface: Surface) -> Surface:
    """Copies a large image to pages of its own. On the heap, such images leave some 80 MB of holes."""
    if (
        surface.width * surface.height < _LARGE
        or surface.get_flags() & (pygame.SRCALPHA | pygame.PREALLOC) != pygame.SRCALPHA
    ):
        return surface
    copy = blank(surface.size)
    copy.blit(surface, special_flags=pygame.BLEND_RGBA_ADD)
    return copy


def fit_caches_to(window: tuple[int, int]) -> None:
    """Scales the bounds of all caches, which are meant for 1920x1080, up to a larger window's area."""
    global _growth
    _growth = max(1.0, window[0] * window[1] / _USUAL_AREA)


@contextmanager
def drawing_a_frame() -> Iterator[None]:
    """Keeps the images used within this block through the next frame, whatever the bounds."""
    global _frame, _drawing
    _frame, _drawing = _frame + 1, True
    try:
        yield
    finally:
        _drawing = False


def _cost(key: Key, surface: Surface) -> int:
    """Returns an entry's size in bytes. An image that is an argument stays alive in the key, so it counts too."""
    return _OVERHEAD + sum(each.get_pitch() * each.height for each in (*key, surface) if isinstance(each, Surface))


class SurfaceCache(Generic[Arguments]):
    """Keeps a function's most recently used results, and always the latest. They are shared: never draw on one."""

    def __init__(self, make: Callable[Arguments, Surface], megabytes: float) -> None:
        update_wrapper(self, make)
        self._make, self._bound = make, megabytes * 2**20
        self._kept: OrderedDict[Key, Surface] = OrderedDict()
        self._last_frames: dict[Key, int] = {}
        self._used = 0

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key, kept = (*args, *kwargs.items()), self._kept
        if _drawing:
            self._last_frames[key] = _frame
        if key in kept:
            kept.move_to_end(key)
            surface = kept[key]
        else:
            surface = kept[key] = _off_the_heap(self._make(*args, **kwargs))
            self._used += _cost(key, surface)
        while self._used > self._bound * _growth and len(kept) > 1:
            oldest = next(iter(kept))
            if self._last_frames.get(oldest, _NO_FRAME) >= _frame - 1:
                break
            self._drop(oldest)
        return surface

    def forget(self, unwanted: Callable[[Key], bool]) -> None:
        """Drops the results for those arguments that are `unwanted`."""
        for key in list(filter(unwanted, self._kept)):
            self._drop(key)

    def _drop(self, key: Key) -> None:
        self._last_frames.pop(key, None)
        self._used -= _cost(key, self._kept.pop(key))


def surface_cache(megabytes: float) -> Callable[[Callable[Arguments, Surface]], SurfaceCache[Arguments]]:
    return lambda make: SurfaceCache(make, megabytes)
