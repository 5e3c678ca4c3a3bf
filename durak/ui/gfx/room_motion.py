"""What moves in each room, as a function of the time. Places are on the room's grid."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from durak.ui.gfx import art
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas

_LIGHTHOUSE_SECONDS = 11
_CHANDELIER = ((-22, 8.6), (-7, 14.6), (15, 12.6), (22, 8.6), (7, 14.6), (-15, 12.6))  # the flames, from its top


class Sprite(NamedTuple):
    """One frame of something that moves, and how far it is from where it was drawn."""

    name: str
    progress: float = 0  # through its frames, from 0 to 1
    x: float = 0
    y: float = 0
    outside: bool = False  # it is seen through the window
    stretch: float = 1  # from its left edge; below 0 it is turned over


def _swing(time: float, period: float, delay: float = 0) -> float:
    """Returns a value that swings between 0 and 1."""
    return 0.5 + 0.5 * math.sin(math.tau * time / period - delay)


def flicker(time: float, seed: float) -> float:
    """Returns a value between 0 and 1, with no period that the eye can find."""
    return (_swing(time, 1.3, seed) + _swing(time, 0.83, 2 * seed) + _swing(time, 2.9, 3 * seed)) / 3


def _passing(time: float, period: float, speed: float, start: float) -> float:
    """Returns the x of something that sets out from `start` once in each period."""
    return start + speed * (time % period)


def _snow(time: float, count: int, window: Rect) -> Iterator[Sprite]:
    for flake in range(count):
        across, speed = flake * 0.618 % 1, 4 + flake * 7 % 5
        x = window.x + window.w * across + 4 * _swing(time, 3 + flake % 4, flake)
        yield Sprite("snow", 0, x, window.y + (flake * 37.3 + speed * time) % window.h, outside=True)


def _cat(time: float) -> Sprite:
    """Returns the cat, which looks round two or three times a minute and flicks its tail in between."""
    look, flick = (time - 3) % 23, time % 6.1
    stir = min(1, 1.3 * look, max(0, 1.1 * (5 - look)))
    return Sprite("cat", max(stir, 0.3 * math.sin(math.pi * min(1, flick / 1.2))))


def _bird(name: str, time: float, x: float, y: float) -> Sprite:
    """Returns a bird that beats its wings and glides by turns."""
    wings = _swing(time, 0.4) if time % 2.4 < 1.2 else 0.3
    return Sprite(name, wings, x, y + 6 * _swing(time, 5), outside=True)


def _parlour(time: float) -> Iterator[Sprite]:
    yield from _snow(time, 26, Rect(83, 9, 54, 56))
    yield _cat(time)
    yield Sprite("steam", time / 2.4 % 1)
    yield Sprite("sconce", flicker(time / 3, 1))


def _courtyard(time: float) -> Iterator[Sprite]:
    gust = 0.35 + 0.65 * _swing(time, 13)
    for number in range(7):
        yield Sprite(f"washing_{number}", 0.5 + gust * (_swing(time, 2.8, 0.7 * number) - 0.5))
    yield _bird("swift", time, _passing(time, 17, 26, 150), 14)
    yield _cat(time)
    yield Sprite("television", flicker(time // 0.6, 2))
    for number, (start, share) in enumerate(((60, 4 / 12), (60, 9 / 12), (240, 2 / 12), (240, 7 / 12))):
        height = 3 * (share if start == 60 else 1 - share) + 60 * share * (1 - share) + 2
        yield Sprite("bulb", _swing(time, 5, 1.9 * number), start + 180 * share, height)


def _dacha(time: float) -> Iterator[Sprite]:
    for delay, speed, y in ((110, 0.9, 31), (290, 0.65, 22)):
        yield Sprite("cloud", 0, _passing(time + delay, 280 / speed, speed, 100), y, outside=True)
    yield _bird("swallow", time, _passing(time, 15, -30, 360), 32)
    for number in range(4):
        yield Sprite(f"sunflower_{number}", _swing(time, 4.2, 0.8 * number), outside=True)
    for number, x in enumerate((136, 348)):
        yield Sprite("lantern", flicker(time / 2, number), x, 34)
        moth = Vector2(10 + 5 * flicker(time, number + 4), 0).rotate(time * (110 - 200 * number))
        yield Sprite("moth", time * 7.5 % 1, x + moth.x, 32 + 0.6 * moth.y)


def _train(time: float) -> Iterator[Sprite]:
    """Yields what passes the window. The nearer a thing is, the faster it goes."""
    yield Sprite("village", 0, _passing(time + 9, 41, -7, 380), 88, outside=True)
    for period, delay, y in ((7.3, 0, 94), (11.9, 4, 102)):
        yield Sprite("firs", 0, _passing(time + delay, period, -44, 360), y, outside=True)
    yield Sprite("lamp", 0, _passing(time, 4.7, -80, 350), 96, outside=True)


def _harbour(time: float) -> Iterator[Sprite]:
    bearing = math.tau * time / _LIGHTHOUSE_SECONDS
    yield Sprite("steamer", _swing(time, 5.5), outside=True)
    yield Sprite("beam", 0, 296, 31.4, outside=True, stretch=-math.cos(bearing))
    yield Sprite("flash", max(0, math.sin(bearing)) ** 8, outside=True)
    yield _bird("gull", time, _passing(time, 21, 15, 150), 28)
    for number, x in enumerate((148, 332)):
        yield Sprite("lantern", flicker(time / 2, number), x, 36)


def _club(time: float) -> Iterator[Sprite]:
    yield from _snow(time, 30, Rect(194, 8, 88, 76))
    for middle in (122, 358):
        for number, (x, y) in enumerate(_CHANDELIER):
            yield Sprite("flame", flicker(time / 2, middle + number), middle + x, y)


MOTIONS: dict[str, Callable[[float], Iterator[Sprite]]] = {
    "parlour": _parlour,
    "courtyard": _courtyard,
    "dacha": _dacha,
    "train": _train,
    "harbour": _harbour,
    "club": _club,
}


@surface_cache(megabytes=2)
def _stretched(image: Surface, width: int) -> Surface:
    """Stretches an image, and mirrors it if the width is below 0. It is soft enough for the quick scaling."""
    return pygame.transform.flip(pygame.transform.scale(image, (abs(width), image.height)), width < 0, False)


def draw_room(canvas: Canvas, name: str, size: tuple[int, int], time: float, rows: int | None = None) -> None:
    """Draws `art.room` in the middle of the canvas's top, with all that moves in it at this time."""
    view, strips = art.room_view(name, size), art.room_strips()[name]
    zoom, left = size[0] / view.w, (canvas.size[0] - size[0]) // 2

    def area_of(sprite: Sprite) -> Rect:
        strip = strips[sprite.name]
        corner = round((strip.left + sprite.x - view.x) * zoom), round((strip.top + sprite.y - view.y) * zoom)
        return Rect(corner, (max(1, round(strip.width * zoom)), max(1, round(strip.height * zoom))))

    def draw(sprite: Sprite, within: Rect) -> None:
        area, frames = area_of(sprite), strips[sprite.name].frames
        if not within.colliderect(area):
            return
        image = art.room_sprite(name, sprite.name, min(frames - 1, int(sprite.progress * frames)), area.size)
        if sprite.stretch != 1:
            image = _stretched(image, round(sprite.stretch * area.w))
            area.x -= image.width * (sprite.stretch < 0)
        place = area.x + left, area.y
        canvas.blit_part(image, place, within.move(left, 0).clip(place, image.size), pygame.BLEND_PREMULTIPLIED)

    whole, window, sprites = Rect((0, 0), size), area_of(Sprite("window")), list(MOTIONS[name](time))
    canvas.blit(art.room(name, size, rows), (left, 0))
    for sprite in sprites:
        if sprite.outside:
            draw(sprite, window)
    frame = art.window_frame(name, size, rows, (window.x, window.y, window.w, window.h))
    canvas.blit(frame, (window.x + left, window.y), pygame.BLEND_PREMULTIPLIED)
    for sprite in sprites:
        if not sprite.outside:
            draw(sprite, whole)
