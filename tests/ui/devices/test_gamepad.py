"""Playing with a gamepad alone."""

import string
import sys
import time

import pygame
import pytest
from pygame._sdl2 import controller

from durak.engine import Card
from durak.ui import loop, routes
from durak.ui.dispatch import AWAKE_SECONDS
from durak.ui.input import Command, key_label
from durak.ui.input._filters import REPEAT_DELAY
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.keys.keyboard import CYRILLIC, LATIN, Keyboard
from tests.game_helpers import short_record
from tests.play.modes.test_challenge import NUMBERED
from tests.ui.devices.virtual_pad import VirtualPad
from tests.ui.driver import PAD_BUTTONS, record

SIDEWAYS, DOWNWARDS = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
LEAD = record(["6C 7C 8C 9C TC JC", "6D 7D 8D 9D TD JD"])
DEFENCE = record(["6C 7C 9H 6D TH 8D", "8H 7D 9D"], "", ["1 attack 8H"], attacker=1)


@pytest.fixture
def plug_in(game):
    if sys.platform != "linux":
        pytest.skip("ctypes finds SDL through pygame's module only on Linux")
    game.app.input.gamepads.start()
    pads = []

    def plug(*description):
        pads.append(VirtualPad(*description))
        game.step()
        game.step(1)
        return pads[-1]

    yield plug
    controller.quit()


def cursor(game):
    return str(game.screen.table._scene.highlights.cursor)


def hand(game):
    return [str(card) for card in game.screen.table.layout.hand]


def point_at(game, card):
    for _ in hand(game):
        if cursor(game) != card:
            game.pad("↓")
    assert cursor(game) == card


def go_to(game, name):
    game.screen.prepare()
    for _ in game.screen.widgets:
        if game.screen.focus != name:
            game.pad("RB")
    assert game.screen.focus == name


def spell(game, text):
    """Types on the game's own keyboard, with the D-pad and A."""
    for letter in text:
        if letter.lower() not in "".join(game.screen._rows):
            game.pad("RT")
        row = next(number for number, letters in enumerate(game.screen._rows) if letter.lower() in letters)
        column = game.screen._rows[row].index(letter.lower())
        here = [int(part) for part in game.screen.focus.split(":")[1:]]
        game.pad(*"↓" * (row - here[0]), *"↑" * (here[0] - row), *"→" * (column - here[1]), *"←" * (here[1] - column))
        game.pad(*["LT"] * (game.widget(game.screen.focus).text != letter), "A")


@pytest.mark.parametrize(
    ("description", "signs"),
    [
        ((0x045E, 0x02EA, "Xbox One Controller"), "[A] [X] [RT]"),
        ((0x28DE, 0x11FF, "Steam Virtual Gamepad"), "[A] [X] [RT]"),
        ((0x054C, 0x0CE6, "Wireless Controller"), "[×] [□] [R2]"),
        ((0x0F0D, 0x0001, "Hori PS4 pad"), "[×] [□] [R2]"),
        ((0x057E, 0x2009, "Pro Controller"), "[A] [X] [ZR]"),
    ],
)
def test_a_pad_that_sdl_reports_in_mid_game_shows_its_signs_and_plays(game, plug_in, description, signs):
    game.open(DEFENCE)
    pad = plug_in(*description)
    assert " ".join(map(key_label, (Command.CONFIRM, Command.TAKE, Command.SELECT))) == signs
    pad.set_button("X", down=True)
    game.step()
    assert game.moves[1] == "0 take"


def test_pulling_a_pad_out_ends_its_repeat_and_another_can_follow(game, plug_in):
    game.open(LEAD)
    pad = plug_in()
    pad.tilt(SIDEWAYS, 1)
    game.step()
    assert (cursor(game), game.app.input.waiting) == ("7C", True)
    pad.pull_out()
    game.wait(1)
    assert (cursor(game), key_label(Command.TAKE)) == ("7C", "T")
    assert game.app.display.toast.text == "The gamepad is disconnected."
    plug_in().set_button("→", down=True)
    game.step()
    assert cursor(game) == "8C"


def test_a_trembling_stick_does_not_wake_an_idle_window(game, plug_in):
    pad = plug_in()
    pad.tilt(SIDEWAYS, 0.2)
    assert loop.wait_for_events(game.app, time.perf_counter() + 0.03) == []
    pad.tilt(SIDEWAYS, 0.9)
    assert pygame.CONTROLLERAXISMOTION in [
        event.type for event in loop.wait_for_events(game.app, time.perf_counter() + 5)
    ]


