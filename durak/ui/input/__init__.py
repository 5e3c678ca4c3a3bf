"""Turns the mouse, keys, gamepads and fingers into named actions. Nothing else in the window reads their events."""

from durak.ui.input._actions import (
    NUMBERS,
    SIDEWAYS,
    TURNS,
    UP_DOWN,
    Command,
    Input,
    Key,
    Motion,
    PointerInput,
    Press,
    Release,
    Scroll,
    Typed,
)
from durak.ui.input._bindings import DEFAULT_KEYS, KEYS
from durak.ui.input._devices import Brand, Device, in_use
from durak.ui.input._filters import DOUBLE_CLICK_SECONDS, REACTION_SECONDS
from durak.ui.input._finger import SLIP
from durak.ui.input._gamepad import BUTTONS
from durak.ui.input._keymap import Keymap
from durak.ui.input._labels import (
    GAMEPAD_BUTTON_NAMES,
    button_name,
    button_sign,
    has_key,
    key_label,
    key_name,
    name_keys,
    with_key,
)
from durak.ui.input._meanings import MEANINGS, SECTIONS
from durak.ui.input._reader import InputReader
from durak.ui.input._text_input import TextInput

__all__ = [
    "BUTTONS",
    "DEFAULT_KEYS",
    "DOUBLE_CLICK_SECONDS",
    "GAMEPAD_BUTTON_NAMES",
    "KEYS",
    "MEANINGS",
    "NUMBERS",
    "REACTION_SECONDS",
    "SECTIONS",
    "SIDEWAYS",
    "SLIP",
    "TURNS",
    "UP_DOWN",
    "Brand",
    "Command",
    "Device",
    "Input",
    "InputReader",
    "Key",
    "Keymap",
    "Motion",
    "PointerInput",
    "Press",
    "Release",
    "Scroll",
    "TextInput",
    "Typed",
    "button_name",
    "button_sign",
    "has_key",
    "in_use",
    "key_label",
    "key_name",
    "name_keys",
    "with_key",
]
