"""Changing keys and a gamepad's buttons on the key sheet."""

import random
import re

import pygame
import pytest

from build_scripts.make_locale import forms, po_files, translations
from durak.storage.players import add_player
from durak.storage.profile import Profile
from durak.ui import routes
from durak.ui.input import BUTTONS, KEYS, MEANINGS, Command, Device, key_label
from durak.ui.screens.keys.key_sheet import KeySheet
from tests.ui.driver import record

DEFENCE = record(["7C 9H", "8H 8D"], "", ["1 attack 8H"], attacker=1)
FIXED_KEY = re.compile(r"\b(Enter|Esc|Tab|Ctrl|F\d+|Arrows|the arrows)\b|\bSpace \w|\b[Pp]ress [A-Z]\b|\([A-Z]\)")


def ask(game, command, tab="keyboard"):
    game.app.go(routes.key_sheet(game.app))
    game.push("tab", tab)
    game.push(f"key:{command}")


def test_a_new_key_replaces_the_old_one_in_play_and_in_tips(game):
    ask(game, "take")
    game.key(pygame.K_LCTRL, pygame.KMOD_LCTRL)
    game.key(pygame.K_j, pygame.KMOD_LCTRL)
    ask(game, "confirm")
    game.key(pygame.K_SEMICOLON)
    assert isinstance(game.screen, KeySheet)
    game.open(DEFENCE)
    game.key(pygame.K_t)
    assert (len(game.moves), "; plays it" in game.screen.table.status.tip) == (1, True)
    game.key(pygame.K_j, pygame.KMOD_LCTRL)
    assert game.moves[1] == "0 take"


def test_a_clash_is_explained_and_the_two_keys_can_be_swapped(game):
    ask(game, "take")
    game.key(pygame.K_d)
    assert game.screen.text == "D is already used for “Done: throw in no more”. That action would get T instead."
    assert game.app.settings.keys == {}
    game.push("confirm")
    assert game.app.settings.keys == {"take": "D", "done": "T"}


@pytest.mark.parametrize(
    ("key", "mod", "complaint"),
    [
        (pygame.K_1, 0, "1 has a fixed use. Choose another."),
        (pygame.K_z, pygame.KMOD_LCTRL, "Ctrl+Z is already used for “Undo”. Choose another."),
        (pygame.K_F4, pygame.KMOD_LALT, "That one cannot be used here. Esc cancels."),
        (pygame.K_q, pygame.KMOD_LGUI, "That one cannot be used here. Esc cancels."),
        (pygame.K_CAPSLOCK, 0, "That one cannot be used here. Esc cancels."),
    ],
)
def test_a_key_that_cannot_be_had_is_refused(game, key, mod, complaint):
    ask(game, "take")
    game.key(key, mod)
    assert game.screen.complaint == complaint
    game.key(pygame.K_ESCAPE)
    assert (type(game.screen), game.app.settings.keys) == (KeySheet, {})


def test_commands_of_different_screens_may_share_a_key(game):
    ask(game, "sort")
    game.key(pygame.K_e)  # a review's Export
    game.open(DEFENCE)
    game.key(pygame.K_e)
    assert game.app.settings.sort == "rank"


def test_letters_that_move_the_focus_are_still_typed(game):
    game.app.set(keys={"down": "J"})
    game.app.push(routes.edit_player(game.app))
    game.key(pygame.K_j)
    game.type("j")
    assert (game.screen.focus, game.widget("name").text) == ("name", "j")


def test_letters_that_move_the_focus_only_type_cards_in_the_editor(game):
    game.app.set(keys={"down": "S", "sort": "↓", "solution": "↓", "change_seat": "↓"})
    game.app.push(routes.editor(game.app))
    game.key(pygame.K_TAB)
    before = game.screen.focus
    game.key(pygame.K_s)
    assert (KEYS.first_key(Command.DOWN), game.screen.focus) == ("S", before)


