"""One gesture makes one move, and a deliberate next one is never lost."""

from functools import partial

import pygame
import pytest
from pygame import FRect, Vector2

from durak.ui.screens.game.pause import Pause
from durak.ui.toolkit.screen import Screen
from durak.ui.toolkit.widgets import Button, TextField
from tests.ui.driver import record

THREE_SEVENS = record(["9H TH JH 9D TD AS", "7H 7D 7C KC QC AC"], "6C 6D QS", ["1 attack 7H 7D 7C"], 1)
ALL_BEATEN = record(["8H 8D AC AS KD AD", "9H 7D 7C JC QC TD"], "6C 6D 6H 7H QS", ["0 attack 8H", "1 beat 8H 9H"])
TAKEN = record(["7H 7D 7C 7S", "6H 6D 6C 8C 9C"], "", ["0 attack 7H", "1 take"])
SPOT = FRect(100, 100, 200, 50)
TICK = 0.05


class OneButton(Screen):
    """Its button has the first of `names`; a click on it goes on to the next."""

    def __init__(self, app, *names):
        super().__init__(app)
        self.names, self.clicked = list(names), []

    def build(self):
        self.add(Button(self.names[0], SPOT, "", lambda: self.clicked.append(self.names.pop(0))))


def show(game, *names):
    game.app.push(screen := OneButton(game.app, *names))
    game.wait(1)
    return screen


def beat_a_seven(game):
    """Returns a point of the card that was played, where another card that can beat has come to lie."""
    game.open(THREE_SEVENS)
    point = game.at("TD") + Vector2(40, 30)
    game.click(point)
    assert game.moves[1:] == ["0 beat 7D TD"]
    return point


@pytest.mark.parametrize("animation", ["none", "normal"])
@pytest.mark.parametrize("gap", [0.1, 0.4, 0.5])
def test_a_slow_double_click_spares_the_card_that_slid_under_the_pointer(window, animation, gap):
    game = window(animation=animation)
    point = beat_a_seven(game)
    game.wait(gap, TICK)
    game.click(point + Vector2(2, -2))
    assert len(game.moves) == 2


def test_a_later_click_on_the_same_spot_plays_the_next_card(game):
    point = beat_a_seven(game)
    game.wait(0.65, TICK)
    game.click(point)
    assert len(game.moves) == 3


def test_a_pointer_that_has_been_away_may_click_at_once(game):
    point = beat_a_seven(game)
    game.hover(point + Vector2(30, 0))
    game.click(point)
    assert len(game.moves) == 3


def test_a_second_press_that_becomes_a_drag_counts(game):
    point = beat_a_seven(game)
    game.press(point)
    game.step()
    game.hover(point - Vector2(0, 80))
    assert game.screen.table._gestures.dragging


@pytest.mark.parametrize("gap", [0.4, 0.5, 0.6, 0.7, 0.8])
def test_two_clicks_on_done_do_not_take_the_next_lead(window, gap):
    game = window(animation="none", pace="fast")
    game.open(ALL_BEATEN)
    point = game.widget("done").rect.center
    game.click(point)
    game.wait(gap, TICK)
    game.click(point)
    assert "0 take" not in game.moves


def test_a_button_in_place_of_the_clicked_one_is_spared(game):
    screen = show(game, "save", "delete", "gone")
    game.click(SPOT.center)
    game.wait(0.5, TICK)
    game.click(SPOT.center)
    assert screen.clicked == ["save"]


@pytest.mark.parametrize(("seen_for", "clicked"), [(0.2, ["done"]), (0.45, ["done", "take"])])
def test_a_button_that_appears_late_is_spared_until_it_can_have_been_seen(game, seen_for, clicked):
    screen = show(game, "done", "done", "gone")
    game.click(SPOT.center)
    game.wait(2)
    screen.names[0] = "take"
    screen.refresh()
    game.wait(seen_for, TICK)
    game.click(SPOT.center)
    assert screen.clicked == clicked


def test_a_button_that_stays_takes_every_click(game):
    screen = show(game, *["more"] * 5)
    for _ in range(4):
        game.click(SPOT.center)
    assert len(screen.clicked) == 4


def test_a_new_screen_is_spared_even_with_the_same_button(game):
    show(game, "next", "next")
    game.click(SPOT.center)
    game.app.push(following := OneButton(game.app, "next", "next"))
    game.wait(0.5, TICK)
    game.click(SPOT.center)
    assert following.clicked == []


@pytest.mark.parametrize(("between", "moves"), [(None, 3), (pygame.K_RIGHT, 4)])
def test_enter_twice_plays_one_card_unless_another_was_chosen(window, between, moves):
    game = window(animation="none")
    game.open(TAKEN)
    game.key(pygame.K_RETURN)
    game.wait(0.45, TICK)
    if between:
        game.key(between)
    game.key(pygame.K_RETURN)
    assert len(game.moves) == moves


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, pygame.KMOD_MODE])
def test_a_letter_with_a_command_key_is_no_shortcut(game, mod):
    game.open(record(["6S 9H", "8H 7D"], "7C QS", ["1 attack 8H"], 1, trump_swap=True, cheating=True))
    table, settings = game.screen, game.app.settings
    for key in range(pygame.K_a, pygame.K_z + 1):
        game.key(key, mod)
    assert (game.screen, game.app.settings, game.moves) == (table, settings, ["1 attack 8H"])
    assert "hint" not in table.session.details.assists
    assert not (table.table._selection.cheating or table.table.reporting)
    game.key(pygame.K_w, pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT)
    assert game.moves[1:] == ["0 swap"]
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, Pause)


class OneField(Screen):
    text = ""

    def build(self):
        self.focus = self.add(TextField("line", SPOT, self.text, partial(setattr, self, "text"), limit=20)).name


@pytest.mark.parametrize(
    ("mod", "text"),
    [(pygame.KMOD_LCTRL, "pasted"), (pygame.KMOD_LGUI, "pasted"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "")],
    ids=["Ctrl", "Cmd", "AltGr as Windows sends it"],
)
def test_v_pastes_with_a_command_key_but_not_with_altgr(game, monkeypatch, mod, text):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "pasted")
    game.app.push(OneField(game.app))
    game.key(pygame.K_v, mod)
    game.type("@")
    assert game.screen.text == text + "@"
