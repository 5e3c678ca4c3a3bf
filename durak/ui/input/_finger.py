"""A finger on the screen: taps, drags and long presses.

SDL turns the first finger that is down into a mouse, whose events pygame marks with `touch`, and leaves further
fingers out. So its finger events need not be read.
"""

from collections.abc import Callable, Iterator

from pygame import Vector2

from durak.ui.input._actions import Motion, PointerInput, Press, Release

SLIP = 12  # a finger that moves less than this is still tapping
LONG_PRESS_SECONDS = 0.45


class Finger:
    """Turns a finger into a pointer that stays still during a tap. A long press adds a secondary `Press`."""

    def __init__(self, aim: Callable[[Vector2], Vector2]) -> None:
        """`aim` moves a point that has just missed a control onto it."""
        self._aim = aim
        self._landed: Vector2 | None = None  # None while no finger is down
        self._pressed = Vector2()
        self._dragging = False
        self._long_at: float | None = None  # None once the press is long, or has become a drag

    @property
    def waiting(self) -> bool:
        """Whether the press may yet become a long one."""
        return self._long_at is not None

    def land(self, point: Vector2, now: float) -> Iterator[PointerInput]:
        self._landed, self._pressed = point, self._aim(point)
        self._dragging, self._long_at = False, now + LONG_PRESS_SECONDS
        yield Press(self._pressed)

    def move(self, point: Vector2) -> Iterator[PointerInput]:
        if self._landed is None:
            return
        if not self._dragging and point.distance_to(self._landed) > SLIP:
            self._dragging, self._long_at = True, None
        if self._dragging:
            yield Motion(point)

    def lift(self, point: Vector2) -> Iterator[PointerInput]:
        if self._landed is not None:
            yield from self.move(point)
            self.forget()
            yield Release(point if self._dragging else self._pressed)

    def forget(self) -> None:
        self._landed = self._long_at = None

    def long_press(self, now: float) -> Iterator[PointerInput]:
        """Yields the long press once, when the finger has rested for long enough."""
        if self._long_at is not None and now >= self._long_at:
            self._long_at = None
            yield Press(self._pressed, secondary=True, selecting=True)
