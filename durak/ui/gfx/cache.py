"""A cache of surfaces that is bounded by their size in memory, since one may be 1 KB and the next 1 MB."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")
_OVERHEAD = 1024  # bytes an entry, so that tiny surfaces cannot pile up either
_USUAL_AREA = 1920 * 1080
_growth = 1.0
_frame, _drawing = 0, False
_NO_FRAME = -2


def fit_caches_to(window: tuple[int, int]) -> None:
    """The bounds are meant for 1920x1080. A larger window has larger images, so they grow with its area."""
    global _growth
    _growth = max(1.0, window[0] * window[1] / _USUAL_AREA)


@contextmanager
def drawing_a_frame() -> Iterator[None]:
    """What a frame uses is kept through the next one, whatever the bounds, or every frame would make it anew."""
    global _frame, _drawing
    _frame, _drawing = _frame + 1, True
    try:
        yield
    finally:
        _drawing = False


def _cost(key: tuple[object, ...], surface: Surface) -> int:
    """An image that is an argument stays alive in the key, so it counts too."""
    return _OVERHEAD + sum(each.get_pitch() * each.height for each in (*key, surface) if isinstance(each, Surface))


def surface_cache(megabytes: float) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    """Keeps the most recently used results, and always the latest. They are shared: never draw on one."""

    def decorate(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        kept: OrderedDict[tuple[object, ...], Surface] = OrderedDict()
        last_frames: dict[tuple[object, ...], int] = {}
        used = 0

        @wraps(make)
        def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            nonlocal used
            key = (*args, *kwargs.items())
            if _drawing:
                last_frames[key] = _frame
            if key in kept:
                kept.move_to_end(key)
                surface = kept[key]
            else:
                surface = kept[key] = make(*args, **kwargs)
                used += _cost(key, surface)
            while used > megabytes * _growth * 2**20 and len(kept) > 1:
                oldest = next(iter(kept))
                if last_frames.get(oldest, _NO_FRAME) >= _frame - 1:
                    break
                last_frames.pop(oldest, None)
                used -= _cost(oldest, kept.pop(oldest))
            return surface

        return cached

    return decorate
