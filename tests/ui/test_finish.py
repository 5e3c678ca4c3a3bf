"""What makes a screen look unfinished: a bare first frame, clutter, and figures that seem wrong."""

import pygame
import pytest

from durak.engine import Rules
from durak.text import names
from durak.ui import routes
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.screens.tutorial.welcome import TutorialEnd
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import buttons
from tests.ranked_helpers import play_ranked
from tests.ui.driver import record
from tests.ui.samples import played, session_of
from tests.ui.tour import press


@pytest.mark.parametrize("way", ["career", "career shop", "career onward", "daily", "ranked", "friends"])
def test_a_menu_opens_at_once_and_gets_all_its_pictures_together(game, way):
    game.loads_at_once = False
    for name in way.split():
        press(game, name)
    assert not game.app.arriving
    game.until(lambda: game.screen.arrived)
    assert game.screen.arrived == set(game.screen.pictures())


def test_a_mouse_player_sees_a_key_only_on_the_button_under_the_pointer(game, monkeypatch):
    game.open(record(["7H 8C", "9H 9C"], "", ["1 attack 9H"], 1))
    game.until_asked()
    drawn = []
    monkeypatch.setattr(buttons, "draw_key_badge", lambda canvas, rect, command: drawn.append(command))
    game.hover((400, 20))
    assert drawn == []
    game.hover(game.widget("take").rect.center)
    assert drawn == [game.widget("take").command]
    game.hover((400, 20))
    game.key(pygame.K_RIGHT)
    assert drawn == [game.widget("take").command] * 2


def test_no_second_title_sticks_out_from_the_rules(game, monkeypatch):
    press(game, "ranked")
    plaques = []
    monkeypatch.setattr(woodwork, "plaque", lambda canvas, rect: plaques.append(rect))
    press(game, "rules")
    game.app.draw()
    assert plaques == [game.screen.plaque]


def test_a_ranked_loss_shows_no_lost_chips(game):
    screen = routes.result(game.app, play_ranked(game.app.profile, "loss"), 0)
    assert [screen.chips_of(seat) for seat in (0, 1)] == [0, 100]


def test_a_review_numbers_the_bouts_without_a_gap(game):
    whole = played(Rules(), 1)
    game.app.go(ReviewScreen(game.app, session_of(whole).stamped()))
    game.screen.prepare()
    moves = game.widget("moves")
    numbers = {moves.bout_of(node) for node in game.screen.board.root.line()[1:]}
    assert numbers == set(range(1, whole.game().bouts + 1))


def test_the_first_opponent_is_the_one_that_the_button_names(game):
    game.app.go(TutorialEnd(game.app))
    game.screen.prepare()
    text = game.widget("play").text
    press(game, "play")
    assert [f"Play against {name}" for name in names.at_table(game.screen.session.details.faces).values()] == [text]


@pytest.mark.parametrize("keys", [(pygame.K_F5,), (pygame.K_s, pygame.KMOD_CTRL)])
def test_either_key_says_that_all_is_saved(game, keys):
    game.key(*keys)
    assert game.app.display.toast.text == "Everything is saved."
