import pytest

from durak.ai.coach.lines import endgame_solver, proved_line
from durak.ai.coach.outlook import proved_outcome
from durak.ai.search.analysis import analyse
from durak.ai.steps import finish
from durak.engine import Move
from durak.engine.core.build import COMPILED
from tests.sample_games import game_of, positions_of_play

WORK = 10**7


def test_the_winning_line_and_the_refutation():
    solver = endgame_solver(game_of("6H AS / 7H").view(0), WORK)
    won, lost = (finish(proved_line(solver, WORK, first)) for first in (None, Move.parse("0 attack 6H")))
    assert (won.outcome, list(map(str, won.moves))) == ("win", ["0 attack AS", "1 take", "0 attack 6H", "1 beat 6H 7H"])
    assert (lost.outcome, list(map(str, lost.moves))) == ("loss", ["0 attack 6H", "1 beat 6H 7H"])


def test_there_is_none_with_hidden_cards_or_too_little_work():
    hands = "6H 9D QC AS / 7H TD KC 8S"
    assert endgame_solver(game_of(hands, talon="6C 6S").view(0), WORK) is None
    assert finish(proved_line(endgame_solver(game_of(hands).view(0), WORK), 1)) is None


@pytest.mark.skipif(not COMPILED, reason="a hundred thousand positions")
def test_what_the_search_has_proved_is_not_proved_again():
    view = game_of("6H 7C 9D JH QC AS KS / 7H 8D TD KC 8S QH 9C").view(0)
    analysis = finish(analyse(view, 0))

    def work_of_the_line(solver):
        before = solver.budget.evaluator.work
        assert finish(proved_line(solver, WORK, analysis.move)).outcome == analysis.outcome
        return solver.budget.evaluator.work - before

    assert 2 * work_of_the_line(analysis.solver) < work_of_the_line(endgame_solver(view, WORK))


def test_a_line_ends_the_game_as_promised_and_no_move_in_it_changes_the_outcome():
    outcomes = set()
    for game in positions_of_play(["casual"], range(60), cheating=False, early_throw_in=False):
        view = game.view(game.to_act)
        if game.table or len(view.live) > 2 or game.talon or sum(view.hand_sizes) > 8:
            continue
        line, ending = finish(proved_line(endgame_solver(view, WORK), WORK)), game.copy()
        for move in line.moves:
            assert finish(proved_outcome(ending.view(view.seat), WORK)) == line.outcome
            ending.play(move)
        durak = ending.result.durak
        assert line.outcome == ("loss" if view.seat in durak else "win" if durak else "draw")
        outcomes.add(line.outcome)
    assert outcomes == {"win", "draw", "loss"}
