"""Reads pygame's events of the mouse, the keyboard, gamepads and fingers, and gives actions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Protocol

import pygame
from pygame import Vector2

from durak.ui.input._actions import Command, Input, Key, Motion, PointerInput, Press, Release, Scroll, Typed
from durak.ui.input._bindings import KEYS, MODIFIER_KEYS, is_key, names_of
from durak.ui.input._devices import Brand, Device, in_use
from durak.ui.input._filters import ClickFilter, CommandFilter
from durak.ui.input._finger import Finger
from durak.ui.input._gamepad import BUTTONS, GAMEPAD_EVENTS, SCROLLING, Gamepads, is_button
from durak.ui.input._keymap import Changes
from durak.ui.input._strays import DESK_PRESSES, Strays
from durak.ui.input._wheel import Wheel

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class ShownScreen(Protocol):
    """What the reader asks about the screen that is on show."""

    def target_at(self, point: Vector2) -> object:
        """What a click on a point would hit."""

    def aim(self, point: Vector2) -> Vector2:
        """Where a finger that lands on a point means to press."""

    def offered_commands(self) -> Collection[Command]:
        """The commands that the screen has controls for."""

    def questions(self) -> Sequence[Command]:
        """The commands that speech would answer now. Of two that share a button, the first is meant."""

    def is_typing(self) -> bool:
        """Whether letters are text now, so that keys have only their usual meanings."""

    def wants_key(self) -> bool:
        """Whether the screen wants the next `Key` itself, and not its command."""


class InputReader:
    """Turns events into actions, and remembers the pointer and the device last used."""

    def __init__(self, screen: ShownScreen) -> None:
        self.pointer = Vector2(-1, -1)
        self.by_keyboard = True  # whether the last input came from the keyboard or a gamepad, which move the focus
        self.gamepads = Gamepads()
        self._screen = screen
        self._shift = False
        self._last_key: int | str = 0
        self._last_pad: int | None = None
        self._clicks, self._commands, self._wheel = ClickFilter(screen.target_at), CommandFilter(), Wheel()
        self._finger, self._strays = Finger(screen.aim), Strays()
        in_use.device, in_use.brand = Device.KEYBOARD, Brand.XBOX
        in_use.speech = False

    @property
    def waiting(self) -> bool:
        """Whether an action will come without an event: a held key's, or a resting finger's."""
        return self._commands.held is not None or self._finger.waiting

    def use(self, device: Device) -> None:
        if device is not in_use.device:
            pygame.mouse.set_visible(device is not Device.GAMEPAD)
        in_use.device, self.by_keyboard = device, device in (Device.KEYBOARD, Device.GAMEPAD)

    @staticmethod
    def rebind(keys: Changes, buttons: Changes) -> None:
        KEYS.load(keys, is_key)
        BUTTONS.load(buttons, is_button)

    @staticmethod
    def in_order(events: Iterable[pygame.Event]) -> list[pygame.Event]:
        """A frame's events, with the pads' moved before the keys and clicks, which may be echoes of them."""
        events = list(events)
        first = next((index for index, event in enumerate(events) if event.type in DESK_PRESSES), len(events))
        return events[:first] + sorted(events[first:], key=lambda event: event.type not in GAMEPAD_EVENTS)

    def read(self, event: pygame.Event, now: float, scale: float) -> Iterator[Input]:
        """The actions for one event, if any. `scale` turns the window's points into the canvas's units."""
        if self._strays.is_stray(event, now):
            return
        for action in self._translate(event, now, scale):
            if not isinstance(action, Command) or self._commands.admit(action, now):
                yield from self._admitted([action], now)

    def due(self, now: float) -> Iterator[Input]:
        """The actions that time alone brings: that of a held key or stick, and a finger's long press."""
        if repeated := self._commands.repeat(now):
            yield repeated
        yield from self._admitted(self._finger.long_press(now), now)

    def _admitted(self, actions: Iterable[Input], now: float) -> Iterator[Input]:
        for action in actions:
            for admitted in self._clicks.admit(action, now):
                if isinstance(admitted, PointerInput):
                    self.pointer = admitted.point  # a withheld press comes late, but where it was made
                yield admitted

    def watch_pointer(self, now: float) -> None:
        """Notices when something else has come under a resting pointer. Call it once a frame."""
        self._clicks.watch(now)

    def end_gesture(self, now: float) -> None:
        """Drops a press that follows at once, on the same spot or key."""
        self._clicks.end_gesture(now)
        self._commands.end_gesture(now)

    def _translate(self, event: pygame.Event, now: float, scale: float) -> Iterator[Input]:
        if event.type in _MOUSE_EVENTS and getattr(event, "touch", False):
            yield from self._translate_finger(event, Vector2(event.pos) * scale, now)
        elif event.type in _MOUSE_EVENTS:
            yield from self._translate_mouse(event, Vector2(event.pos) * scale)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._translate_key(event)
        elif event.type in GAMEPAD_EVENTS:
            yield from self._translate_gamepad(event, now)
        elif event.type == pygame.MOUSEWHEEL:
            yield Scroll(self._wheel.steps(event), event.y)
        elif event.type == pygame.TEXTINPUT:
            yield Typed(event.text)
        else:
            self._notice(event)

    def _notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._shift, self._commands.held = False, None
            self._finger.forget()
        elif event.type == pygame.CONTROLLERDEVICEADDED and (brand := self.gamepads.plug_in(event.device_index)):
            if self.by_keyboard:  # someone who has the mouse in their hand goes on with it
                self.use(Device.GAMEPAD)
            in_use.brand = brand
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.gamepads.pull_out(event.instance_id)
            if in_use.device is Device.GAMEPAD and self._last_pad in (None, event.instance_id):
                self._commands.held = self._last_pad = None
                self.use(Device.KEYBOARD)

    def _translate_mouse(self, event: pygame.Event, point: Vector2) -> Iterator[PointerInput]:
        self.pointer = point
        self.use(Device.MOUSE)
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.type == pygame.MOUSEMOTION:
            yield Motion(point)
        elif event.button == pygame.BUTTON_LEFT:
            yield Press(point, selecting=self._shift) if down else Release(point)
        elif event.button == pygame.BUTTON_RIGHT and down:
            yield Press(point, secondary=True, selecting=True)

    def _translate_finger(self, event: pygame.Event, point: Vector2, now: float) -> Iterator[PointerInput]:
        self.use(Device.FINGER)
        if event.type == pygame.MOUSEMOTION:
            return self._finger.move(point)
        return self._finger.land(point, now) if event.type == pygame.MOUSEBUTTONDOWN else self._finger.lift(point)

    def _translate_key(self, event: pygame.Event) -> Iterator[Input]:
        self._shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYUP:
            self._let_go(event.key)
        elif event.key not in (pygame.K_LSHIFT, pygame.K_RSHIFT):  # it may be held for a click
            self.use(Device.KEYBOARD)
            self._last_key, names = event.key, names_of(event)
            command = KEYS.command_for(names, self._screen.offered_commands(), typing=self._screen.is_typing())
            if self._screen.wants_key() and command is not Command.BACK:
                yield from () if event.key in MODIFIER_KEYS else [Key(names[0] if names else "", on_gamepad=False)]
            else:
                yield Typed(pygame.scrap.get_text().strip()) if command is Command.PASTE else command

    def _translate_gamepad(self, event: pygame.Event, now: float) -> Iterator[Input]:
        pad = event.instance_id
        for name, pressed in self.gamepads.read(event):
            if not pressed:
                self._let_go(name)
            elif not self._strays.is_stray_press(pad, now):
                self.use(Device.GAMEPAD)
                self._last_key, self._last_pad, in_use.brand = name, pad, self.gamepads.brand(pad)
                yield self._button_action(name, now)

    def _button_action(self, name: str, now: float) -> Input:
        if question := BUTTONS.question_for(name, self._screen.questions()):
            return question
        offered = self._screen.offered_commands()
        command = BUTTONS.command_for([name], offered, typing=self._screen.is_typing())
        if name in SCROLLING and not any(name in BUTTONS.keys_of(each) for each in offered):
            scroll = Scroll(SCROLLING[name], SCROLLING[name])
            self._commands.hold(scroll, now)
            return scroll
        return Key(name, on_gamepad=True) if self._screen.wants_key() and command is not Command.BACK else command

    def _let_go(self, key: int | str) -> None:
        if key == self._last_key:
            self._commands.held = None
