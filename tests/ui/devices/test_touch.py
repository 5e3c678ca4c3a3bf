"""Playing with a finger alone. SDL has no virtual touch screen, so the events are posted."""

import os
import re

import pygame
import pytest
from pygame import Vector2

from durak.engine import Card
from durak.ui import routes
from durak.ui.input import Device
from durak.ui.screens.keys.keyboard import Keyboard
from durak.ui.screens.menu.settings import SettingsScreen
from tests.ui.devices.test_reach import SMALLEST_TARGET
from tests.ui.driver import record
from tests.ui.friends_tour import HANDS, PEOPLE
from tests.ui.screens.review.test_review import random_game

PAIR = record(["7C 7D 9H", "8H 8D 9D"])
LONG = 0.6


@pytest.fixture
def settings(game):
    game.app.push(routes.settings(game.app))
    game.step()
    return game.screen


def test_a_tap_plays_a_card_even_if_the_finger_slips(game):
    game.open(PAIR)
    game.swipe(game.at("9H"), game.at("9H") + Vector2(9, 0))
    assert game.moves == ["0 attack 9H"]


def test_a_card_is_dragged_to_the_table(game):
    game.open(PAIR)
    game.swipe(game.at("9H"), game.screen.table.layout.field.center)
    assert game.moves == ["0 attack 9H"]


def test_a_long_press_selects_and_offers_the_pair(game):
    game.open(PAIR)
    game.tap(game.at("7C"), LONG)
    assert (game.moves, game.screen.table._selection.selected) == ([], [Card.parse("7C")])
    game.tap(game.screen.table._scene.highlights.offers[0].rect.center)
    assert len(game.screen.session.game.moves[0].cards) == 2


def test_a_card_that_has_been_held_can_still_be_dragged(game):
    game.open(PAIR)
    game.finger(pygame.MOUSEBUTTONDOWN, game.at("9H"))
    game.wait(LONG)
    game.finger(pygame.MOUSEBUTTONUP, game.screen.table.layout.field.center)
    game.step()
    assert game.moves == ["0 attack 9H"]


def test_in_a_crowded_hand_the_first_tap_only_raises_a_card(game):
    cards = " ".join(rank + suit for suit in "CDH" for rank in "6789TJQ")
    game.open(record([cards, "AC AD"]))
    game.tap(game.at("8D"))
    game.tap(game.at("9D"))
    assert (game.moves, list(game.screen.table._scene.highlights.lifted)) == ([], [Card.parse("9D")])
    game.tap(game.at("9D"))
    assert game.moves == ["0 attack 9D"]


def test_a_second_finger_does_no_harm(game):
    game.open(PAIR)
    game.finger(pygame.MOUSEBUTTONDOWN, game.at("9H"))
    x, y = game.at("7C")
    for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
        game.post(kind, touch_id=1, finger_id=2, x=x / 960, y=y / 600)
    game.step()
    assert game.screen.table.holding
    game.finger(pygame.MOUSEBUTTONUP, game.at("9H"))
    game.step()
    assert game.moves == ["0 attack 9H"]


def test_a_long_press_explains_a_button_without_pressing_it(game):
    game.open(PAIR)
    game.tap(game.widget("sort").rect.center, LONG)
    assert (game.app.settings.sort, game.screen.explained().tip) == ("suit", "Sort by rank")
    game.tap(game.widget("sort").rect.center)
    assert (game.app.settings.sort, game.screen.explained()) == ("rank", None)


def test_a_slow_tap_presses_a_button_that_has_no_tip(game):
    game.open(record(["7C 9H", "8H 8D"], "", ["1 attack 8H"], attacker=1))
    game.tap(game.widget("take").rect.center, LONG)
    assert game.moves[1] == "0 take"


def test_a_tap_explains_what_is_only_there_to_be_read_or_is_switched_off(game):
    game.open(PAIR)
    game.tap(game.widget("undo").rect.center)
    assert game.screen.explained().name == "undo"
    game.app.go(routes.ranked(game.app))
    game.step()
    person = next(widget for widget in game.screen.widgets if widget.name.startswith("person:"))
    game.tap(person.rect.center)
    assert game.screen.explained().tip == person.tip


def test_the_phrases_open_at_a_tap_stay_open_and_leave_the_trumps_in_sight(game):
    game.app.go(routes.new_game(game.app))
    game.until_asked()
    game.tap(game.widget("talk").rect.center)
    game.wait(1)
    layout = game.screen.table.layout
    assert not game.widget("phrases").rect.collidelistall(
        [layout.below_talon, layout.spots[game.screen.view.face_up].rect]
    )
    game.tap(game.widget("talk").rect.center)
    assert not game.screen.control("say:1")


def test_a_drag_scrolls_a_page_and_presses_nothing(game, settings):
    start = Vector2(game.widget("trumps_apart").rect.center)
    game.swipe(start, start - (0, 90))
    game.wait(0.5)
    assert (round(settings.scroll), game.app.settings.trumps_apart) == (90, True)
    game.tap(game.widget("trumps_apart").rect.center)
    assert (round(settings.scroll), game.app.settings.trumps_apart) == (90, False)


