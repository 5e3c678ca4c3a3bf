"""Turns the mouse and the keyboard into named actions. Nothing else in the window reads their events."""

from durak.ui.input._actions import (
    NUMBERS,
    SIDEWAYS,
    UP_DOWN,
    Command,
    Input,
    Motion,
    PointerInput,
    Press,
    Release,
    Scroll,
    Typed,
)
from durak.ui.input._bindings import DEFAULT_KEYS, key_label, key_labels
from durak.ui.input._filters import DOUBLE_CLICK_SECONDS, REACTION_SECONDS
from durak.ui.input._reader import InputReader

__all__ = [
    "DEFAULT_KEYS",
    "DOUBLE_CLICK_SECONDS",
    "NUMBERS",
    "REACTION_SECONDS",
    "SIDEWAYS",
    "UP_DOWN",
    "Command",
    "Input",
    "InputReader",
    "Motion",
    "PointerInput",
    "Press",
    "Release",
    "Scroll",
    "Typed",
    "key_label",
    "key_labels",
]
