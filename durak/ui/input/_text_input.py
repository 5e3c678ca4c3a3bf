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
        self._place: Rect | None = None
        self._screen_keyboard = False
        os.environ[_SCREEN_KEYBOARD] = "0"  # or a Steam Deck would start a program to close its keyboard
        pygame.key.stop_text_input()

    def want(self, place: Rect | None, *, screen_keyboard: bool) -> None:
        """`place` is the field's in the window, or None if no field has the focus."""
        if self._place and (not place or screen_keyboard != self._screen_keyboard):
            pygame.key.stop_text_input()
            self._place = None
        if place and not self._place:
            os.environ[_SCREEN_KEYBOARD] = str(int(screen_keyboard))  # SDL reads it at each start and stop
            pygame.key.start_text_input()
        if place and place != self._place:
            pygame.key.set_text_input_rect(place)  # after the start, since macOS keeps none from before it
        self._place, self._screen_keyboard = place, screen_keyboard
