import random
from collections import Counter
from datetime import date, timedelta

import pytest

from build_scripts.make_puzzles import identity_of
from durak.ai.steps import finish
from durak.play.puzzles import GRADES, all_puzzles, best_defence, best_outcome, daily_puzzle

SAMPLE = all_puzzles()[::12]


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def wins_by_brute_force(game, known):
    """Only without transfers, where no position can come round again."""
    if game.result:
        return game.result.durak == (1,)
    key = (game.hands, frozenset(game.table), game.to_act, game.attacker, game.view(0).taking)
    if key not in known:
        lines = (wins_by_brute_force(after(game, move), known) for move in game.legal_moves)
        known[key] = any(lines) if game.to_act == 0 else all(lines)
    return known[key]


def test_the_collection():
    puzzles = all_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    kinds = Counter((puzzle.grade, puzzle.record.rules.transfer) for puzzle in puzzles)
    assert all(kinds[grade, transfer] >= 50 for grade in GRADES for transfer in (False, True))
    assert sorted(puzzles, key=lambda puzzle: GRADES.index(puzzle.grade)) == list(puzzles)
    for puzzle in puzzles:
        assert puzzle.solution in puzzle.record.game().view(0).legal_moves
        assert puzzle.id == identity_of(puzzle.record)


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_only_the_solution_wins(puzzle):
    game = puzzle.record.game()
    winning = [move for move in game.legal_moves if finish(best_outcome(after(game, move).view(0))) == "win"]
    assert winning == [puzzle.solution]


def test_brute_force_agrees():
    small = [p for p in all_puzzles() if not p.record.rules.transfer and sum(map(len, p.record.start.hands)) <= 6]
    assert len(small) >= 10
    for puzzle in small[:10]:
        game, known = puzzle.record.game(), {}
        assert [move for move in game.legal_moves if wins_by_brute_force(after(game, move), known)] == [puzzle.solution]


@pytest.mark.parametrize("puzzle", SAMPLE[::3], ids=lambda puzzle: puzzle.id)
def test_best_play_wins_and_the_defence_forgives_no_wrong_start(puzzle):
    rng, start = random.Random(1), puzzle.record.game()
    right = after(start, puzzle.solution)
    while right.result is None:
        right.play(finish(best_defence(right.view(right.to_act))))
    assert right.result.durak == (1,)
    wrong = after(start, rng.choice([move for move in start.legal_moves if move != puzzle.solution]))
    while wrong.result is None:
        wrong.play(finish(best_defence(wrong.view(wrong.to_act))))
    assert wrong.result.durak != (1,)


def test_no_daily_puzzle_returns_within_a_year():
    year = [daily_puzzle(date(2028, 1, 1) + timedelta(days)) for days in range(366)]
    assert len({puzzle.id for puzzle in year}) == 366
    assert {puzzle.grade for puzzle in year[:14]} == set(GRADES)