def test_sdl_looks_for_pads_only_after_the_first_frame(game, monkeypatch):
    app, started_at = game.app, []
    monkeypatch.setattr(app.input.gamepads, "start", lambda: started_at.append(app.clock))
    app.clock, app.dirty = 0, False
    loop._look_for_gamepads(app)
    app.clock, app.dirty = 3, True
    loop._look_for_gamepads(app)
    assert started_at == [3]


def test_a_stick_has_a_dead_zone_takes_one_step_and_repeats_while_held(game):
    game.open(LEAD)
    for axis, share, card in (
        (SIDEWAYS, 0.4, "6C"),
        (SIDEWAYS, 0.7, "7C"),
        (SIDEWAYS, 0.45, "7C"),
        (SIDEWAYS, 0.7, "7C"),
        (DOWNWARDS, 0.7, "7C"),
    ):
        game.tilt(axis, share)
        game.step(0)
        assert cursor(game) == card
    game.step(REPEAT_DELAY + 0.01)
    game.tilt(SIDEWAYS, 0.1)
    game.wait(1)
    assert cursor(game) == "8C"


def test_the_right_stick_scrolls_a_page(game):
    game.app.push(routes.key_sheet(game.app))
    game.pad("RS↓", "RS↓")
    assert game.screen.scroll > 100


def test_the_screen_saver_waits_while_a_pad_is_in_use(game):
    game.pad("→")
    assert not pygame.display.get_allow_screensaver()
    game.step(AWAKE_SECONDS + 1)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("press", [lambda game: game.pad("→"), lambda game: game.key(pygame.K_RIGHT)])
def test_the_focus_skips_cards_that_cannot_be_played(game, press):
    game.open(DEFENCE)
    game.step()
    seen = [cursor(game)]
    for _ in range(3):
        press(game)
        seen.append(cursor(game))
    assert (set(seen), seen[:2]) == ({"9H", "TH"}, seen[2:])


def test_a_shaded_card_can_still_be_reached_and_moved(game):
    game.open(DEFENCE)
    point_at(game, "6C")
    before = hand(game).index("6C")
    game.pad("RS→")
    assert (hand(game).index("6C"), cursor(game)) == (before + 1, "6C")


def test_a_card_that_was_aimed_at_keeps_the_focus_when_the_turn_comes(game):
    game.open(record(["6C 9H TH", "8H"], "", attacker=1))
    game.screen.pacer.paused = True
    game.pad("→", "←")
    aimed = cursor(game)
    game.screen.pacer.paused = False
    game.until_asked()
    assert aimed == cursor(game) == "6C"


def test_a_cheat_reaches_every_card(game):
    game.open(record(["6C 9H 7C", "8H 7D 9D"], "", ["1 attack 8H"], attacker=1, cheating=True))
    go_to(game, "cheat")
    game.pad("A", "→")
    assert cursor(game) != "9H"
    false = cursor(game)
    game.pad("A")
    assert game.moves[1] == f"0 beat 8H {false}"


def test_a_cheat_is_called(game):
    game.open(record(["8H 7C 6C", "6D 7D"], "", ["0 attack 8H", "1 beat 8H 6D"], cheating=True))
    game.pad("RS", "A")
    assert game.moves[2] == "0 report 6D"


def test_several_cards_are_selected_and_led(game):
    game.open(record(["7C 7D 9H", "8H 8D 9D"]))
    for card in ("7C", "7D"):
        point_at(game, card)
        game.pad("RT")
    game.pad("A")
    assert set(game.screen.session.game.moves[0].cards) == {Card.parse("7C"), Card.parse("7D")}


def test_only_its_own_button_lifts_the_curtain(game):
    game.open(record(["7C 7D 9H", "8H 8D 9D"], extras={"people": ["Anna", "Ivan"]}))
    game.until(lambda: game.screen.control("lift"))
    game.pad("A", "RT", "X", "Y", "LT")
    go_to(game, "lift")
    game.pad("A")
    assert game.screen.table.covered
    game.pad("View")
    assert not game.screen.table.covered


