import pytest

from durak.ai.coach.advice import Advice, advise, advise_as
from durak.ai.coach.outlook import proved_outcome
from durak.ai.coach.reasons import Fact, Reason
from durak.ai.steps import finish
from durak.engine import Move
from tests.sample_games import cards, game_of


def test_advice_is_masters_move_with_its_reason_and_proof():
    expected = Advice(Move.parse("0 attack AS"), Reason(Fact.UNBEATABLE, cards("AS")), "win")
    assert finish(advise(game_of("6H AS / 7H").view(0))) == expected


def test_advice_never_cheats():
    view = game_of("9H KC / 8H 6C", "0 attack 9H", cheating=True).view(1)
    assert {str(finish(advise(view, seed)).move) for seed in range(10)} == {"1 take"}
    assert "1 beat 9H 8H" in {str(finish(advise_as("master", view, seed, 1)).move) for seed in range(10)}


@pytest.mark.parametrize(
    ("level", "move", "fact", "outcome"),
    [
        ("greedy", "0 attack 6H", Fact.CHEAPEST_CARD, None),
        ("casual", "0 attack 6H", Fact.CHEAPEST_CARD, None),
        ("skilled", "0 attack AS", Fact.UNBEATABLE, None),
        ("master", "0 attack AS", Fact.UNBEATABLE, "win"),
    ],
)
def test_a_level_advises_as_well_as_it_plays_and_only_master_claims_a_proof(level, move, fact, outcome):
    advice = finish(advise_as(level, game_of("6H AS / 7H").view(0), 4, 1))
    assert (str(advice.move), advice.reason.fact, advice.outcome) == (move, fact, outcome)


@pytest.mark.parametrize(
    ("hands", "moves", "talon", "outcomes"),
    [
        ("6H AS / 7H", "", "", ["win", "loss"]),
        ("6H AS / 7H", "0 attack 6H", "", ["loss", "win"]),
        ("6H AS / 7H", "0 attack 6H / 1 beat 6H 7H", "", ["loss", "win"]),
        ("6H / 7H", "", "", ["draw", "draw"]),
        ("6H / 7H", "", "6C 6S", [None, None]),
        ("6H AS / 7H / ", "", "", ["win", "loss", "win"]),
    ],
)
def test_an_outcome_is_proved_for_either_player_whoever_is_to_act(hands, moves, talon, outcomes):
    game = game_of(hands, moves, talon)
    assert [finish(proved_outcome(game.view(seat), 1000)) for seat in range(len(outcomes))] == outcomes
