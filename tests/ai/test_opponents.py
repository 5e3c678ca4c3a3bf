import random

import pytest

from durak.ai.heuristic.player import HeuristicPlayer
from durak.ai.opponents import LEVELS, OPPONENTS, decide
from durak.ai.strategies import Heuristic
from durak.engine import Action, Rules
from durak.engine.bridge import concealed_position, from_code
from tests.sample_games import game_of, positions_of_play, with_unseen_rearranged

STYLES = {key: strategy.style for key in LEVELS if isinstance(strategy := OPPONENTS[key].strategy, Heuristic)}
SMALL_EFFORT = 0.08
LONG_TALON = "6D 8D TD JD QD KD 8C TC JC QC 8H JH 7S"


def choices(game, level, seeds=60):
    return {str(decide(game.view(game.to_act), level, seed)) for seed in range(seeds)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_all_that_the_window_needs(level):
    assert [field for field in ("name", "note", "cheating") if not getattr(OPPONENTS[level], field)] == []


@pytest.mark.parametrize("level", OPPONENTS)
def test_rearranging_the_unseen_cards_changes_no_move(level):
    rng = random.Random(1)
    for game in positions_of_play(["casual"], range(8)):
        if len(game.moves) % 17 == 2:
            seat = game.to_act
            move = decide(game.view(seat), level, 7, SMALL_EFFORT)
            assert decide(with_unseen_rearranged(game, seat, rng).view(seat), level, 7, SMALL_EFFORT) == move
            assert game.view(seat).refusal(move) is None


@pytest.mark.parametrize("level", STYLES)
def test_a_heuristic_handed_the_true_position_does_not_peek(level):
    for game in positions_of_play([level], range(25), cheating=False):
        true, concealed = game._position, concealed_position(game.view(game.to_act))
        assert HeuristicPlayer(STYLES[level], 3).choose(true) == HeuristicPlayer(STYLES[level], 3).choose(concealed)


@pytest.mark.parametrize("level", ["random", "greedy"])
def test_a_yardstick_is_honest_at_a_cheaters_table(level):
    for game in positions_of_play([level], range(5), cheating=True):
        assert decide(game.view(game.to_act), level, 1) in game.legal_moves


def test_only_a_known_level_at_its_turn_is_asked():
    game = game_of("7H / 8H")
    with pytest.raises(ValueError, match="not to act"):
        decide(game.view(1), "casual", 0)
    with pytest.raises(ValueError, match="no level"):
        decide(game.view(0), "oracle", 0)


def test_random_picks_every_honest_move():
    game = game_of("7H 7D KC / 8H 9H")
    assert choices(game, "random") == set(map(str, game.legal_moves))


@pytest.mark.parametrize(
    ("hands", "moves", "setting", "expected"),
    [
        ("6S 9H 9D KC / 8H 8D", "", {}, "0 attack 9D"),
        ("7H KC / 6S 9H AH", "0 attack 7H", {}, "1 beat 7H 9H"),
        ("7H KC / 6H AS", "0 attack 7H", {"talon": LONG_TALON}, "1 beat 7H AS"),
        ("7H 7D KC / 8D 9D", "0 attack 7D 7H", {}, "1 take"),
        ("7H 7D KC / 6S 9C", "0 attack 7D 7H", {}, "1 beat 7D 6S"),
        ("7H KC AC AD / 7D 7C 8H", "0 attack 7H", {"transfer": True}, "1 transfer 7C"),
        ("7H KC AC / 7S 8H", "0 attack 7H", {"transfer": True, "show_trump": True}, "1 beat 7H 8H"),
        ("7H 9S KC / 9H AC", "0 attack 7H / 1 beat 7H 9H", {"talon": "AS"}, "0 done"),
        ("7H 9S KC / 9H AC", "0 attack 7H / 1 beat 7H 9H", {}, "0 attack 9S"),
        ("6S KC / 9H AC", "", {"talon": "AS", "trump_swap": True}, "0 attack KC"),
    ],
)
def test_greedy(hands, moves, setting, expected):
    assert choices(game_of(hands, moves, **setting), "greedy", 2) == {expected}


@pytest.mark.parametrize("level", STYLES)
def test_no_level_is_absurd(level):
    for game in positions_of_play([level], range(40), Rules()):
        view = game.view(game.to_act)
        move = decide(view, level, 5)
        ace_of_trumps = [card for card in move.cards if card.rank == 14 and card.suit is view.trump]
        if move.action is Action.ATTACK and view.talon_size > 6 and any(c.suit is not view.trump for c in view.hand):
            assert not ace_of_trumps
        if move.action is Action.TAKE and view.talon_size > 1 and sum(not cover for _, cover in view.table) == 1:
            assert all(card.suit is view.trump for other in view.legal_moves for card in other.cards)


@pytest.mark.parametrize("level", ["casual", "skilled"])
def test_a_sensible_level_attacks_low_and_from_a_pair(level):
    game = game_of("6S 7C 7H KH AC AD / 6C 6H 9C 9D 9H TH", talon=LONG_TALON)
    assert choices(game, level) <= {"0 attack 7C", "0 attack 7H", "0 attack 7C 7H"}


def test_casual_takes_early_rather_than_burn_its_best_trump():
    assert choices(game_of("KH 6C / AS 7C 7D", "0 attack KH", talon=LONG_TALON), "casual") == {"1 take"}


def test_skilled_counts_out_an_endgame():
    assert choices(game_of("6H AS / 7H"), "skilled") == {"0 attack AS"}
    assert choices(game_of("6H AS / 7H"), "casual") == {"0 attack 6H"}


def test_skilled_counts_out_an_endgame_for_its_team():
    # The six would let the last opponent out, and leave the partner with cards; the ace makes him take.
    position = game_of("6H AS / 7H / 8C 8D / ", teams=True)._position
    position.exposed = position.rules.deck
    assert str(from_code(0, HeuristicPlayer(STYLES["skilled"], 1).choose(position))) == "0 attack AS"


@pytest.mark.parametrize("level", ["casual", "skilled"])
def test_the_house_rules_are_used(level):
    assert "0 swap" in choices(game_of("6S KC / 9H AC", talon="AS", trump_swap=True), level)
    game = game_of("7H KC AC / 7S 9D", "0 attack 7H", talon="6D 6C AS", transfer=True, show_trump=True)
    assert "1 show 7S" in choices(game, level)


@pytest.mark.parametrize("level", STYLES)
def test_a_level_varies_its_play_when_the_game_goes_round_in_circles(level):
    position = concealed_position(game_of("6H AS KS / 7C 8C / 7D 8D").view(0))
    position.idle_bouts = 30
    assert len({HeuristicPlayer(STYLES[level], seed).choose(position) for seed in range(40)}) == 3


@pytest.mark.parametrize("level", [*LEVELS, "greedy"])
def test_the_lowest_card_is_put_on_its_ace(level):
    game = game_of("AH KD QD / 6H", "0 attack AH", lowest_beats_ace=True)
    assert choices(game, level, 5) == {"1 beat AH 6H"}


def test_skilled_would_rather_be_out_before_a_draw_than_share_it():
    position = game_of("7S 8C / 8S 9H / AH JC")._position
    position.exposed = position.rules.deck
    assert str(from_code(0, HeuristicPlayer(STYLES["skilled"], 1).choose(position))) == "0 attack 7S"
