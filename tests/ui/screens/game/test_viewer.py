"""The game screen shows one seat's view, whoever plays the seats."""

import pygame

from durak.engine import Card, Move
from durak.play.session import Session
from durak.storage.details import Details
from durak.storage.records import parse_record
from durak.ui.screens.game.game import GameScreen
from tests.ui.driver import record

POSITION = parse_record(record(["7H KD", "8H 9C"]))


def show(game, people, viewer):
    game.app.go(GameScreen(game.app, Session(POSITION, Details(people=people)), viewer))
    game.screen.jump()
    game.wait(0.5)


def faces(game):
    sprites = game.screen.table.scene.sprites.by_piece.values()
    return {str(sprite.face) for sprite in sprites if sprite.face}


def test_two_people_play_in_turn_and_each_sees_only_their_own_cards(game):
    show(game, ("Anna", "Ivan"), 0)
    assert faces(game) == {"7H", "KD"}
    game.make(Move.parse("0 attack 7H"))
    game.wait(5)
    assert (game.moves, game.screen.awaited, game.app.busy) == (["0 attack 7H"], False, False)
    assert game.screen.table.status.text == "You lead 7♥"
    game.screen.jump(viewer=1)
    assert faces(game) == {"7H", "8H", "9C"}
    game.until_asked()
    game.make(Move.parse("1 beat 7H 8H"))
    assert game.moves == ["0 attack 7H", "1 beat 7H 8H"]


def test_a_game_without_people_is_only_watched(game):
    show(game, (None, None), 0)
    assert game.screen.control("skip") and not any(widget.name == "done" for widget in game.screen.widgets)
    game.click(game.at(Card.parse("KD")))
    game.key(pygame.K_RETURN)
    assert game.moves == []
    game.until_result()
