"""Recognises input that real devices send without the player meaning it."""

import math

import pygame
from pygame import Vector2

from durak.ui.input._devices import Device, in_use
from durak.ui.input._filters import REACTION_SECONDS

ECHO_SECONDS = 0.08
NUDGE = 12  # points by which the mouse must move to take over from a gamepad
DESK_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_DESK = -1  # the keyboard and the mouse, among the ids of the pads


class Strays:
    """Drops three things.

    The echo of a pad's press: Steam's desktop layout repeats it as a key or a click, and DS4Windows on a second pad.
    A button that was down already: SDL reports it as pressed when the pad connects or the window regains the focus.
    A nudge of the mouse during play with a pad, which would move the focus to the card under the pointer.
    """

    def __init__(self) -> None:
        self._last_source, self._last_press = _DESK, -math.inf
        self._pads_count_from = -math.inf
        self._mouse = Vector2(-NUDGE, -NUDGE)

    def is_stray(self, event: pygame.Event, now: float) -> bool:
        """Whether to drop this event. It must be shown every event; a pad's presses go to `is_stray_press` too."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.CONTROLLERDEVICEADDED):
            self._pads_count_from = now + REACTION_SECONDS
        elif event.type in DESK_PRESSES:
            return self._is_echo(_DESK, now)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            if in_use.device is Device.GAMEPAD and self._mouse.distance_to(event.pos) < NUDGE:
                return True
            self._mouse = Vector2(event.pos)
        return False

    def is_stray_press(self, pad: int, now: float) -> bool:
        return now < self._pads_count_from or self._is_echo(pad, now)

    def _is_echo(self, source: int, now: float) -> bool:
        if source != self._last_source and now < self._last_press + ECHO_SECONDS:
            return True
        self._last_source, self._last_press = source, now
        return False
