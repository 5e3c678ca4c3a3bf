"""Drops the second half of a double press that would hit something new, and repeats a held arrow or stick."""

import math
from collections.abc import Callable

from pygame import Vector2

from durak.ui.input._actions import SIDEWAYS, UP_DOWN, Command, Input, Motion, PointerInput, Press, Release, Scroll
from durak.ui.input._devices import Device, in_use

DOUBLE_CLICK_SECONDS = 0.6  # the desktops' usual half second, and a few frames
REACTION_SECONDS = 0.4  # a press that comes sooner was not aimed at what has just appeared
BURST_GAP = 0.22  # presses that follow each other more closely are one run
REST_RADIUS, FINGER_REST_RADIUS = 10, 30  # the two taps of a double tap land further apart than two clicks
REPEAT_DELAY, REPEAT_SECONDS = 0.35, 0.07
# Not CONFIRM: a held Enter must not play a whole hand.
_REPEATING = (
    *SIDEWAYS,
    *UP_DOWN,
    Command.MOVE_CARD_LEFT,
    Command.MOVE_CARD_RIGHT,
    Command.ERASE,
    Command.PAGE_UP,
    Command.PAGE_DOWN,
)


class _Guard:
    """The time during which a further press only continues the last gesture."""

    def __init__(self, pressed_at: float = -math.inf) -> None:
        self._pressed_at = pressed_at
        self._until = -math.inf

    def arm(self, now: float) -> None:
        self._until = max(self._until, now + REACTION_SECONDS)

    def arm_for_double(self, now: float) -> None:
        self._until = max(self._until, now + REACTION_SECONDS, self._pressed_at + DOUBLE_CLICK_SECONDS)

    def stops(self, now: float) -> bool:
        if now >= self._until:
            return False
        self._until = max(self._until, now + BURST_GAP)
        return True


class ClickFilter:
    """Keeps a further click from whatever has moved or appeared under a pointer that has rested since the last.

    `target_at` says what a click on a point would hit. Moving the pointer, or using the wheel, ends the rest.
    """

    def __init__(self, target_at: Callable[[Vector2], object]) -> None:
        self._target_at = target_at
        self._rest: Vector2 | None = None
        self._target: object = None
        self._guard = _Guard()
        self._withheld: Press | None = None  # a press whose button is still down

    def end_gesture(self, now: float) -> None:
        self._guard.arm(now)

    def watch(self, now: float) -> None:
        if self._rest is not None and (target := self._target_at(self._rest)) != self._target:
            self._target = target
            self._guard.arm_for_double(now)

    def admit(self, action: Input, now: float) -> list[Input]:
        """What the screen gets for this action. A withheld press follows after all if it turns out to begin a drag."""
        if not isinstance(action, PointerInput) or (isinstance(action, Press) and action.secondary):
            if isinstance(action, Scroll | Command | Press):
                self._rest = self._withheld = None
            return [action]
        radius = FINGER_REST_RADIUS if in_use.device is Device.FINGER else REST_RADIUS
        moved, withheld = self._rest is None or action.point.distance_to(self._rest) > radius, self._withheld
        if moved:
            self._rest = self._withheld = None
        if isinstance(action, Motion):
            return [withheld, action] if withheld and moved else [action]
        self.watch(now)
        if isinstance(action, Press) and self._rest is not None and self._guard.stops(now):
            self._withheld = action
            return []
        self._withheld = None
        if moved or not isinstance(action, Release):  # a drag rests where it ends
            self._rest, self._target, self._guard = action.point.copy(), self._target_at(action.point), _Guard(now)
        return [action]


class CommandFilter:
    """Drops a second Enter or Space after one that has ended a gesture, and repeats the commands that move about."""

    def __init__(self) -> None:
        self.held: Command | Scroll | None = None
        self._repeat_at = 0.0
        self._guard = _Guard()

    def end_gesture(self, now: float) -> None:
        self._guard.arm_for_double(now)

    def admit(self, command: Command, now: float) -> bool:
        confirming = command in (Command.CONFIRM, Command.SELECT)
        if confirming and self._guard.stops(now):
            return False
        self._guard = _Guard(now) if confirming else _Guard()
        self.hold(command if command in _REPEATING else None, now)
        return True

    def hold(self, action: Command | Scroll | None, now: float) -> None:
        self.held, self._repeat_at = action, now + REPEAT_DELAY

    def repeat(self, now: float) -> Command | Scroll | None:
        if self.held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + REPEAT_SECONDS
        return self.held
