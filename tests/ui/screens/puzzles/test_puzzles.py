from datetime import date

import pygame
import pytest

from durak.ai.steps import finish
from durak.play.puzzles import all_puzzles, best_defence, daily_puzzle
from durak.storage.profile import Profile
from durak.ui.screens.puzzles.collection import of_grade
from durak.ui.screens.puzzles.puzzle import PuzzleScreen
from durak.ui.screens.puzzles.puzzle_list import PuzzleList
from tests.ui.driver import record


@pytest.fixture
def game(window):
    return window(animation="none", pace="fast", large_text=True)


def settle(game):
    game.step()
    game.until(lambda: not (game.screen.working or game.screen.moving))
    game.app.clock += 1


def open_puzzle(game, puzzle):
    game.push("puzzles")
    game.push("grade", puzzle.grade)
    game.push(f"puzzle:{puzzle.id}")
    settle(game)


def play_out(game, choose=lambda screen: finish(best_defence(screen.view))):
    while not game.screen.over:
        assert (
            tuple(tuple(sorted(hand)) for hand in game.screen.table.scene.tableau.hands)
            == game.screen.session.game.hands
        )
        game.make(choose(game.screen))
        settle(game)


@pytest.mark.parametrize("transfer", [False, True])
def test_a_solved_puzzle_is_kept_and_nothing_else_is_touched(game, tmp_path, transfer):
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    puzzle = next(each for each in all_puzzles() if each.record.rules.transfer == transfer)
    open_puzzle(game, puzzle)
    play_out(game)
    assert Profile(tmp_path).puzzles.solved() == {puzzle.id}
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json") if path.stem != "puzzles"} == before
    game.key(pygame.K_RETURN)
    assert game.screen.puzzle == all_puzzles()[all_puzzles().index(puzzle) + 1]
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, PuzzleList)
    assert f"1 / {len(of_grade(puzzle.grade))}" in game.widget("grade").labels[puzzle.grade]
    assert not game.app.canvas.cut_texts


def test_a_wrong_first_move_is_punished_and_can_be_tried_again(game):
    puzzle = all_puzzles()[0]
    open_puzzle(game, puzzle)
    game.make(next(move for move in game.screen.view.legal_moves if move != puzzle.solution))
    settle(game)
    assert game.screen.over or "slipped away" in game.screen.table.status.text
    play_out(game)
    assert not game.screen.won and not game.app.profile.puzzles.solved()
    game.key(pygame.K_RETURN)
    assert game.screen.puzzle == puzzle and game.moves == list(puzzle.record.moves)


def test_the_solution_wins_but_does_not_count(game):
    puzzle = of_grade("medium")[0]
    open_puzzle(game, puzzle)
    game.key(pygame.K_h)
    game.resize((1500, 700))
    game.app.set(language="de")
    settle(game)
    assert game.screen.suggested_move == puzzle.solution
    play_out(game, lambda screen: screen.suggested_move)
    assert game.screen.won and not game.app.profile.puzzles.solved()


def test_the_daily_puzzle_is_the_first_thing_offered(game):
    day_before = date.today()
    game.push("puzzles")
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert isinstance(game.screen, PuzzleScreen)
    assert game.screen.puzzle in (daily_puzzle(day_before), daily_puzzle(date.today()))
