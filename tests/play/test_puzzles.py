import random
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from build_scripts.make_puzzles import identity_of
from durak.ai.steps import finish
from durak.engine import Action
from durak.play.puzzles.choosing import puzzles_in
from durak.play.puzzles.collection import (
    GRADES,
    all_puzzles,
    best_defence,
    best_line,
    best_outcome,
    daily_puzzle,
)
from durak.play.puzzles.themes import Theme, idea_of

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


def test_every_puzzle_of_the_first_release_is_in_a_chapter_and_no_chapter_is_thin():
    released = (Path(__file__).parents[1] / "fixtures" / "puzzle-ids-1.txt").read_text().split()
    assert len(released) == 366
    assert set(released) <= {puzzle.id for theme in Theme for puzzle in puzzles_in(theme)}
    assert all(len(puzzles_in(theme)) >= 30 for theme in Theme)


@pytest.mark.parametrize("theme", Theme)
def test_a_chapters_ideas_are_true_of_the_winning_lines(theme):
    for puzzle in puzzles_in(theme)[:12]:
        game, first, cards = puzzle.record.game(), puzzle.solution, set(puzzle.idea.cards)
        line = finish(best_line(game))
        assert line[0] == first and idea_of(game, line) == puzzle.idea
        if theme is Theme.TRUMP:
            spent = {move.cards[0] for move in line if move.seat == 1 and move.action is Action.BEAT}
            assert cards <= spent and {card.suit for card in cards} == {game.start.trump}
        elif theme is not Theme.TRANSFER:
            assert cards and cards <= set(game.hands[0]) - set(first.cards)
        assert (theme is Theme.TAKE, theme is Theme.TRANSFER) == (first.action == "take", first.action == "transfer")
        assert theme is not Theme.PAIR or (len(cards) == 2 and len({card.rank for card in cards}) == 1)
