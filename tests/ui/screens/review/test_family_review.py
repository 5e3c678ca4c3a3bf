"""The review and the player's own mistakes under the family rules."""

import random

import pygame
import pytest

from durak.ai.candidates import candidate_moves
from durak.engine import PRESETS, Game, Move, Rules, deal
from durak.play.game.saved import SavedGame
from durak.storage.records import Record
from durak.ui import routes
from tests.ui.driver import record
from tests.ui.family_tour import early_blunder

WAIT = Move.parse("0 done")


def review(game, data):
    game.app.go(routes.review(game.app, SavedGame.parse(data)))
    game.screen._untouched = False
    game.step()
    return game.screen.board


def test_an_early_card_is_graded_against_waiting_which_can_be_tried(game):
    moves = ["1 attack AC", "0 attack AS", "2 take", "1 done", "0 done"]
    board = review(game, record(["AS 6D 7D", "AC QC", "8C 9C TC JC"], "", moves, 1, early_throw_in=True))
    board.seek(1)
    game.until(lambda: board.study.advice)
    game.step()
    assert {option.move for option in board.decision.options} == {WAIT, Move.parse("0 attack AS")}
    assert game.widget("done").text == "Wait"
    game.push("done")
    game.until(lambda: board.made > 1)
    assert (board.branch, str(board.playback.moves[1])) == (1, "2 take")


def test_a_lead_of_three_is_tried_by_clicks(game):
    board = review(game, record(["7H 7D 9C KD", "6H 6D 8C"], "", ["0 attack KD"], **PRESETS["prostoy"].to_dict()))
    view = game.screen.view
    for card in Move.parse("0 attack 7H 7D 9C").cards:
        spot = view.table.layout.spots[card]
        game.click(view.viewport.in_window(pygame.FRect(spot.point(0.12, 0.2), (0, 0))).topleft)
    game.push("lead")
    assert list(map(str, board.playback.moves)) == ["0 attack 7D 7H 9C"]


@pytest.mark.parametrize(
    "rules",
    [Rules(deck=24, jokers=True, hidden_trump=True), Rules(deck=24, jokers=True, trumps="none", pick_up="unbeaten")],
)
def test_every_position_shows_its_own_trumps_and_all_the_cards(game, rules):
    rng, played = random.Random(1), Game(rules, deal(rules, 2))
    while played.result is None:
        played.play(rng.choice(candidate_moves(played.view(played.to_act))))
    board = review(game, Record.of(played, {}).to_bytes())
    while not board.playback.at_end:
        board.step(1, whole_bout=True)
        game.step()
        tableau = game.screen.view.table._scene.tableau
        assert (tableau.trump, len(set(tableau.pieces()))) == (board.playback.game().trump, 26)


@pytest.mark.parametrize("waits", [True, False])
def test_an_early_blunder_is_a_puzzle_whose_answer_is_to_wait(game, waits):
    game.app.go(screen := routes.mistake(game.app, early_blunder(game.app.profile)))
    game.wait(4)
    assert game.moves == ["1 attack 7C"]
    game.push("wait") if waits else game.click(game.at("7S"))
    game.until(lambda: screen.over)
    assert (screen.right, game.moves) == (waits, ["1 attack 7C"])
