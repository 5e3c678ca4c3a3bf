"""Gives each of the player's actions to whatever it is meant for: speech, the window, a field or the top screen."""

from collections.abc import Iterable
from typing import Protocol

import pygame
from pygame import Vector2

from durak.text import _
from durak.ui import routes
from durak.ui.dispatch._text_entry import TextEntry
from durak.ui.display import Display
from durak.ui.input import Command, Device, Input, InputReader, Press, Release, in_use
from durak.ui.speech import Speech
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.unsaved import mark_rect
from durak.ui.window import Window

AWAKE_SECONDS = 300  # after a gamepad's last press, which a system does not count as a sign of life


class WindowHost(Host, Protocol):
    """A host with the parts that screens do not see."""

    window: Window
    display: Display
    speech: Speech
    input: InputReader

    def push_once(self, screen: Screen) -> None: ...


class Dispatcher:
    def __init__(self, app: WindowHost) -> None:
        self._app = app
        self.text_entry = TextEntry(app, app.window)
        self._awake_until = 0.0

    def take_events(self, events: Iterable[pygame.Event]) -> None:
        """Call it once a frame, even without events."""
        app = self._app
        for event in app.input.in_order(events):
            if not app.input.gamepads.is_noise(event):
                self._take_event(event)
        app.window.keep_awake(app.clock < self._awake_until)

    def take_due_actions(self) -> None:
        """Delivers the repeats of a held key, and a finger's long press."""
        for action in self._app.input.due(self._app.clock):
            self._deliver(action)

    def _take_event(self, event: pygame.Event) -> None:
        app, before = self._app, (in_use.device, in_use.brand)
        app.dirty = True
        app.window.notice(event)
        if event.type == pygame.WINDOWSIZECHANGED:
            # pygame has put blank pixels into the same Surface, even if the size has ended where it began.
            app.display.repaint_all()
        elif event.type == pygame.WINDOWFOCUSLOST:
            app.screen.interrupt()
        for action in app.input.read(event, app.clock, app.canvas.rect.w / app.window.size[0]):
            self._deliver(action)
        if (in_use.device, in_use.brand) != before:
            app.screen.refresh()  # its tips name the keys
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                app.toast(_("The gamepad is disconnected."))

    def _deliver(self, action: Input) -> None:
        app = self._app
        app.sounds.notice_input()
        if in_use.device is Device.GAMEPAD:
            self._awake_until = app.clock + AWAKE_SECONDS
        if not (app.speech.take(action) or self._take_for_window(action)):
            self._give_to_screen(action)

    def _take_for_window(self, action: Input) -> bool:
        """Handles what works on every screen. Returns whether it has used the action."""
        app = self._app
        on_mark = isinstance(action, Press) and mark_rect(app.canvas).inflate(0, 12).collidepoint(action.point)
        if action is Command.FULL_SCREEN:
            app.set(fullscreen=not app.settings.fullscreen)
        elif (on_mark or action is Command.SAVE) and app.profile.database.unsaved:
            app.push_once(routes.unsaved(app))
        elif action is Command.SAVE:
            app.toast(_("Everything is saved."))
        else:
            return False
        return True

    def _give_to_screen(self, action: Input) -> None:
        app = self._app
        app.dirty |= app.display.expire_toast(app.clock, pressed=isinstance(action, Command | Press))
        app.screen.prepare()
        on_control = isinstance(action, Release) and app.screen.control_at(action.point)
        if not self.text_entry.take(action):
            app.screen.handle(action)
        if on_control and in_use.device is Device.FINGER:  # a lifted finger points at no control
            app.input.pointer = Vector2(-1, -1)
