"""The game screen shows one seat's view, whoever plays the seats."""

import pygame

from durak.engine import Card
from durak.play.modes.free import Free
from durak.play.session import Session
from durak.storage.records import parse_record
from durak.ui.screens.game.game import GameScreen
from tests.game_helpers import details_for
from tests.ui.driver import record

POSITION = parse_record(record(["7H KD", "8H 9C"]))


def show(game, people, viewer):
    game.app.go(GameScreen(game.app, Session(POSITION, details_for(POSITION.rules, people=people), Free()), viewer))
    game.screen.jump()
    game.wait(0.5)


def test_a_game_without_people_is_only_watched(game):
    show(game, (None, None), 0)
    assert game.screen.control("skip") and not any(widget.name == "done" for widget in game.screen.widgets)
    game.click(game.at(Card.parse("KD")))
    game.key(pygame.K_RETURN)
    assert not (game.screen.table.holding or game.screen.table.queued or any("KD" in move for move in game.moves))
    game.until_result()
