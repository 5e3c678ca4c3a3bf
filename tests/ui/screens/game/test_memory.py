import pygame
import pytest

from durak.engine import Card, Move
from durak.ui import routes
from durak.ui.gfx import art
from durak.ui.screens.game import counter
from durak.ui.screens.game.counter import card_states, toggle_counter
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


def test_the_counter_tells_where_each_card_is_while_the_game_goes_on(window):
    game = window(counter=True)
    game.open(record(["7H 9D 8C", "6C 6D"], "TC JC QC KC AC TD JD QD KD AD 7S 6S", ["0 attack 7H", "1 take", "0 done"]))
    game.push("counter")
    game.make(Move.parse("0 attack 9D"))
    states = card_states(game.screen.view)
    expected = {"7H": "held", "9D": "in_sight", "8C": "in_sight", "6S": "in_sight", "6C": "unseen", "AS": "gone"}
    assert {card: states[Card.parse(card)] for card in expected} == expected and game.screen.strip
    game.push("counter")
    assert game.app.canvas.size == (960, 600)


@pytest.mark.parametrize(("size", "percent"), [((960, 600), 100), ((960, 600), 150), ((1920, 1080), 150)])
@pytest.mark.parametrize("players", [2, 6])
def test_the_counter_has_a_cell_for_every_card_and_covers_nothing(window, monkeypatch, players, size, percent):
    game, cells = window(counter=True, large_text=percent > 100, large_text_percent=150, animation="none"), {}
    game.resize(size)
    game.open(record([f"{rank}C {rank}H" for rank in "6789TJ"[:players]], "9D 6S", deck=52, jokers=True))
    game.push("counter")
    monkeypatch.setattr(counter, "_draw_card", lambda canvas, card, rect, *_: cells.update({card: canvas.pixels(rect)}))
    game.app.draw()
    table, places = pygame.Rect((0, 0), game.app.canvas.size), list(cells.values())
    assert (
        len(cells) == 54 and table.collidelist(places) < 0 and pygame.Rect((0, 0), size).unionall(places).size == size
    )
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    assert game.app.canvas.rect.h >= 600 and game.app.canvas.rect.contains(game.widget("counter").rect)


def test_the_counter_draws_a_red_joker_in_red(window):
    game, joker = window(counter=True), Card.parse("XR")
    game.open(record(["7H XB", "8H XR"], jokers=True))
    game.push("counter")
    red = art.joker_sign(joker, 18, art.card_colour(joker, four_colour=False))
    assert any(blit.image is red for blit in game.app.display.picture(game.app.screen))


def test_the_counter_is_blank_behind_a_curtain(window, monkeypatch):
    game, drawn = window(counter=True), []
    game.open(record(["7H 8C", "8H 9C"], extras={"people": ["Anna", "Ivan"]}))
    toggle_counter(game.screen)
    monkeypatch.setattr(counter, "_draw_card", lambda *arguments: drawn.append(arguments))
    game.app.draw()
    assert game.screen.table.covered and not (drawn or game.screen.strip.spoken)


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