def test_a_sign_keeps_its_meaning_under_a_cyrillic_layout(game):
    game.app.set(keys={"take": ";"})
    game.open(DEFENCE)
    game.key(ord("ж"), scancode=pygame.KSCAN_SEMICOLON)
    assert game.moves[1] == "0 take"


@pytest.mark.parametrize(
    ("kind", "bad"),
    [
        ("keys", {"confirm": ""}),
        ("keys", {"confirm": "Return"}),
        ("keys", {"confirm": "Alt+F4"}),
        ("keys", {"take": "Esc"}),
        ("keys", {"show_my_cards": "Enter"}),
        ("keys", {"take": "1", "done": "T"}),
        ("buttons", {"take": "A"}),
        ("buttons", {"show_my_cards": ""}),
        ("buttons", {"next_control": "RS↑"}),
    ],
)
def test_stored_keys_that_could_not_be_chosen_are_ignored(game, kind, bad):
    keymap, good = (KEYS, {"sort": "J"}) if kind == "keys" else (BUTTONS, {"sort": "LT", "hint": ""})
    game.app.set(**{kind: bad | good})
    assert keymap.changes == good


@pytest.mark.parametrize(("keymap", "kind"), [(KEYS, "keys"), (BUTTONS, "buttons")])
def test_whatever_can_be_chosen_is_loaded_again(game, keymap, kind):
    rng, commands = random.Random(1), [command for command in MEANINGS if keymap.can_change(command)]
    names = sorted({key for command in Command for key in keymap.usual_keys(command)} - {"RS↑", "RS↓", "LS+RS"})
    for _ in range(100):
        if swapped := keymap.swapped(rng.choice(commands), rng.choice(names)):
            game.app.input.rebind(**{"keys": {}, "buttons": {}, kind: swapped.changes})
            assert keymap.changes == swapped.changes
    assert len(keymap.changes) > 10


def test_a_gamepad_changes_its_own_buttons(game):
    game.pad("→")
    game.app.push(routes.key_sheet(game.app))
    game.screen.set_focus("key:sort")
    game.pad("A", "LT")
    assert game.screen.text == "[LT] is already used for “Hint”. That action would have none."
    game.pad("RB", "A")
    assert game.app.settings.buttons == {"sort": "LT", "hint": ""}
    game.open(DEFENCE)
    game.pad("LT")
    assert (game.app.settings.sort, game.widget("hint").tip) == ("rank", "Hint")


def test_keys_belong_to_one_player_and_can_be_reset(game):
    app, first = game.app, game.app.profile
    app.set(keys={"take": "J", "no_such_command": "D", "back": "T"})
    app.input.use(Device.KEYBOARD)
    app.switch_to(Profile(first.database, add_player(first.database, name="Other")), None)
    assert key_label(Command.TAKE) == "T"
    app.switch_to(Profile(first.database, first.player), None)
    assert [key_label(command) for command in (Command.TAKE, Command.BACK)] == ["J", "Esc"]
    app.go(routes.key_sheet(app))
    game.push("reset")
    game.push("confirm")
    assert (app.settings.keys, key_label(Command.TAKE)) == ({}, "T")


@pytest.mark.parametrize("keymap", [KEYS, BUTTONS])
def test_no_usual_key_means_two_things_on_one_screen(keymap):
    shared = {
        (first.name, second.name)
        for first in MEANINGS
        for second in MEANINGS
        if first.value < second.value
        and not {first, second} & {*keymap.borrowing}  # tests/ui/speech/test_gamepad.py has their rule
        and MEANINGS[first].where & MEANINGS[second].where
        and set(keymap.usual_keys(first)) & set(keymap.usual_keys(second))
    }
    assert shared <= {("CALL_CHEAT", "TRY_AGAIN")}  # where there is cheating, Try again has no key


def test_no_sentence_names_a_fixed_key():
    sentences = (form for message in translations(po_files()["ru"]).values() for form in forms(message.id))
    assert [sentence for sentence in sentences if FIXED_KEY.search(sentence)] == []
