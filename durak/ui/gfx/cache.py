"""A cache of surfaces that is bounded by their size in memory, since one may be 1 KB and the next 1 MB."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")
_OVERHEAD = 1024  # bytes an entry, so that tiny surfaces cannot pile up either


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD


def surface_cache(megabytes: float) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    """Keeps the most recently used results, and always the latest. They are shared: never draw on one."""

    def decorate(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        kept: OrderedDict[object, Surface] = OrderedDict()
        used = 0

        @wraps(make)
        def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            nonlocal used
            key = (args, *kwargs.items())
            if key in kept:
                kept.move_to_end(key)
                return kept[key]
            surface = kept[key] = make(*args, **kwargs)
            used += _cost(surface)
            while used > megabytes * 2**20 and len(kept) > 1:
                used -= _cost(kept.popitem(last=False)[1])
            return surface

        return cached

    return decorate
