import pygame
import pytest

from durak.engine import Card
from durak.ui import routes
from durak.ui.gfx import art
from durak.ui.screens.game import memory
from durak.ui.screens.game.game import AID_IS_OFF, NO_AIDS
from durak.ui.toolkit.widgets import Label
from tests.ui.driver import record


@pytest.mark.parametrize(
    ("language", "name", "plate", "sentence"),
    [
        ("en", "", "You", "You attack with 7♥"),
        ("en", "Olya", "Olya", "Olya attacks with 7♥"),
        ("de", " ", "Du", "Du greifst mit 7♥ an"),
    ],
)
def test_the_move_list_calls_the_player_as_the_table_does(window, language, name, plate, sentence):
    game = window(language=language, name=name)
    game.open(record(["7H 8C", "8H 9C"], moves=["0 attack 7H", "1 beat 7H 8H"]))
    assert game.screen.table_config().nameplates[0].name == plate
    game.push("list")
    assert sentence in [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]


@pytest.mark.parametrize(
    ("talon", "rules", "sentence"),
    [
        ("9C TS 9H", {"hidden_trump": True}, "The top row is trumps, up to Joker(black), until the hidden trump"),
        ("", {"trump": "H"}, "The top row is trumps, up to Joker(red)."),
        ("9C", {"trump": None, "trumps": "none"}, "No trumps"),
    ],
)
def test_the_counter_has_a_cell_for_every_card_and_tells_the_trumps(window, monkeypatch, talon, rules, sentence):
    game, cells = window(counter=True), []
    game.open(record(["7H XB", "8H XR"], talon, jokers=True, **rules))
    game.push("counter")
    assert any(widget.text.startswith(sentence) for widget in game.screen.widgets if isinstance(widget, Label))
    monkeypatch.setattr(memory, "_paint_cell", lambda state, canvas, rect: cells.append((state, rect.center)))
    game.app.draw()
    assert len(set(cells)) == 38
    unseen = 2 + len(talon.split()) - ("hidden_trump" in rules)
    assert sum(state == "unseen" for state, _centre in set(cells)) == unseen


def test_the_counter_draws_a_held_red_joker_in_red(window):
    game, joker = window(counter=True), Card.parse("XR")
    game.open(record(["7H XR", "8H XB"], jokers=True))
    game.push("counter")
    red = art.joker_sign(joker, 28, art.card_colour(joker, four_colour=False))
    assert any(blit.image is red for blit in game.app.display.picture(game.app.screen))


@pytest.mark.parametrize("key", [pygame.K_c, pygame.K_h, pygame.K_u])
def test_the_key_of_an_aid_that_is_not_offered_says_why(window, key):
    game = window(counter=False, hints=False, undo=False)
    game.open(record(["7H 8C", "8H 9C"]))
    game.key(key)
    assert game.screen.table.status.text == AID_IS_OFF
    game.app.go(routes.ranked_game(game.app))
    game.wait(1)
    game.key(key)
    assert game.screen.table.status.text == NO_AIDS
