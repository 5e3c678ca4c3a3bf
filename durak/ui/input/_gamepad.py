"""Gamepads: finding them, and turning their buttons, sticks and triggers into the names of keys."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from durak.ui.input._actions import SIDEWAYS, UP_DOWN, Command
from durak.ui.input._devices import Brand
from durak.ui.input._keymap import Keymap

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

PUSHED, LET_GO = 0.55, 0.35  # shares of a stick's or a trigger's way. Between them nothing changes, so nothing flutters
FULL_WAY = 32767
BOTH_STICKS = "LS+RS"  # pressed in together
SCROLLING = {"RS↑": 1, "RS↓": -1}  # away from a table, the right stick does what the wheel does
# The buttons have their names on an Xbox pad. SDL reports a Nintendo pad's A, B, X and Y by their letters too.
DEFAULT_BUTTONS: dict[Command, tuple[str, ...]] = {
    Command.LEFT: ("←",),
    Command.RIGHT: ("→",),
    Command.UP: ("↑",),
    Command.DOWN: ("↓",),
    Command.CONFIRM: ("A",),
    Command.BACK: ("B", "Menu"),
    Command.SELECT: ("RT",),
    Command.NEXT_CONTROL: ("RB",),
    Command.PREVIOUS_CONTROL: ("LB",),
    Command.TAKE: ("X",),
    Command.DONE: ("Y",),
    Command.HINT: ("LT",),
    Command.STOP_WAITING: ("LS",),
    Command.CALL_CHEAT: ("RS",),
    Command.CHEAT: ("RS↑",),
    Command.TALK: ("RS↓",),
    Command.SPEECH: (BOTH_STICKS,),
    Command.MOVE_CARD_LEFT: ("RS←",),
    Command.MOVE_CARD_RIGHT: ("RS→",),
    Command.SHOW_MY_CARDS: ("View",),
    Command.UNDO: ("View",),
    Command.SOLUTION: ("View",),
    Command.ALL_MOVES: ("View",),
    Command.NEXT_MISTAKE: ("LT",),
    Command.ALL_HANDS: ("LS",),
    Command.CHANGE_SEAT: ("RS",),
    Command.PREVIOUS_SECTION: ("LT",),
    Command.NEXT_SECTION: ("RT",),
    Command.ERASE: ("X",),
    Command.TYPE_SPACE: ("Y",),
    Command.CAPITALS: ("LT",),
    Command.ALPHABET: ("RT",),
    Command.FINISH_TYPING: ("Menu",),
}
# While speech is on, these take their buttons from the commands above: the first four at a table.
_SPEECH_BUTTONS: dict[Command, tuple[str, ...]] = {
    Command.SAY_HAND: ("RS↑",),
    Command.SAY_TABLE: ("RS↓",),
    Command.SAY_TRUMPS: ("RS←",),
    Command.SAY_COUNTS: ("RS→",),
    Command.READ_PREVIOUS: ("RS↑",),
    Command.READ_NEXT: ("RS↓",),
    Command.READ_SCREEN: ("RS←",),
    Command.SAY_KEYS: ("RS→",),
    Command.SAY_AGAIN: ("Menu",),
}
BUTTONS = Keymap(
    DEFAULT_BUTTONS | _SPEECH_BUTTONS,
    fixed=(*SIDEWAYS, *UP_DOWN, Command.CONFIRM, Command.BACK),
    borrowing=_SPEECH_BUTTONS,
    reserved=(*SCROLLING, BOTH_STICKS),
)
_BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Menu",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "↑",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "↓",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "←",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "→",
}
# By axis: the stick or trigger that it belongs to, and the names of its two directions.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left stick", "←", "→"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left stick", "↑", "↓"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right stick", "RS←", "RS→"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right stick", "RS↑", "RS↓"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("left trigger", "", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("right trigger", "", "RT"),
}
GAMEPAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
# SDL makes a gamepad's events out of the joystick's, so those cannot be switched off.
_UNREAD_EVENTS = (
    *(pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
    *(pygame.CONTROLLERTOUCHPADDOWN, pygame.CONTROLLERTOUCHPADMOTION, pygame.CONTROLLERTOUCHPADUP),
)
_VENDORS = {"4c05": Brand.PLAYSTATION, "7e05": Brand.NINTENDO}  # USB ids, with their bytes as in SDL's GUIDs
_NAMES = {
    Brand.PLAYSTATION: ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock"),
    Brand.NINTENDO: ("nintendo", "switch", "joy-con"),
}


def is_button(name: str) -> bool:
    """Whether a command can have this button. An empty name is none, which leaves it to its control."""
    directions = (way for _stick, *ways in _AXES.values() for way in ways)
    return name not in SCROLLING and name in ("", *_BUTTON_NAMES.values(), *directions)


def brand_of(guid: str, name: str) -> Brand:
    """Tells a pad's brand by its maker or its name, since pygame does not pass on the type that SDL knows."""
    by_name = (brand for brand, words in _NAMES.items() if any(word in name.lower() for word in words))
    return _VENDORS.get(guid[8:12]) or next(by_name, Brand.XBOX)


