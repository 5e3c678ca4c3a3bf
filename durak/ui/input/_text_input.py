"""Telling the system when text is wanted, and where."""

import os

import pygame
from pygame import Rect

_SCREEN_KEYBOARD = "SDL_ENABLE_SCREEN_KEYBOARD"


class TextInput:
    """Keeps SDL's text input on only while a field has the focus.

    SDL starts with it on. A system's keyboard opens only when it is switched on again, and while it is on, an input
    method takes the game's letter keys for its own.
    """

    def __init__(self) -> None:
        self._wanted: tuple[Rect, bool] | None = None
        pygame.key.stop_text_input()

    def want(self, place: Rect | None, *, screen_keyboard: bool) -> None:
        """`place` is the field's, in the window's points, or None if no field has the focus."""
        before, self._wanted = self._wanted, (place, screen_keyboard) if place else None
        if self._wanted == before:
            return
        if place:
            pygame.key.set_text_input_rect(place)
        if before and self._wanted and before[1] == screen_keyboard:
            return
        if before:
            pygame.key.stop_text_input()
        if place:
            os.environ[_SCREEN_KEYBOARD] = str(int(screen_keyboard))  # SDL reads it at each start and stop
            pygame.key.start_text_input()
