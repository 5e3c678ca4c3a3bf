"""How far a wheel or a trackpad has scrolled."""

import math

import pygame


class Wheel:
    """Measures scrolling. SDL gives a trackpad's fractions of a step as `precise_y`, and whole steps as `y`.

    pygame drops an event that has no whole step in either direction, so the fractions that arrive fall short.
    """

    def __init__(self) -> None:
        self._ahead = 0.0  # how far the scrolling has gone beyond the whole steps

    def steps(self, event: pygame.Event) -> float:
        """Returns how far an event scrolls: its own fraction of a step, or more where fractions have been dropped."""
        fraction: float = getattr(event, "precise_y", event.y)
        if fraction * self._ahead < 0:  # SDL too starts afresh at a turn
            self._ahead = 0.0
        sign = math.copysign(1, fraction)
        steps: float = sign * max(abs(fraction), sign * (event.y - self._ahead))
        self._ahead += steps - event.y
        return steps
