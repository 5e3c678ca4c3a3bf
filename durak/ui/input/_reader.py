"""Reads pygame's mouse and keyboard events, and gives actions."""

from collections.abc import Callable, Collection, Iterator

import pygame
from pygame import Vector2

from durak.ui.input._actions import Command, Input, Motion, PointerInput, Press, Release, Scroll, Typed
from durak.ui.input._bindings import command_for
from durak.ui.input._filters import ClickFilter, CommandFilter
from durak.ui.input._wheel import Wheel

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class InputReader:
    """Turns events into actions, and remembers the pointer and the device last used.

    `target_at` says what a click on a point would hit, and `offered` which commands the screen has controls for.
    """

    def __init__(self, target_at: Callable[[Vector2], object], offered: Callable[[], Collection[Command]]) -> None:
        self.pointer = Vector2(-1, -1)
        self.by_keyboard = True  # whether the last input came from the keyboard
        self._offered = offered
        self._shift = False
        self._last_key = 0
        self._clicks, self._commands, self._wheel = ClickFilter(target_at), CommandFilter(), Wheel()

    @property
    def repeating(self) -> bool:
        """Whether a held key is about to repeat its command."""
        return self._commands.held is not None

    def read(self, event: pygame.Event, now: float, scale: float) -> Iterator[Input]:
        """The actions for one event, if any. `scale` turns the window's points into the canvas's units."""
        action = self._translate(event, scale)
        if action is None or (isinstance(action, Command) and not self._commands.admit(action, now)):
            return
        for admitted in self._clicks.admit(action, now):
            if isinstance(admitted, PointerInput):
                self.pointer = admitted.point  # a withheld press comes late, but where it was made
            yield admitted

    def repeated(self, now: float) -> Command | None:
        """The command of a held key, each time that it is due again."""
        return self._commands.repeat(now)

    def watch_pointer(self, now: float) -> None:
        """Notices when something else has come under a resting pointer. Call it once a frame."""
        self._clicks.watch(now)

    def end_gesture(self, now: float) -> None:
        """Drops a press that follows at once, on the same spot or key."""
        self._clicks.end_gesture(now)
        self._commands.end_gesture(now)

    def _translate(self, event: pygame.Event, scale: float) -> Input | None:
        if event.type in _MOUSE_EVENTS:
            self.pointer, self.by_keyboard = Vector2(event.pos) * scale, False
            return self._translate_mouse(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._shift = bool(event.mod & pygame.KMOD_SHIFT)
            return self._translate_key(event)
        if event.type == pygame.MOUSEWHEEL:
            return Scroll(self._wheel.steps(event), event.y)
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._shift, self._commands.held = False, None
        return None

    def _translate_mouse(self, event: pygame.Event) -> PointerInput | None:
        if event.type == pygame.MOUSEMOTION:
            return Motion(self.pointer)
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            return Press(self.pointer, selecting=self._shift) if down else Release(self.pointer)
        if event.button == pygame.BUTTON_RIGHT and down:
            return Press(self.pointer, secondary=True, selecting=True)
        return None

    def _translate_key(self, event: pygame.Event) -> Input | None:
        if event.type == pygame.KEYUP:
            if event.key == self._last_key:
                self._commands.held = None
            return None
        if event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):  # it may be held for a click
            return None
        self.by_keyboard, self._last_key = True, event.key
        command = command_for(event, self._offered())
        return Typed(pygame.scrap.get_text().strip()) if command is Command.PASTE else command
