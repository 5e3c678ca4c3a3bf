"""Only durak/ui/input reads keys and buttons, and what it gives are named actions."""

import re
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

import durak.ui
from durak.ui.input import BUTTONS, DEFAULT_KEYS, Command, InputReader, key_label
from durak.ui.input._filters import REPEAT_DELAY
from tests.ui.driver import record

UI = Path(durak.ui.__file__).parent
RAW_INPUT = re.compile(
    r"\b(K_\w+|KMOD_\w+|KSCAN_\w+|KEY(DOWN|UP)|CONTROLLER(BUTTON|AXIS|_)\w+|FINGER[A-Z]+|MOUSE\w+|TEXTINPUT|BUTTON_\w+)\b|pygame\.(key|mouse)\b"
)
EVENTS = re.compile(r"pygame\.[Ee]vent\b|from pygame.* import .*\b[Ee]vent\b")


def files_with(pattern):
    sources = (path for path in UI.rglob("*.py") if path.parent.name != "input")
    return {path.relative_to(UI).as_posix() for path in sources if pattern.search(path.read_text(encoding="utf-8"))}


def test_no_screen_widget_or_table_reads_a_raw_key_or_event():
    assert files_with(RAW_INPUT) == {"self_test.py"}  # which makes clicks, as a player would
    running_frames = {"app.py", "dispatch/_dispatcher.py", "loop.py", "self_test.py", "upgrade.py", "window.py"}
    assert files_with(EVENTS) == running_frames


def test_every_command_has_a_key_or_a_button():
    assert {command for command in Command if not (command in DEFAULT_KEYS or BUTTONS.first_key(command))} == {
        Command.OTHER_KEY
    }


def reader_for(offered):
    asked = {"target_at": bool, "aim": bool, "offered_commands": lambda: offered, "is_typing": bool, "wants_key": bool}
    return InputReader(SimpleNamespace(**asked, questions=tuple))


def key_event(kind, key, mod=0):
    return pygame.Event(kind, key=key, mod=mod)


@pytest.mark.parametrize(
    ("key", "mod", "offered", "command"),
    [
        (pygame.K_s, 0, (), Command.SORT),
        (pygame.K_s, 0, (Command.SOLUTION,), Command.SOLUTION),
        (pygame.K_s, pygame.KMOD_LSHIFT, (), Command.SORT),
        (pygame.K_d, pygame.KMOD_LCTRL, (), Command.OTHER_KEY),
        (pygame.K_z, pygame.KMOD_LGUI, (), Command.UNDO),
        (pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_RALT, (), Command.OTHER_KEY),
        (pygame.K_TAB, pygame.KMOD_RSHIFT, (), Command.PREVIOUS_CONTROL),
        (pygame.K_KP_ENTER, pygame.KMOD_LALT, (), Command.FULL_SCREEN),
    ],
)
def test_a_key_means_the_command_that_the_screen_offers(key, mod, offered, command):
    reader = reader_for(offered)
    assert list(reader.read(key_event(pygame.KEYDOWN, key, mod), 0, 1)) == [command]


@pytest.mark.parametrize(("key", "repeated"), [(pygame.K_LEFT, [Command.LEFT]), (pygame.K_RETURN, [])])
def test_a_held_arrow_repeats_until_it_is_let_go_and_enter_never_does(key, repeated):
    reader = reader_for(())
    list(reader.read(key_event(pygame.KEYDOWN, key), 0, 1))
    assert (list(reader.due(REPEAT_DELAY / 2)), list(reader.due(REPEAT_DELAY))) == ([], repeated)
    list(reader.read(key_event(pygame.KEYUP, key), 1, 1))
    assert not list(reader.due(2))


def test_another_key_in_the_table_changes_both_the_key_and_its_badge(game, monkeypatch):
    monkeypatch.setitem(DEFAULT_KEYS, Command.TAKE, ("X",))
    game.open(record(["7H 9C", "8H 8D"], "6C 6S", ["1 attack 8H"], attacker=1))
    game.key(pygame.K_t)
    assert (len(game.moves), key_label(game.widget("take").command)) == (1, "X")
    game.key(pygame.K_x)
    assert game.moves[1] == "0 take"
