"""A review's figures agree with each other, and claim no more than is known."""

from functools import cache
from pathlib import Path

import pytest

from durak.ai.coach.grades import Decision
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.review import Review, grade_into
from durak.ai.coach.turning_point import turning_point
from durak.ai.steps import finish
from durak.engine import Move
from durak.engine.core.build import COMPILED
from durak.storage.records import read_record

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, the review hardly searches")
RECORDS = ("false-blunder", "swinging-chances", "turning-point")


@cache
def reviewed(name):
    record, found = read_record(Path(__file__).parents[2] / "fixtures" / f"{name}.json"), Review(0)
    finish(grade_into(found, record.game()))
    return record, found


def test_two_ways_to_one_position_are_rated_alike():
    """Leading both sixes, or one and then the other to the taker."""
    _, found = reviewed("false-blunder")
    together = next(option for option in found.decisions[90].options if option.move == Move.parse("0 attack 6H 6S"))
    assert found.decisions[90].grade not in ("mistake", "blunder")
    assert found.decisions[92].chance == pytest.approx(together.chance, abs=0.1)


@pytest.mark.parametrize("name", RECORDS)
def test_the_seats_own_move_shifts_its_chances_by_its_cost_alone(name):
    record, found = reviewed(name)
    talons = [len(game.talon) for game in record.positions()]
    own = [at for at, move in enumerate(record.game().moves) if move.seat == 0 and talons[at] == talons[at + 1]]
    assert set(own) - found.decisions.keys() and set(own) & found.decisions.keys()
    for index in own:
        after = found.decisions[index].chance if index in found.decisions else found.chances[index]
        assert found.chances[index + 1] == after


@pytest.mark.parametrize("name", RECORDS)
def test_only_a_proof_is_shown_as_certain(name):
    record, found = reviewed(name)
    options = [option for decision in found.decisions.values() for option in decision.options]
    assert all(option.outcome or 0 < round(100 * option.chance) < 100 for option in options)
    hidden = [chance for game, chance in zip(record.positions(), found.chances, strict=True) if len(game.talon) > 1]
    assert all(0 < round(100 * chance) < 100 for chance in hidden)


def test_the_turning_point_is_the_blunders_round_in_the_reviews_own_figures():
    record, found = reviewed("turning-point")
    bouts = [game.bouts for game in record.positions()]
    point = finish(turning_point(record.game(), 0))
    assert point.bout == bouts[found.mistakes[0].index] + 1 == 7
    blunder = found.mistakes[0]
    assert (point.before, point.after) == (found.chances[blunder.index], blunder.chance)


@pytest.mark.parametrize(("error", "grade"), [(0.05, "blunder"), (0.2, "inaccuracy")])
def test_a_move_is_called_a_mistake_only_where_the_search_is_sure(error, grade):
    best, played = Move.parse("0 attack 6H"), Move.parse("0 attack 7H")
    assert Decision(0, played, (ScoredMove(best, 0.8), ScoredMove(played, 0.5, None, error))).grade == grade