class Gamepads:
    """All the pads that are plugged in. Any of them can be used at any time."""

    def __init__(self) -> None:
        self.started = False
        self._open: dict[int, tuple[Controller, Brand]] = {}  # by SDL's instance id
        self._pushed: dict[tuple[int, str], tuple[int, str]] = {}  # by pad and stick: the axis, and its direction
        self._pressed_sticks: dict[int, set[str]] = {}  # by pad

    def start(self) -> None:
        """Has SDL look for pads from now on. It announces those that are plugged in already as new ones."""
        from pygame._sdl2 import controller  # not wanted for the first frame

        self.started = True
        with suppress(pygame.error):  # the game needs no gamepad
            controller.init()

    def plug_in(self, index: int) -> Brand | None:
        """Opens a pad, which sends nothing until then. Returns None if it has gone again."""
        from pygame._sdl2 import controller

        try:
            pad = controller.Controller(index)
            joystick = pad.as_joystick()
        except pygame.error:
            return None
        brand = brand_of(joystick.get_guid(), pad.name or "")
        self._open[joystick.get_instance_id()] = pad, brand
        return brand

    def pull_out(self, pad: int) -> None:
        if pad in self._open:
            self._open.pop(pad)[0].quit()  # pygame closes only a pad that is still plugged in
        self._pushed = {key: way for key, way in self._pushed.items() if key[0] != pad}
        self._pressed_sticks.pop(pad, None)

    def brand(self, pad: int) -> Brand:
        return self._open[pad][1] if pad in self._open else Brand.XBOX

    def is_noise(self, event: pygame.Event) -> bool:
        """Whether an event changes nothing. A stick at rest can send hundreds of those in a second."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._way_after(event) == self._pushed.get(self._stick(event))
        return event.type in _UNREAD_EVENTS

    def read(self, event: pygame.Event) -> Iterator[tuple[str, bool]]:
        """Yields the name of each button or direction that the event presses or lets go, and whether it is pressed."""
        if event.type != pygame.CONTROLLERAXISMOTION:
            if event.button in _BUTTON_NAMES:
                yield self._read_button(event)
        elif not self.is_noise(event):
            way = self._way_after(event)
            if before := self._pushed.pop(self._stick(event), None):
                yield before[1], False
            if way:
                self._pushed[self._stick(event)] = way
                yield way[1], True

    def _read_button(self, event: pygame.Event) -> tuple[str, bool]:
        name, pressed = _BUTTON_NAMES[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
        sticks = self._pressed_sticks.setdefault(event.instance_id, set())
        if pressed and name in ("LS", "RS"):
            sticks.add(name)
            return BOTH_STICKS if len(sticks) == 2 else name, True
        sticks.discard(name)
        return name, pressed

    @staticmethod
    def _stick(event: pygame.Event) -> tuple[int, str]:
        return event.instance_id, _AXES[event.axis][0]

    def _way_after(self, event: pygame.Event) -> tuple[int, str] | None:
        """Where the stick points after this event. It keeps its first direction, so a slanting push is one step."""
        before, share = self._pushed.get(self._stick(event)), abs(event.value) / FULL_WAY
        way = event.axis, _AXES[event.axis][2 if event.value > 0 else 1]
        if before and (before[0] != event.axis or (before == way and share > LET_GO)):
            return before
        return way if share > PUSHED and way[1] else None
