from itertools import pairwise

import pytest

from durak.ai.heuristic.cheating import cheat, report
from durak.ai.opponents import LEVELS, OPPONENTS, decide
from durak.engine import Move
from tests.sample_games import game_of

SEEDS = range(400)
HANDS = "9H 9C KC / 8H 6C TH AD QS"


def reporting_seeds(game, level, seat=0):
    view = game.view(seat)
    return {seed for seed in SEEDS if report(view, OPPONENTS[level].cheating, seed)}


def after_beating_with(card):
    return game_of(HANDS, f"0 attack 9H / 1 beat 9H {card}", cheating=True)


def cheats(game, honest, level="master"):
    view = game.view(game.to_act)
    return {str(move) for seed in SEEDS if (move := cheat(view, OPPONENTS[level].cheating, seed, Move.parse(honest)))}


def test_the_eye_sharpens_with_level_and_glare_but_is_never_perfect():
    subtle = [len(reporting_seeds(after_beating_with("8H"), level)) for level in LEVELS]
    glaring = [len(reporting_seeds(after_beating_with("6C"), level)) for level in LEVELS]
    assert all(0 < weaker < stronger for weaker, stronger in pairwise(subtle))
    assert all(few < many < len(SEEDS) for few, many in zip(subtle, glaring, strict=True))


def test_a_card_gets_one_look_however_often_the_seat_is_asked():
    game = after_beating_with("8H")
    at_first = reporting_seeds(game, "skilled")
    game.play("0 attack 9C")
    game.play("1 take")
    assert reporting_seeds(game, "skilled") == at_first


def test_only_the_low_levels_report_an_honest_card_and_never_the_lead():
    assert reporting_seeds(after_beating_with("QS"), "beginner")
    assert not reporting_seeds(after_beating_with("QS"), "skilled")
    assert not reporting_seeds(after_beating_with("QS"), "beginner", seat=1)


def test_nobody_reports_a_partner():
    game = game_of(HANDS + " / 6D / 7D", "0 attack 9H / 1 beat 9H 8H", cheating=True, teams=True)
    assert reporting_seeds(game, "master", seat=2)
    assert not reporting_seeds(game, "master", seat=3)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_reports_when_its_turn_comes(level):
    game = after_beating_with("6C")
    assert decide(game.view(0), level, min(reporting_seeds(game, level))) == Move.parse("0 report 6C")


@pytest.mark.parametrize(
    ("hands", "moves", "honest", "expected"),
    [
        ("9H KC / 7H 6C", "0 attack 9H", "1 take", {"1 beat 9H 7H"}),
        ("9H KC / JD 6C", "0 attack 9H", "1 take", {"1 beat 9H JD"}),
        ("9H KC / 8H AS", "0 attack 9H", "1 beat 9H AS", {"1 beat 9H 8H"}),
        ("9H 6C / QH AD", "0 attack 9H / 1 beat 9H QH", "0 done", {"0 attack 6C"}),
        ("AH KC / 6H 6C", "0 attack AH", "1 take", set()),
        ("9H KC / 8H TH", "0 attack 9H", "1 beat 9H TH", set()),
        ("9H 9C KC / 8H 6D", "0 attack 9H 9C", "1 take", set()),
        ("9H KC / 8H 7H", "0 attack 9H / 1 beat 9H 8H / 0 report 8H", "1 take", set()),
    ],
)
def test_a_cheat_is_believable_and_pays(hands, moves, honest, expected):
    assert cheats(game_of(hands, moves, cheating=True), honest) == expected
    honest_game = game_of(hands, moves.split("/")[0])
    assert {decide(honest_game.view(1), "casual", seed) for seed in range(60)} <= set(honest_game.legal_moves)


def test_a_false_transfer_has_a_neighbouring_rank():
    game = game_of("QH KC KD / JC 6C", "0 attack QH", cheating=True, transfer=True)
    assert cheats(game, "1 take") == {"1 transfer JC"}


@pytest.mark.parametrize(("caught", "expected"), [("", "1 beat TH 9H"), ("1 beat JH 9H / 0 report 9H", "1 beat TH 8H")])
def test_a_caught_cheat_does_not_try_the_same_card_in_the_next_round(caught, expected):
    moves = f"0 attack JH /{caught}/ 1 take / 0 done / 1 done / 0 attack TH"
    assert cheats(game_of("JH TH KC / 8H 9H 6C", moves, cheating=True), "1 take") == {expected}
