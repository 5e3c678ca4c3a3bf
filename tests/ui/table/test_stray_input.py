"""Input that was meant for one thing never does another."""

import random
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from durak.ai.opponents import decide
from durak.engine import Card, Game, Rules, deal
from durak.storage.records import Record
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import DEFAULT_KEYS, Command
from durak.ui.screens.play import PlayScreen
from durak.ui.toolkit.widgets import Button
from tests.ui.driver import record

FIXTURES = Path(__file__).parents[2] / "fixtures"
CARD_KEYS = [getattr(pygame, f"K_{name}") for name in ["SPACE", "RETURN", "LEFT", "RIGHT", "UP", "DOWN", "TAB"]]


@pytest.fixture
def game(window, monkeypatch):
    monkeypatch.setattr("durak.ui.app.App.draw", lambda app: None)
    monkeypatch.setattr("durak.ui.table.table.Table.render", lambda table, canvas: None)
    return window()


def lead_a_six(game):
    """Returns a point on each part of every card that the first person had, raised or not."""
    game.open((FIXTURES / "space-lifts-the-curtain.json").read_bytes())
    game.key(pygame.K_m)
    game.until_asked()
    layout = game.screen.table.layout
    rects = [layout.spots[card].rect.move(0, -lift) for card in layout.hand for lift in (0, 16)]
    game.key(pygame.K_RETURN)
    game.until(lambda: game.screen.control("lift"))
    return [point for rect in rects for point in (rect.topleft, rect.topright, rect.center)] + [layout.field.center]


@pytest.mark.parametrize("delay", [0.7, 3])
def test_no_key_for_the_cards_shows_the_next_hand_however_late(game, delay):
    lead_a_six(game)
    game.wait(delay)
    for key in CARD_KEYS:
        game.key(key)
        game.wait(0.7)
    game.screen.set_focus("lift")
    for key in (pygame.K_RETURN, pygame.K_SPACE):
        game.key(key)
        game.wait(0.7)
    assert game.screen.table.covered
    game.key(pygame.K_m)
    assert (game.screen.viewer, game.screen.table.covered) == (1, False)


def test_the_key_that_lifts_the_curtain_does_nothing_to_a_hand():
    keys = DEFAULT_KEYS[Command.SHOW_MY_CARDS]
    sharing = {command for command, others in DEFAULT_KEYS.items() if set(keys) & set(others)}
    assert sharing == {Command.SHOW_MY_CARDS, Command.ALL_MOVES}  # which only a review has


@pytest.mark.parametrize("size", [(960, 600), (1400, 600), (960, 900)])
def test_no_click_on_a_card_or_the_felt_shows_the_next_hand(game, size):
    game.resize(size)
    points = lead_a_six(game)
    game.wait(2)
    for point in points:
        game.click(point)
        game.app.clock += 1
    assert game.screen.table.covered
    game.push("lift")
    assert not game.screen.table.covered


def test_a_card_that_is_held_through_a_take_is_not_spent_on_the_next_lead(game):
    game.open((FIXTURES / "take-in-mid-drag.json").read_bytes())
    game.until_asked()
    pointer = game.pick_up("AS", game.screen.table.layout.field.center)
    game.key(pygame.K_t)
    game.until_asked()
    made = game.moves
    game.release(pointer)
    game.wait(1)
    assert game.moves == made and Card.parse("AS") in game.screen.view.hand


def test_a_card_that_is_picked_up_while_a_round_is_cleared_does_not_lead_the_next(game):
    game.open(record(["7H 7D AS", "8H 9C TC"], "", ["0 attack 7H", "1 take"]))
    game.until_asked()
    game.key(pygame.K_d)
    pointer = game.pick_up("7D", game.screen.table.layout.field.center)
    game.until_asked()
    game.release(pointer)
    game.wait(1)
    assert game.moves[2:] == ["0 done"]


def test_cards_selected_for_one_round_do_not_lead_the_next(game):
    game.open(record(["7H KD AS", "8H 9C TC"], "", ["0 attack 7H", "1 take"]))
    game.click(game.at("AS"), button=3)
    assert game.screen.table.has_selection
    game.until_asked()
    assert not (game.screen.view.table or game.screen.table.has_selection)


def test_a_button_that_is_held_through_its_key_is_not_pressed_again(game):
    game.open(record(["6C 6D", "8H 9C TC JC"], "", ["1 attack 8H"], attacker=1))
    game.until_asked()
    point = game.widget("take").rect.center
    game.press(point)
    game.key(pygame.K_t)
    game.until_asked()
    game.release(point)
    game.wait(1)
    assert game.moves.count("0 take") == 1


def test_nobody_moves_while_a_card_is_held(game):
    game.open(record(["7D KD", "7H 9C", "8H TC"], "", ["1 attack 7H"], attacker=1))
    pointer = game.pick_up("7D", game.screen.table.layout.field.center)
    game.wait(3)
    assert len(game.moves) == 1
    game.release(pointer)
    game.until(lambda: "0 attack 7D" in game.moves, 10)


def test_no_button_of_a_game_comes_to_stand_where_another_stood(game):
    game.app.set(animation="none", pace="fast", counter=True)
    rules, spots, rng = Rules(players=3, deck=24, cheating=True, trump_swap=True), {}, random.Random(1)
    for number in range(1, 20):
        game.open(Record.of(Game(rules, deal(rules, number)), {"levels": ["beginner"] * 2}).to_bytes())
        while isinstance(screen := game.screen, PlayScreen):
            spots |= {widget.name: widget.rect for widget in screen.widgets if widget.name}
            if screen.awaited:
                screen.make(decide(screen.view, "skilled", rng.randrange(99)))
            game.step(0.1)
        if spots.keys() >= {"cheat", "fine", "done", "take", "report", "skip", "hands"}:
            break
    assert number < 19, "some button was never seen"
    assert [(a, b) for a, b in combinations(spots, 2) if spots[a].colliderect(spots[b])] == []


def test_a_key_on_a_button_stands_beside_a_keyboard_and_apart_from_the_words(game, monkeypatch):
    drawn = {}
    monkeypatch.setattr(Canvas, "icon", lambda canvas, name, centre, *rest: drawn.update({name: centre}))
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, rect, *rest: drawn.update({text: rect.center}))
    rect = pygame.FRect(100, 100, 142, 42)
    Button("take", rect, "Беру", print, command=Command.TAKE).draw(game.app.canvas, None, False)
    assert pygame.Vector2(drawn["T"]).distance_to(drawn["keyboard"]) < 20
    assert drawn["Беру"][1] - drawn["T"][1] > rect.h / 3
