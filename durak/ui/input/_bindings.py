"""The usual keys of each command, and the names of keys."""

import re
from string import ascii_uppercase

import pygame

from durak.ui.input._actions import NUMBERS, Command
from durak.ui.input._keymap import Keymap

DEFAULT_KEYS: dict[Command, tuple[str, ...]] = {
    Command.LEFT: ("←",),
    Command.RIGHT: ("→",),
    Command.UP: ("↑",),
    Command.DOWN: ("↓",),
    Command.CONFIRM: ("Enter",),
    Command.SELECT: ("Space",),
    Command.BACK: ("Esc",),
    Command.NEXT_CONTROL: ("Tab",),
    Command.PREVIOUS_CONTROL: ("Shift+Tab",),
    Command.PAGE_UP: ("PgUp",),
    Command.PAGE_DOWN: ("PgDn",),
    Command.PREVIOUS_SECTION: ("Ctrl+PgUp",),
    Command.NEXT_SECTION: ("Ctrl+PgDn",),
    Command.FIRST: ("Home",),
    Command.LAST: ("End",),
    Command.ERASE: ("Backspace",),
    Command.ERASE_ALL: ("Ctrl+Backspace",),
    Command.PASTE: ("Ctrl+V",),
    Command.FULL_SCREEN: ("F11", "Alt+Enter"),
    Command.SAVE: ("F5", "Ctrl+S"),
    **{command: (str(number),) for number, command in enumerate(NUMBERS, 1)},
    Command.TAKE: ("T",),
    Command.DONE: ("D",),
    Command.SWAP: ("W",),
    Command.CHEAT: ("F",),
    Command.CALL_CHEAT: ("R",),
    Command.UNDO: ("U", "Ctrl+Z"),
    Command.REDO: ("I", "Ctrl+Y"),
    Command.HINT: ("H",),
    Command.MOVE_CARD_LEFT: ("Shift+←",),
    Command.MOVE_CARD_RIGHT: ("Shift+→",),
    Command.SHOW_MY_CARDS: ("M",),  # a key that does nothing to a hand, or the last person could press it for theirs
    Command.SORT: ("S",),
    Command.MOVE_LIST: ("L",),
    Command.LAST_BOUT: ("V",),
    Command.CARD_COUNTER: ("C",),
    Command.STOP_WAITING: ("K",),
    Command.OPEN_HANDS: ("O",),
    Command.TALK: ("Y",),
    Command.SPEECH: ("F8",),
    Command.SAY_KEYS: ("F1",),
    Command.SAY_HAND: ("F2",),
    Command.SAY_TABLE: ("F3",),
    Command.SAY_TRUMPS: ("F4",),
    Command.SAY_COUNTS: ("F6",),
    Command.SAY_AGAIN: ("F9",),
    Command.READ_SCREEN: ("F7",),
    Command.READ_NEXT: ("Ctrl+↓",),
    Command.READ_PREVIOUS: ("Ctrl+↑",),
    Command.SOLUTION: ("S",),
    Command.TRY_AGAIN: ("R",),
    Command.NEXT_PUZZLE: ("N",),
    Command.NEXT_MISTAKE: ("N",),
    Command.ALL_HANDS: ("H",),
    Command.ALL_MOVES: ("M",),
    Command.TALON: ("K",),
    Command.EXPORT: ("E",),
    Command.BEST_LINE: ("W",),
    Command.REFUTATION: ("R",),
    Command.BACK_TO_GAME: ("G",),
    Command.NEXT_VARIATION: ("V",),
    Command.DELETE_VARIATION: ("X",),
    Command.CHANGE_SEAT: ("S",),
}
KEYS = Keymap(DEFAULT_KEYS, fixed=(Command.BACK,))
MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_KEY_NAMES = {
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_INSERT: "Ins",
    pygame.K_DELETE: "Del",
    **{pygame.K_F1 + number: f"F{number + 1}" for number in range(12)},
    **{pygame.K_KP_1 + number: f"Num {(number + 1) % 10}" for number in range(10)},
}
# By scancode, the letters and signs of an English keyboard.
_ENGLISH = {
    **dict(enumerate(ascii_uppercase, pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
_NOT_LATIN = range(0x370, 0x10000)
# These close, hide or leave the window; Ctrl stands for a Mac's Cmd too.
_SYSTEM_KEYS = ("Alt+F4", "Alt+Tab", "Alt+Space", "Ctrl+Tab", "Ctrl+Space", "Ctrl+Q", "Ctrl+W", "Ctrl+H", "Ctrl+M")


def is_key(name: str) -> bool:
    """Whether a command can have this key."""
    plain = re.sub(r"^(Shift|Ctrl|Alt)\+", "", name)
    is_character = len(plain) == 1 and "!" <= plain <= "~" and not plain.islower()
    return name not in _SYSTEM_KEYS and (is_character or plain in _KEY_NAMES.values())


def names_of(event: pygame.Event) -> list[str]:
    """A key's name with its modifier, and then without. A letter with Ctrl, Cmd or Alt is never the plain letter."""
    if not (name := _KEY_NAMES.get(event.key) or _character(event)):
        return []
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # first, since Windows sends AltGr as Ctrl with Alt
        modifier = "Alt"
    elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        modifier = "Ctrl"
    else:
        return [f"Shift+{name}", name] if event.mod & pygame.KMOD_SHIFT else [name]
    if f"{modifier}+{name}" in _SYSTEM_KEYS:
        return []
    return [f"{modifier}+{name}", name] if event.key in _KEY_NAMES else [f"{modifier}+{name}"]


def _character(event: pygame.Event) -> str:
    """A key's digit, sign or Latin letter. Under a Cyrillic layout it is what an English keyboard has there."""
    if 0x20 < event.key < 0x7F:
        return chr(event.key).upper()
    english = _ENGLISH.get(getattr(event, "scancode", 0), "")
    return english if english.isalpha() or event.key in _NOT_LATIN else ""
