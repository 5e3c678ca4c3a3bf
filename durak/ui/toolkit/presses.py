"""Telling gestures from presses: a double-click is one gesture, however slow, and a held arrow key is many."""

import math
from collections.abc import Callable

import pygame
from pygame import Vector2

from durak.ui.toolkit import keys

DOUBLE_CLICK_SECONDS = 0.6  # the desktops' usual half second, and a few frames
REACTION_SECONDS = 0.4  # a press that comes sooner was not aimed at what has just appeared
BURST_GAP = 0.22  # presses that follow each other more closely are one run
REST_RADIUS = 10
REPEAT_DELAY, REPEAT_SECONDS = 0.35, 0.07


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
        self._withheld: pygame.Event | None = None  # a press whose button is still down

    def end_gesture(self, now: float) -> None:
        self._guard.arm(now)

    def watch(self, now: float) -> None:
        if self._rest is not None and (target := self._target_at(self._rest)) != self._target:
            self._target = target
            self._guard.arm_for_double(now)

    def admit(self, event: pygame.Event, now: float, pointer: Vector2) -> list[pygame.Event]:
        """What the screen gets for this event. A withheld press follows after all if it turns out to begin a drag."""
        left = event.type in keys.MOUSE and getattr(event, "button", None) == pygame.BUTTON_LEFT
        moved = event.type in keys.MOUSE and (self._rest is None or pointer.distance_to(self._rest) > REST_RADIUS)
        withheld = self._withheld
        if moved or event.type == pygame.MOUSEWHEEL or (event.type in keys.PRESSES and not left):
            self._rest = self._withheld = None
        if not left:
            return [withheld, event] if withheld and moved and event.type == pygame.MOUSEMOTION else [event]
        self.watch(now)
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        self._withheld = event if pressed and self._rest is not None and self._guard.stops(now) else None
        if self._withheld:
            return []
        if pressed or moved:  # a drag rests where it ends
            self._rest, self._target, self._guard = pointer.copy(), self._target_at(pointer), _Guard(now)
        return [event]


class KeyFilter:
    """Drops a second Enter or Space after one that has ended a gesture, and repeats the keys that move about."""

    def __init__(self) -> None:
        self.held: pygame.Event | None = None
        self._repeat_at = 0.0
        self._guard = _Guard()

    def end_gesture(self, now: float) -> None:
        self._guard.arm_for_double(now)

    def admit(self, event: pygame.Event, now: float) -> bool:
        if event.type != pygame.KEYDOWN:
            return True
        confirming = event.key in (*keys.ENTER, pygame.K_SPACE)
        if confirming and self._guard.stops(now):
            return False
        self._guard = _Guard(now) if confirming else _Guard()
        # A held Enter must not play a whole hand.
        self.held, self._repeat_at = event if event.key in keys.REPEATING else None, now + REPEAT_DELAY
        return True

    def repeat(self, now: float) -> pygame.Event | None:
        if self.held and not pygame.key.get_pressed()[self.held.key]:
            self.held = None
        if self.held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + REPEAT_SECONDS
        return self.held
