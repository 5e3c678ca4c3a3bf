"""Scrolling by dragging, and the glide that follows a flick."""

import math
from collections import deque
from collections.abc import Callable

from pygame import Vector2

from durak.ui.input import SLIP

Scroller = Callable[[float], bool]  # scrolls on by so many units, and returns whether it could
FLICK_SECONDS = 0.1  # the end of a drag, from which its speed is taken
SLOWEST_GLIDE, FASTEST_GLIDE = 120, 3000  # units a second
FRICTION = 4  # a glide's speed falls by a factor of e so many times a second


def rows_of(scroll_rows: Callable[[int], object], row_height: float, refresh: Callable[[], object]) -> Scroller:
    """A scroller for a list that moves by whole rows."""
    left_over = 0.0

    def scroll(distance: float) -> bool:
        nonlocal left_over
        rows = int((left_over + distance) / row_height)
        left_over += distance - rows * row_height
        if rows:
            scroll_rows(rows)
            refresh()
        return True

    return scroll


class Swipe:
    """A press on something that scrolls. It stays a tap or a sideways drag unless it first moves up or down."""

    def __init__(self) -> None:
        self._scroller: Scroller | None = None
        self._start: Vector2 | None = None  # None once it is clear whether the press scrolls
        self._path: deque[tuple[float, float]] = deque(maxlen=32)  # the times and heights of a drag that scrolls
        self._speed = 0.0

    @property
    def undecided(self) -> bool:
        return self._start is not None

    @property
    def gliding(self) -> bool:
        return self._speed != 0

    def begin(self, point: Vector2, scroller: Scroller | None) -> None:
        self.stop()
        self._scroller, self._start = scroller, point if scroller else None

    def stop(self) -> None:
        self._start, self._speed = None, 0.0
        self._path.clear()

    def follow(self, point: Vector2, now: float) -> bool:
        """Takes a move of the pointer. Returns whether the press is scrolling."""
        if self._start is not None and (way := point - self._start).length() > SLIP:
            if abs(way.y) > abs(way.x):
                self._path.append((now, self._start.y))
            self._start = None
        if self._path and self._scroller:
            self._scroller(self._path[-1][1] - point.y)
            self._path.append((now, point.y))
        return bool(self._path)

    def end(self, now: float) -> None:
        """Takes the release, after which a flick glides on."""
        last = [(time, height) for time, height in self._path if time >= now - FLICK_SECONDS]
        self.stop()
        if last and now > last[0][0]:
            speed = (last[0][1] - last[-1][1]) / (now - last[0][0])
            self._speed = max(-FASTEST_GLIDE, min(FASTEST_GLIDE, speed)) if abs(speed) > SLOWEST_GLIDE else 0

    def glide(self, elapsed: float) -> None:
        if self._speed and self._scroller and elapsed:
            moved = self._scroller(self._speed * elapsed)
            self._speed *= math.exp(-FRICTION * elapsed)
            if not moved or abs(self._speed) < SLOWEST_GLIDE:
                self._speed = 0.0
