"""The keys of each command. The key sheet and the badges on buttons read this table too."""

from collections.abc import Collection

import pygame

from durak.text import N_, _
from durak.ui.input._actions import NUMBERS, Command

# Where commands share a key, it means the one that the screen offers, or else the one that is listed first.
DEFAULT_KEYS: dict[Command, tuple[str, ...]] = {
    Command.LEFT: ("←",),
    Command.RIGHT: ("→",),
    Command.UP: ("↑",),
    Command.DOWN: ("↓",),
    Command.CONFIRM: ("Enter",),
    Command.SELECT: (N_("Space"),),
    Command.BACK: ("Esc",),
    Command.NEXT_CONTROL: ("Tab",),
    Command.PREVIOUS_CONTROL: ("Shift+Tab",),
    Command.PAGE_UP: ("PgUp",),
    Command.PAGE_DOWN: ("PgDn",),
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
    Command.CHANGE_SEAT: ("S",),
}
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
    **{pygame.K_F1 + number: f"F{number + 1}" for number in range(12)},
}


def key_labels(command: Command) -> list[str]:
    """The names of a command's keys, in the player's language."""
    return [_(key) for key in DEFAULT_KEYS[command]]


def key_label(command: Command) -> str:
    """The name of a command's first key, for a badge or a tip."""
    return key_labels(command)[0]


def command_for(event: pygame.Event, offered: Collection[Command]) -> Command:
    """The command that a pressed key stands for, on a screen that offers these commands."""
    for name in _names(event):
        if commands := [command for command, keys in DEFAULT_KEYS.items() if name in keys]:
            return next((command for command in commands if command in offered), commands[0])
    return Command.OTHER_KEY


def _names(event: pygame.Event) -> list[str]:
    """A key's name with its modifier, and then without. A letter with Ctrl, Cmd or Alt is never the plain letter."""
    name = _KEY_NAMES.get(event.key) or _character(event)
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # first, since Windows sends AltGr as Ctrl with Alt
        modifier = "Alt"
    elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        modifier = "Ctrl"
    else:
        return [f"Shift+{name}", name] if event.mod & pygame.KMOD_SHIFT else [name]
    return [f"{modifier}+{name}", name] if event.key in _KEY_NAMES else [f"{modifier}+{name}"]


def _character(event: pygame.Event) -> str:
    """A key's digit or Latin letter. Under a Cyrillic layout it is the letter in that place on an English keyboard."""
    if pygame.K_a <= event.key <= pygame.K_z or pygame.K_0 <= event.key <= pygame.K_9:
        return chr(event.key).upper()
    scancode = getattr(event, "scancode", 0)
    if not 0x20 < event.key < 0x7F and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("A") + scancode - pygame.KSCAN_A)
    return ""
