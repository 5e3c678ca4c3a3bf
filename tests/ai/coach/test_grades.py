from statistics import fmean

import pytest

from durak.ai.coach.grades import Decision, accuracy
from durak.ai.coach.move_scores import ScoredMove, score_moves
from durak.ai.coach.outlook import outlook
from durak.ai.endgame.solver import Solver
from durak.ai.search import penalties
from durak.ai.search._elimination import Elimination
from durak.ai.steps import finish
from durak.engine import Game, Move, Rules, deal
from tests.sample_games import game_of

BEST, PLAYED, WORST = map(Move.parse, ("0 attack 6H", "0 attack 7H", "0 attack AS"))


def decision(cost, top=1.0):
    return Decision(0, PLAYED, (ScoredMove(BEST, top), ScoredMove(PLAYED, top - cost), ScoredMove(WORST, 0)))


@pytest.mark.parametrize(
    ("gap", "cost", "grade"),
    [
        (0.004, 0, "best"),
        (0.005, 0.005, "good"),
        (0.029, 0.029, "good"),
        (0.03, 0.03, "inaccuracy"),
        (0.08, 0.08, "mistake"),
        (0.2, 0.2, "blunder"),
    ],
)
def test_a_grade_goes_by_the_cost(gap, cost, grade):
    found = decision(gap)
    assert (found.cost, found.grade, found.best) == (cost, grade, BEST if cost else PLAYED)


def test_accuracy_falls_with_each_cost_and_ignores_what_was_lost_anyway():
    figures = [accuracy([decision(0)] * 9 + [decision(cost)]) for cost in (0, 0.02, 0.2, 1)]
    assert figures == sorted(set(figures), reverse=True) and figures[0] == accuracy([]) == 100
    assert accuracy([decision(0.2)] + [decision(0, top=0)] * 9) == accuracy([decision(0.2)]) < 10


def test_masters_liking_for_natural_moves_is_in_no_chance(monkeypatch):
    view = game_of("6C 7D 9H / 8C TC QS AS", "0 attack 6C", talon="6D 6H TH TD TS 6S").view(1)
    scored = finish(score_moves(view, 0.02))
    monkeypatch.setattr(penalties, "_FLAW_PENALTIES", dict.fromkeys(penalties.Flaw, 1.0))
    monkeypatch.setattr(penalties, "_RANK", -0.1)
    assert finish(score_moves(view, 0.02)) == scored
    assert {each.move for each in scored} == set(view.legal_moves)


def test_every_move_of_a_small_endgame_is_proved():
    scored = finish(score_moves(game_of("6H AS / 7H").view(0), 0.02))
    assert scored == (ScoredMove(WORST, 1, "win"), ScoredMove(BEST, 0, "loss"))


def test_while_the_talon_is_long_an_error_that_all_moves_share_changes_no_chance(monkeypatch):
    view = game_of("6C 7D 9H / 8C TC QS AS", "0 attack 6C", talon="6D 6H TH TD TS 6S").view(1)
    scored = finish(score_moves(view, 0.02))
    assert scored[0].chance == pytest.approx(finish(outlook(view)), abs=0.001)
    chance = Elimination.chance
    monkeypatch.setattr(Elimination, "chance", lambda self: chance(self) - 0.05)
    assert finish(score_moves(view, 0.02)) == scored


def test_at_the_deal_the_two_players_chances_add_up_to_one_on_average():
    games = [Game(Rules(), deal(Rules(), number)) for number in range(1, 1001)]
    total = fmean(finish(outlook(game.view(0))) + finish(outlook(game.view(1))) for game in games)
    assert total == pytest.approx(1, abs=0.03)


def test_no_move_is_solved_under_rules_where_proofs_do_not_hold(monkeypatch):
    monkeypatch.delattr(Solver, "win_length")
    view = game_of("9H TC / TH 9S", "0 attack 9H", cheating=True).view(1)
    scored = finish(score_moves(view, 0.1, include=Move.parse("1 take")))
    assert (str(scored[0].move), len(scored)) == ("1 beat 9H 9S", 3)
    assert all(each.outcome is None and 0 < each.chance < 1 for each in scored)


def test_a_beat_is_compared_with_other_beats_of_the_same_card():
    talon = "6D 8D TD JD QD 8C TC JC QC 8H JH 7S"
    view = game_of("7C 7H 9D 9H KD AD / 9C KC TH AH 6S 6H", "0 attack 7C 7H", talon=talon).view(1)
    played = Move.parse("1 beat 7H AH")
    moves = [each.move for each in finish(score_moves(view, 0.05, include=played))]
    assert played in moves and len(set(moves)) == len(moves)
    assert {move.target for move in moves} == {played.target, None}
