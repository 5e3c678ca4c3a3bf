import pytest

from durak.engine import Game
from durak.play.modes.career.outlook import can_be_met
from durak.play.modes.career.places import TABLES, Goal
from durak.play.progress.feats import Feat
from durak.storage.records import parse_record
from tests.benchmarks.lost_goals import audit
from tests.ui.driver import record


def view_of(hands, moves=(), attacker=0, talon="", **rules):
    given = parse_record(record(hands, talon, moves, attacker, **rules))
    game = Game(given.rules, given.start)
    for move in given.moves:
        game.play(move)
    return game.view(0)


@pytest.mark.parametrize("table", ["bench", "samovar", "dining_car", "last_car", "last_orders", "library"])
def test_a_goal_that_is_called_lost_is_never_met_afterwards(table):
    counts = audit(TABLES[table].rules, range(1, 9))
    assert counts["wrong"] == 0 and counts["early"] > 0 and counts["met"] > 0


def test_first_out_is_lost_when_another_goes_out():
    hands, goal = ["8H 9H 7C", "6H 9D", "6D", "TD JD QD"], Goal(Feat.FIRST_OUT)
    assert can_be_met(goal, view_of(hands, attacker=2))
    assert not can_be_met(goal, view_of(hands, ["2 attack 6D"], 2))  # three cards cannot follow it
    assert not can_be_met(goal, view_of(hands, ["2 attack 6D", "3 take", "0 done", "1 done"], 2))


def test_first_out_stays_open_for_someone_who_can_leave_in_the_same_bout():
    assert can_be_met(Goal(Feat.FIRST_OUT), view_of(["6H", "7H 9D", "6D", "TD JD QD"], ["2 attack 6D"], 2))


@pytest.mark.parametrize(
    ("goal", "enough", "too_few"),
    [
        (Goal(Feat.DEFENCES), ["7H 8H 9H", "6H TH"], ["7H 8H", "6H TH"]),
        (Goal(Feat.LONGEST_DEFENCE, 3), ["7H 8H 9H 7D", "6H TH JH"], ["7H 8H 7D", "6H TH JH"]),
        (Goal(Feat.SETS_LED), ["7H 8H", "7D TH"], ["7H 8H", "6D TH"]),
        (Goal(Feat.THROW_INS, 2), ["7H 8H", "7D TH"], ["7H 8H", "6D TH"]),
        (Goal(Feat.TRANSFERS), ["7H 8H", "7D TH"], ["7H", "7D TH"]),
        (Goal(Feat.SHOWS), ["7S 8H", "7D TH"], ["7H 8S", "7D TH"]),
        (Goal(Feat.CARDS_LEFT, 4), ["7H 8H", "7D TH"], ["7H", "7D TH"]),
        (Goal(Feat.TRUMP_FINISH), ["7H 8H", "7S TH"], ["7H 8H", "7D TH"]),
        (Goal(Feat.TRUMPS_DRAWN, 3), ["7H 8H", "7S TH"], ["7H 8H", "7D TH"]),
        (Goal(Feat.BIGGEST_LOAD, 4), ["7H 7C 9C", "7S TH"], ["7H 7C", "7D TH"]),
    ],
)
def test_a_goal_is_lost_when_the_cards_for_it_are_gone(goal, enough, too_few):
    assert (can_be_met(goal, view_of(enough)), can_be_met(goal, view_of(too_few))) == (True, False)


@pytest.mark.parametrize("feat", [Feat.FALSE_CARDS, Feat.CATCHES, Feat.THROW_INS, Feat.FORCED_TAKES])
def test_a_goal_is_lost_by_going_out_without_it(feat):
    hands, moves = ["6H", "7H 8D 9D", "7D 8C"], ["0 attack 6H", "1 beat 6H 7H", "0 done", "2 done", "1 done"]
    assert can_be_met(Goal(feat), view_of(hands, moves[:-1], cheating=True))
    assert not can_be_met(Goal(feat), view_of(hands, moves, cheating=True))


def test_a_false_card_that_got_through_keeps_its_goal_after_going_out():
    moves = ["2 attack 9D", "0 beat 9D 6H", "2 done", "1 done", "0 done"]
    view = view_of(["6H", "7H 8D", "9D 8C"], moves, 2, cheating=True)
    assert 0 not in view.live and can_be_met(Goal(Feat.FALSE_CARDS), view)


def test_every_goal_is_lost_with_the_rivals_last_card():
    assert not can_be_met(Goal(Feat.DEFENCES), view_of(["7H 8H 9H", "6H"], ["1 attack 6H"], 1))