def test_the_mouse_drags_a_page_too(game, settings):
    """Some systems, such as the Steam Deck's, can pass a finger on as a plain mouse."""
    start = Vector2(settings.viewport.center) - (200, 0)
    game.press(start)
    game.hover(start - (0, 60))
    assert round(settings.scroll) == 60


def test_a_flick_glides_on_until_a_tap_stops_it(game):
    game.app.push(routes.key_sheet(game.app))
    game.step()
    page, start = game.screen, Vector2(game.screen.viewport.center)
    game.swipe(start, start - (0, 100), flick=True)
    game.wait(0.1)
    game.tap(start - (100, 0))
    stopped_at = page.scroll
    game.wait(0.5)
    assert game.screen is page
    assert 130 < stopped_at == page.scroll < page.most_scroll


def test_a_finger_that_lands_on_a_slider_scrolls_or_slides_by_its_direction(game):
    class Longer(SettingsScreen):
        def fill(self):
            super().fill()
            self.space(600)

    game.app.push(Longer(game.app))
    game.push("tab", "sound")
    start = Vector2(game.widget("volume").rect.midleft) + Vector2(40, 0)
    game.swipe(start, start - (0, 30))
    assert (game.app.settings.volume, game.screen.scroll > 0) == (70, True)
    start = Vector2(game.widget("volume").rect.midleft) + Vector2(40, 0)
    game.swipe(start, start + Vector2(400, 0))
    assert game.app.settings.volume == 100


def test_a_drag_scrolls_the_reviews_moves_and_a_tap_goes_to_one(game):
    game.app.input.use(Device.FINGER)
    game.app.push(routes.review(game.app, random_game("podkidnoy", 3)))
    game.step()
    moves, made = game.widget("moves"), game.screen.board.made
    game.swipe(moves.rect.center, Vector2(moves.rect.center) - (0, 3.5 * moves.row_height))
    assert (game.widget("moves").rows[0], game.screen.board.made) == (moves.rows[3], made)
    game.tap(moves.rect.center)
    assert game.screen.board.made > made


def test_the_reviews_moves_are_as_tall_as_a_finger_needs(game):
    game.app.push(routes.review(game.app, random_game("podkidnoy", 3)))
    game.step()
    game.tap(game.widget("right").rect.center)
    assert game.widget("moves").row_height >= SMALLEST_TARGET


def test_a_tap_on_the_stars_opens_a_list_of_levels(game):
    game.app.push(routes.next_game(game.app))
    game.step()
    before = game.app.settings.setup.opponents()
    game.tap(game.widget("level:0").segments()["master"].center)
    assert game.app.settings.setup.opponents() == before
    game.tap(game.widget("level:expert").rect.center)
    assert game.widget("level:0").value == "expert"


@pytest.mark.parametrize("seats", [2, 4])
def test_a_notice_leaves_the_curtain_in_sight(game, seats):
    game.open(record(HANDS[:seats], extras={"people": PEOPLE[:seats]}, deck=52))
    game.step()
    assert game.widget("lift").enabled
    assert not game.screen.notice_place.colliderect(game.widget("lift").rect.union(game.screen.table._curtain.rect))


def test_a_tap_that_just_misses_a_small_control_finds_it(game, settings):
    game.tap(Vector2(game.widget("trumps_apart").rect.midtop) - (0, 5))
    assert not game.app.settings.trumps_apart


def test_text_input_is_on_only_while_a_field_has_the_focus(window, monkeypatch):
    calls = []
    monkeypatch.setenv("SDL_ENABLE_SCREEN_KEYBOARD", "")
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append(os.environ["SDL_ENABLE_SCREEN_KEYBOARD"]))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    game = window(window=(960, 600))
    game.tap((3, 3))
    game.app.push(routes.edit_player(game.app))
    game.wait(0.3)
    place = game.app.canvas.pixels(game.widget("name").rect)
    game.pad("RT")  # with a gamepad the system's keyboard must not open over the game's own
    game.pad("B")
    assert calls == ["stop", "1", place, "stop", "0", place, "stop"]


def test_a_tap_on_a_field_that_has_the_focus_opens_the_games_keyboard(game):
    game.app.push(routes.edit_player(game.app))
    game.step()
    game.tap(game.widget("portrait:curls").rect.center)
    game.tap(game.widget("name").rect.center)
    assert game.screen.focus == "name"
    game.tap(game.widget("name").rect.center)
    assert isinstance(game.screen, Keyboard)
    for name in ("letter:2:0", "letter:3:5", "letter:3:5", "finish_typing"):
        game.tap(game.widget(name).rect.center)
    assert game.widget("name").text == "Ann"


@pytest.mark.parametrize(
    ("device", "keys"), [(Device.MOUSE, ["F11", "F8"]), (Device.GAMEPAD, ["[LS] + [RS]"]), (Device.FINGER, [])]
)
def test_the_settings_name_only_keys_of_the_device_in_use(game, device, keys):
    game.app.input.use(device)
    game.app.go(routes.settings(game.app))
    texts = []
    for tab in ("screen", "sound"):
        game.screen._show_tab(tab)
        game.screen.refresh()
        game.step()
        texts += [getattr(widget, "text", "") for widget in game.screen.widgets]
    assert re.findall(r"(F\d+|\[.+]) switches it too", "\n".join(texts)) == keys