def test_a_phrase_is_chosen_with_the_d_pad(game):
    game.app.go(routes.new_game(game.app))
    game.until_asked()
    go_to(game, "talk")
    game.pad("A", "↓", "↓", "↑")
    assert game.screen.focus == "say:2"
    phrase = game.widget("say:2").text
    game.pad("A")
    assert phrase in repr(game.screen.table._scene.effects.bubbles) + repr(game.screen.table._scene.effects.remark)


def test_a_whole_game_is_started_played_and_reviewed(window):
    game = window(pace="fast", animation="none")
    for name in ("play", "deal"):
        go_to(game, name)
        game.pad("A")
    while game.until_asked() or not isinstance(game.screen, ResultScreen):
        if hasattr(game.screen, "awaited"):
            plays = any(move.cards for move in game.screen.view.legal_moves)
            game.pad("A" if plays else "X" if game.screen.view.awaits_defence else "Y")
        else:
            game.pad("A")
    game.until_result()
    go_to(game, "review")
    game.pad("A", "→", "→")
    assert game.screen.board.made > 0


def test_a_name_is_typed_in_both_alphabets(game):
    game.app.push(routes.edit_player(game.app))
    game.pad("→", "←")
    go_to(game, "name")
    game.pad("A")
    assert isinstance(game.screen, Keyboard)
    spell(game, "Їжакx")
    game.pad("X", "Y")
    spell(game, "Müßig")
    game.pad("Menu")
    go_to(game, "confirm")
    game.pad("A")
    assert game.app.settings.name == "Їжак Müßig"


def test_the_keyboard_has_every_letter_of_the_four_languages_and_of_a_code():
    wanted = string.ascii_lowercase + string.digits + "-äöüßабвгдеёжзийклмнопрстуфхцчшщъыьэюяґєії'"
    assert set(wanted) <= set("".join(LATIN + CYRILLIC))


def test_a_code_is_pasted_or_typed(game):
    pygame.scrap.put_text(NUMBERED)
    game.app.push(routes.paste(game.app))
    invitation = type(game.screen)
    pygame.scrap.put_text("")
    game.app.go(routes.paste(game.app))
    game.pad("A")
    for letter in NUMBERED.lower():
        row = next(number for number, letters in enumerate(LATIN) if letter in letters)
        game.screen.set_focus(f"letter:{row}:{LATIN[row].index(letter)}")
        game.pad("A")
    assert [type(screen) for screen in game.app.screens[1:]] == [invitation]


def test_a_file_is_chosen(game, tmp_path):
    (tmp_path / "post").mkdir()
    (tmp_path / "post" / "game.json").write_bytes(short_record())
    game.app.push(routes.file_chooser(game.app))
    game.screen.enter(tmp_path)
    for name in ("entry:post", "entry:game.json"):
        go_to(game, name)
        game.pad("A")
    assert game.screen.session.game.hands


def test_a_card_is_thrown_in_early(game):
    game.open(record(["6C 7H KD", "7C QC", "8C 9C TC JC"], "", ["1 attack 7C"], 1, early_throw_in=True))
    game.pad("→", "A")
    assert game.moves[1] == "0 attack 7H"


def test_what_is_typed_for_a_question_is_handed_in(game):
    game.app.push(routes.games(game.app))
    go_to(game, "deal")
    game.pad("A", "A")
    spell(game, "42")
    game.pad("Menu")
    assert game.screen.session.details.deal == 42


def test_the_right_stick_cheats_and_talks_at_a_table(game):
    game.open(record(["6C 9H 7C", "8H 7D 9D"], "", ["1 attack 8H"], attacker=1, cheating=True))
    game.pad("RS↓")
    assert game.screen.focus == "say:1"
    game.pad("B", "RS↑", "→")
    false = cursor(game)
    game.pad("A")
    assert false != "9H" and game.moves[1] == f"0 beat 8H {false}"


def test_sorting_is_a_few_presses_away(game):
    game.open(DEFENCE)
    game.pad(*["RB"] * 3, "A")
    assert game.app.settings.sort == "rank"


def test_pressing_both_sticks_switches_speech(game):
    game.pad("LS", "RS")
    assert not game.app.settings.speech
    for sticks, on in ((("LS", "RS"), True), (("RS", "LS"), False)):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            for stick in sticks:
                game.post(kind, instance_id=0, button=PAD_BUTTONS[stick])
                game.step()
        assert game.app.settings.speech is on
