"""Telling gestures from presses: a run of quick clicks is one gesture, and a held arrow key is many."""

import pygame
from pygame import Vector2

from durak.ui.toolkit import keys

BURST_SECONDS = 0.35
BURST_GAP = 0.22
BURST_REACH = 14
REPEAT_DELAY, REPEAT_SECONDS = 0.35, 0.07


class PressFilter:
    def __init__(self) -> None:
        self._burst_until = 0.0
        self._burst_at = Vector2()
        self.held: pygame.Event | None = None
        self._repeat_at = 0.0

    def end_gesture(self, now: float, pointer: Vector2) -> None:
        """Further clicks on this spot, or presses of Enter, belong to the same gesture until there is a lull."""
        self._burst_until, self._burst_at = now + BURST_SECONDS, pointer.copy()

    def admit(self, event: pygame.Event, now: float, pointer: Vector2) -> bool:
        """False for a press that only continues the last gesture."""
        key = event.key if event.type == pygame.KEYDOWN else None
        click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        again = key in keys.ENTER or (click and pointer.distance_to(self._burst_at) < BURST_REACH)
        if again and now < self._burst_until:
            self._burst_until = max(self._burst_until, now + BURST_GAP)
            return False
        if key is not None:  # only the keys that move about repeat: a held Enter must not play a whole hand
            self.held, self._repeat_at = event if key in keys.REPEATING else None, now + REPEAT_DELAY
        return True

    def repeat(self, now: float) -> pygame.Event | None:
        if self.held and not pygame.key.get_pressed()[self.held.key]:
            self.held = None
        if self.held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + REPEAT_SECONDS
        return self.held
