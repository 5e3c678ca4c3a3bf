import math

import pytest

from durak.engine import Move
from durak.play.analysis.board import AnalysisBoard
from durak.play.game.details import Details
from durak.play.game.mode import Mode
from durak.play.game.saved import SavedGame
from durak.play.seats import seats_against
from tests.sample_games import game_of

LOST = "0 attack 7D / 1 beat 7D KD / 0 done / 1 attack 6C / 0 take"


def settle(board):
    while board.working:
        board.think(math.inf)
        board.run_on()
    return [str(move) for move in board.playback.moves[: board.made]]


@pytest.fixture
def board():
    board = AnalysisBoard(SavedGame.of(game_of("7D AD / KD 6C", LOST), Details(seats_against(["vera"])), Mode()), 0)
    settle(board)
    return board


def test_a_move_is_answered_until_its_seat_has_a_choice_again(board):
    board.play(Move.parse("0 attack AD"))
    assert settle(board) == ["0 attack AD", "1 take", "0 done"]
    assert (board.branch, board.mover, board.chance) == (0, 0, 1)
    board.return_to_game()
    assert (board.branch, board.made, board.playback.moves) == (None, 0, board.saved.game.moves)


def test_the_other_side_can_be_played_and_stepping_back_leaves_the_variation(board):
    board.seek(1)
    board.play(Move.parse("1 take"))
    assert settle(board)[:3] == ["0 attack 7D", "1 take", "0 done"]
    assert (board.branch, board.chance) == (1, 1)
    board.seek(1)
    assert (board.branch, board.chance) == (None, 0)


def test_the_games_own_move_begins_no_variation(board):
    board.play(Move.parse("0 attack 7D"))
    assert settle(board) == LOST.split(" / ")[:4]
    assert board.branch is None


def test_a_line_is_played_to_its_end(board):
    line = board.study.advice.line
    board.show(line)
    assert settle(board) == list(map(str, line.moves))
    assert board.playback.game().result.durak == (1,)


def test_each_seat_has_a_review_of_its_own(board):
    board.seat = 1
    settle(board)
    assert (board.review.seat, board.chance, list(board.review.decisions)) == (1, 0, [1])
