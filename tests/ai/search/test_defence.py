import pytest

from durak.ai.coach.advice import advise
from durak.ai.endgame.tree_search import TreeSearch
from durak.ai.network.model import evaluator_for
from durak.ai.search.analysis import analyse
from durak.ai.search.defence import plan_of
from durak.ai.steps import finish
from durak.engine import Action, Move, Rules
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.engine.core.build import COMPILED
from tests.sample_games import game_of, positions_of_play


def sequels_of(game, move):
    position = concealed_position(game.view(game.to_act))
    sequels, _logit = plan_of(evaluator_for(position), position, to_code(Move.parse(move)))
    return [str(from_code(game.to_act, code)) for code in sequels]


def test_a_plan_answers_every_card_that_is_left():
    game = game_of("9H 9C 9D KH / TH TC 6S 6D", "0 attack 9H 9C 9D")
    assert sorted(sequels_of(game, "1 beat 9H TH")) == ["1 beat 9C TC", "1 beat 9D 6S"]
    assert sequels_of(game, "1 beat 9H 6S") == sequels_of(game, "1 take") == []


def test_a_first_beat_is_worth_what_the_finished_defence_is():
    checked = 0
    for game in positions_of_play(["expert"], range(30), Rules()):
        view = game.view(game.to_act)
        if view.talon_size > 1 and concealed_position(view).unbeaten.bit_count() == 2:
            first = finish(analyse(view, 1, 0))
            if first.move.action is Action.BEAT:
                position = concealed_position(view)
                evaluator = evaluator_for(position)
                for move in (first.move, *map(Move.parse, sequels_of(game, str(first.move)))):
                    position.apply(to_code(move))
                assert not position.unbeaten
                assert abs(first.scores[first.move].chance * 65536 - evaluator.chance(position, view.seat)) < 1
                checked += 1
    assert checked >= 10


def test_the_tree_does_not_count_on_taking_after_a_first_beat():
    """Beating both loses; beating one and taking would win."""
    position = concealed_position(game_of("9H 9C KD AH TD 7H / TH AS JH 8D 8H", "0 attack 9H 9C").view(1))
    tree = TreeSearch(evaluator_for(position), position, 60_000, False)
    tree.add_first_move(to_code(Move.parse("1 beat 9H TH")), 0)
    tree.run(60_000 if COMPILED else 4000)
    assert tree.chance() < 65536 / 2


@pytest.mark.parametrize(
    ("hands", "attack", "outcome"),
    [
        ("JD JC 9D 8H 9C / 7D JS KS 6H", "JC JD", "win"),
        ("TD TC 9H 7D TS / 8S KH 8D JC", "TC TD", "win"),
        ("TH TC 9H 6D / 9S QS 7C", "TC TH", "win"),
        ("6C 6H JS 8C KH / QC KS JC", "6C 6H", "draw"),
    ],
)
def test_where_only_a_take_keeps_the_outcome_master_and_the_hint_take_at_once(hands, attack, outcome):
    view = game_of(hands, f"0 attack {attack}").view(1)
    analysis = finish(analyse(view, 1))
    assert (analysis.move.action, analysis.outcome) == (Action.TAKE, outcome)
    assert finish(advise(view)).move.action is Action.TAKE


def test_a_beat_that_can_be_followed_by_a_winning_take_is_still_proved_to_win():
    beat = Move.parse("1 beat JC JS")
    view = game_of("JD JC 9D 8H 9C / 7D JS KS 6H", "0 attack JC JD").view(1)
    assert finish(analyse(view, 1, include=beat)).scores[beat].outcome == "win"
