"""The clock of all that moves by itself in a room: lights, washing, breathing."""

import math

TICKS_A_SECOND = 15


class IdleClock:
    """A clock that goes in coarse ticks, so that a window in which nothing else happens can sleep between them."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._running = False

    @property
    def time(self) -> float | None:
        """The seconds for which it has run, in whole ticks. None while it is stopped."""
        return math.floor(self._seconds * TICKS_A_SECOND) / TICKS_A_SECOND if self._running else None

    @property
    def until_tick(self) -> float:
        """The seconds from the last frame to the next tick."""
        return 1 / TICKS_A_SECOND - self._seconds % (1 / TICKS_A_SECOND) if self._running else math.inf

    def advance(self, elapsed: float, running: bool) -> bool:
        """Returns whether `time` has changed."""
        before = self.time
        self._seconds += elapsed if running and self._running else 0
        self._running = running
        return self.time != before
