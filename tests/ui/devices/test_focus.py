"""Getting about the menus and the table's buttons with a gamepad."""

import ast
import re
from pathlib import Path

import pytest
from pygame import FRect

import durak
from durak.ui import routes
from durak.ui.input import Brand, Command, Device, button_sign, in_use, key_label
from durak.ui.screens.game.pause import Pause
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Button
from durak.ui.toolkit.widgets.signs import Sign
from tests.ui.devices.test_gamepad import LEAD, go_to, hand

MOUSE_WORDS = re.compile(r"(?i)\bclick|\bpoint at|\bhover")


def show(game, route):
    game.app.push(route(game.app))
    game.step()
    return game.screen


def test_the_focus_stops_on_a_locked_place_and_shows_what_opens_it(game):
    career = show(game, routes.career)
    go_to(game, "courtyard")
    game.pad("→", "A")
    assert game.screen is career
    assert (career.explained().name, career.explained().tip[:10]) == ("dacha", "Opens when")


def test_the_focus_stops_on_a_locked_rule_and_cannot_change_it(game):
    show(game, routes.house_rules)
    go_to(game, "preset:prostoy")
    game.pad("A", *["RT"] * 5, "→", "↓")
    before = game.app.settings.setup
    game.pad("A")
    assert (game.screen.focused.name, game.screen.focused.enabled) == ("early_throw_in", False)
    assert game.app.settings.setup == before


def test_right_goes_from_each_bookmark_to_its_first_rule(game):
    page = show(game, routes.house_rules)
    for _ in page.sections.labels:
        game.pad("→")
        assert page.focused.rect.top == min(stop.rect.top for stop in page.stops() if stop.clip)
        game.pad("RT")
    assert page.sections.value == next(iter(page.sections.labels))


def test_left_leaves_a_switch_as_it_is(game):
    page = show(game, routes.house_rules)
    before = game.app.settings.setup
    game.pad("LT", "→")
    assert page.focus == "draws"
    game.pad("←")
    assert (page.focus, game.app.settings.setup) == ("group", before)


@pytest.mark.parametrize("route", [routes.settings, routes.statistics, routes.how_to_play, routes.puzzles])
def test_the_triggers_turn_the_sections_wherever_the_focus_is(game, route):
    page = show(game, route)
    first = page.sections.value
    go_to(game, "back")
    game.pad("RT")
    assert page.sections.value != first
    game.pad("LT")
    assert page.sections.value == first


def test_a_trigger_presses_no_button_where_there_are_no_sections(game):
    menu = game.screen
    game.pad("RT", "LT")
    assert game.screen is menu


def test_the_triggers_go_through_the_editors_places_and_x_takes_a_card_back(game):
    editing = show(game, routes.editor).editing
    game.pad("A", "→", "A")
    place, cards = editing.place, set(editing.draft.places)
    game.pad("RT")
    assert editing.place != place
    game.pad("LT", "X")
    assert editing.place == place
    assert [str(card) for card in cards - set(editing.draft.places)] == ["7C"]


def test_down_shows_every_line_between_two_controls(game):
    class Long(Page):
        def title(self):
            return "Long"

        def fill(self):
            for name in ("first", "second"):
                self.put(Button(name, self.space(40, 900), name, print))

        def buttons(self):
            self.button("last", "OK", print)

    page = show(game, Long)
    for arrow, expected in (("↓", ["first", "second", "last"]), ("↑", ["last", "second", "first", "back"])):
        visited = [page.focus]
        for _ in range(40):
            before = page.scroll
            game.pad(arrow)
            assert abs(page.scroll - before) < page.viewport.h / 2
            visited.append(page.focus)
        assert list(dict.fromkeys(visited)) == expected
        assert page.scroll == pytest.approx(page.most_scroll if arrow == "↓" else 0)


def test_no_arrow_lets_the_press_for_a_phrase_play_a_card(game):
    game.open(LEAD)
    go_to(game, "talk")
    game.pad("A", "→", "↓", "←")
    assert game.screen.focus == "say:2"
    game.pad("A")
    assert len(hand(game)) == 6


def test_b_goes_from_a_button_to_the_cards_and_only_then_to_the_menu(game):
    game.open(LEAD)
    table = game.screen
    go_to(game, "sort")
    game.pad("B")
    assert (game.screen, table.focus) == (table, "")
    game.pad("B")
    assert isinstance(game.screen, Pause)


@pytest.mark.parametrize("brand", Brand)
def test_a_sentence_shows_the_signs_of_its_buttons(game, monkeypatch, brand):
    drawn = []
    monkeypatch.setattr(in_use, "device", Device.GAMEPAD)
    monkeypatch.setattr(in_use, "brand", brand)
    game.app.draw()
    monkeypatch.setattr(Sign, "draw", lambda sign, *_place: drawn.append(sign.text))
    names = map(key_label, (Command.CONFIRM, Command.SELECT, Command.UNDO))
    game.app.canvas.text(f"[Anna]: {', '.join(names)}", FRect(0, 0, 400, 30))
    assert drawn == [button_sign(button) for button in ("A", "RT", "View")]


def test_only_a_sentence_for_the_mouse_says_click():
    """The table's tips have one for the mouse and one for a finger, in that order."""
    sentences, for_mouse = set(), set()
    for path in Path(durak.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if not MOUSE_WORDS.search(source):
            continue
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        named = [(call.func.id, call) for call in calls if isinstance(call.func, ast.Name)]
        for_mouse |= {ast.unparse(call.args[0]) for name, call in named if name == "_pointing"}
        sentences |= {ast.unparse(call) for name, call in named if name in ("_", "N_", "ngettext", "pgettext")}
    assert set(filter(MOUSE_WORDS.search, sentences)) == for_mouse
