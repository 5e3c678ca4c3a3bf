"""Input that real devices and real hands send without the player meaning it."""

import pygame
import pytest
from pygame import Vector2

from durak.engine import Card
from durak.ui import routes
from durak.ui.table.config import HOVER_LIFT
from tests.ui.driver import record

LEAD = record(["6C 7C 8C 9C TC JC", "6D 7D 8D 9D TD JD"])
DEFENCE = record(["7C 9H", "8H 8D"], "", ["1 attack 8H"], attacker=1)
LONG = 0.6


def cursor(game):
    return str(game.screen.table._scene.highlights.cursor)


def hold_and_roll(game, point):
    """Rests a finger, and lets it roll a little before it is lifted."""
    game.finger(pygame.MOUSEBUTTONDOWN, point)
    game.wait(LONG)
    game.finger(pygame.MOUSEBUTTONUP, Vector2(point) + Vector2(14, 0))
    game.step()


def test_a_press_that_steam_or_a_second_pad_repeats_counts_once(game):
    game.open(LEAD)
    game.post_button("→", pad=0)
    game.post_button("→", pad=1)
    game.step()
    game.key(pygame.K_RIGHT)
    assert cursor(game) == "7C"
    game.wait(0.2)
    game.post_button("→", pad=1)
    game.step()
    assert cursor(game) == "8C"


def test_the_click_that_steam_makes_of_a_trigger_plays_no_card(game):
    game.open(LEAD)
    game.hover(game.at("JC"))
    game.pad("←")
    game.press(game.at("JC"))
    game.release(game.at("JC"))
    game.post_button("RT")
    game.step()
    assert (game.moves, game.screen.table._selection.selected, cursor(game)) == ([], [Card.parse("TC")], "TC")


def test_a_button_that_is_down_as_the_window_regains_the_focus_does_nothing(game):
    game.open(DEFENCE)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.step()
    game.post_button("X")
    game.step()
    assert len(game.moves) == 1
    game.pad("X")
    assert game.moves[1] == "0 take"


def test_a_nudged_mouse_leaves_the_focus_with_the_pad(game):
    game.open(LEAD)
    resting = Vector2(game.at("JC"))
    game.hover(resting)
    game.pad("←", "←")
    game.hover(resting + Vector2(2, 1))
    assert (cursor(game), pygame.mouse.get_visible()) == ("9C", False)
    game.hover(resting + Vector2(30, 0))
    assert (game.app.by_keyboard, pygame.mouse.get_visible()) == (False, True)


def test_a_finger_that_rolls_while_it_reads_a_tip_presses_nothing(game):
    game.open(LEAD)
    hold_and_roll(game, Vector2(game.widget("sort").rect.center) - (7, 0))
    assert game.app.settings.sort == "suit"


def test_a_finger_that_rolls_on_a_suspect_card_calls_no_cheat(game):
    game.open(record(["8H 7C 6C", "6D 7D"], "", ["0 attack 8H", "1 beat 8H 6D"], cheating=True))
    hold_and_roll(game, game.screen.table.layout.spots[Card.parse("6D")][:2])
    assert len(game.moves) == 2


def test_a_finger_that_has_rested_on_a_slider_still_slides_it(game):
    game.app.push(routes.settings(game.app))
    game.push("tab", "sound")
    start = Vector2(game.widget("volume").rect.midleft) + Vector2(40, 0)
    game.finger(pygame.MOUSEBUTTONDOWN, start)
    game.wait(LONG)
    game.finger(pygame.MOUSEMOTION, start + Vector2(400, 0))
    game.step()
    assert game.app.settings.volume == 100


def test_a_double_tap_plays_one_card_even_if_the_taps_land_apart(game):
    game.open(record(["7C 7D 7H 9H", "8H 8D 9D TD"]))
    point = Vector2(game.at("7C"))
    for place in (point, point + Vector2(22, 10)):
        game.finger(pygame.MOUSEBUTTONDOWN, place)
        game.finger(pygame.MOUSEBUTTONUP, place)
        game.wait(0.2)
    selection = game.screen.table._selection
    assert ([move for move in game.moves if move.startswith("0")], list(selection.queue)) == (["0 attack 7C"], [])


@pytest.fixture
def friends(game):
    """A table at which the first friend has lifted the curtain, and the middle of the button that did so."""
    hand = " ".join(rank + suit for suit in "CD" for rank in "6789TJQ")
    game.open(record([hand, "AC AD KC"], extras={"people": ["Anna", "Ivan"]}))
    game.until(lambda: game.screen.control("lift"))
    game.wait(1)
    place = Vector2(game.widget("lift").rect.center)
    game.push("lift")
    game.until_asked()
    return game.screen, place


def test_a_finger_that_stays_down_as_the_curtain_falls_cannot_lift_it(game, friends):
    friends, place = friends
    game.finger(pygame.MOUSEBUTTONDOWN, place)
    game.wait(LONG)
    game.pad("A", "A")
    game.until(lambda: friends.control("lift"), 5)
    game.wait(2)
    game.finger(pygame.MOUSEBUTTONUP, place + Vector2(14, 0))
    game.step()
    assert friends.table.covered


def test_no_tap_where_a_card_lay_is_moved_onto_the_curtains_button(game, friends):
    friends = friends[0]
    top = min(friends.table.layout.spots[card].rect.top for card in friends.table.layout.hand) - HOVER_LIFT
    game.pad("A", "A")
    game.until(lambda: friends.control("lift"), 5)
    button = game.widget("lift")
    assert friends.control_at(friends.aim(Vector2(button.rect.centerx, top))) is not button
