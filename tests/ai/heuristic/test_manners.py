import random

import pytest

from durak.ai.endgame.solver import is_open_endgame
from durak.ai.heuristic.manners import is_daft
from durak.ai.opponents import decide
from durak.engine import Game, Move, Rules, deal
from durak.engine.bridge import concealed_position, to_code
from tests.benchmarks import manners
from tests.benchmarks.daft_moves import Daft, kinds_of
from tests.sample_games import game_of, positions_of_play, random_rules

LEVELS = ("beginner", "casual", "skilled")
LONG = {"talon": "6D 8D TD JD QD 8C TC JC QC 8H JH 7S"}
# Two more hands, so that nobody can count the ending out.
CROWD = " / 6D 8D TD / JD QD 8C"
TAKEN = "0 attack {} / 1 take"
BEATEN = "0 attack {0} / 1 beat {0} {1}"
DAFT_MOVES = [
    (Daft.TRUMP_TO_TAKER, "6H 6S 9C KC AD / 7C 7D", TAKEN.format("6H"), LONG, "0 attack 6S"),
    (Daft.TRUMP_TO_TAKER, "6H 6S 9C KC AD / 7C 7D" + CROWD, TAKEN.format("6H"), {}, "0 attack 6S"),
    (Daft.LAST_TRUMP_TO_TAKER, "6H 6S 9C / 7C 7D", TAKEN.format("6H"), {}, "0 attack 6S"),
    (Daft.LAST_TRUMP_TO_TAKER, "XB XR 9C / 7C 7D", TAKEN.format("XB"), {"jokers": True}, "0 attack XR"),
    (Daft.ACE_TO_TAKER, "AH AD 9C / 7C 7D", TAKEN.format("AH"), LONG, "0 attack AD"),
    (Daft.HIGH_TRUMP_EARLY, "JS AD AC / 7C 7D", "", LONG, "0 attack JS"),
    (Daft.HIGH_TRUMP_EARLY, "JS 9H 9C / JH 7D", BEATEN.format("9H", "JH"), {"talon": "7S"}, "0 attack JS"),
    (Daft.TRUMP_BEFORE_PLAIN, "6S KD AC / 7C 7D" + CROWD, "", {}, "0 attack 6S"),
    (Daft.TRUMP_BEFORE_PLAIN, "6H 9S KD AC / 9H 7D" + CROWD, BEATEN.format("6H", "9H"), {}, "0 attack 9S"),
    (Daft.TOP_TRUMP, "KH AS 6S 8S / AH 7D" + CROWD, BEATEN.format("KH", "AH"), {}, "0 attack AS"),
    (Daft.NEEDLESS_TRUMP, "6H KH KC / 6S AH 9C", "0 attack 6H", LONG, "1 beat 6H 6S"),
    (Daft.HIGH_TRUMP_BEAT, "7H 9C 9D / 9S QS", "0 attack 7H", LONG, "1 beat 7H QS"),
    (Daft.SPARES_TAKER, "KH KD 9C / 7C 7D" + CROWD, TAKEN.format("KH"), {}, "0 done"),
    (Daft.STAYS_IN, "6H 6C 9C / 9H 7D 7C" + CROWD, BEATEN.format("6H", "9H"), {}, "0 done"),
]
SOUND_MOVES = [
    ("6H 6S / 7C 7D", TAKEN.format("6H"), {}, "0 attack 6S"),  # it goes out
    ("AH AD 9C / 7C 7D", TAKEN.format("AH"), {"talon": "7S"}, "0 attack AD"),
    ("QS AS / 7C 7D", "", LONG, "0 attack QS"),  # it has nothing cheaper
    ("AS 9C / 7C 7D", "", {}, "0 attack AS"),  # the last card follows
    ("JS AD AC / 7C 7D", "", {"talon": "7S 8H", "hidden_trump": True}, "0 attack JS"),
    ("QH 9C 9D / 9S QS", "0 attack QH", LONG, "1 beat QH QS"),  # it opens no rank
    ("7H 7D 9D / 9S QS", "0 attack 7H 7D", LONG, "1 beat 7H QS"),  # both are needed
]


def choices(game, level):
    return {str(decide(game.view(game.to_act), level, seed)) for seed in range(60)}


@pytest.mark.parametrize(("kind", "hands", "moves", "setting", "move"), DAFT_MOVES)
def test_no_level_makes_a_daft_move(kind, hands, moves, setting, move):
    game = game_of(hands, moves, **setting)
    assert list(kinds_of(game.view(game.to_act), Move.parse(move))) == [kind]
    assert [level for level in LEVELS if move in choices(game, level)] == []


@pytest.mark.parametrize(("hands", "moves", "setting", "move"), SOUND_MOVES)
def test_a_dear_card_is_played_with_good_reason(hands, moves, setting, move):
    game, move = game_of(hands, moves, **setting), Move.parse(move)
    view = game.view(game.to_act)
    assert view.is_legal(move)
    assert not is_daft(concealed_position(view), to_code(move))
    assert not list(kinds_of(view, move))


@pytest.mark.parametrize("level", [*LEVELS, "boris", "stepan"])
def test_the_ace_of_trumps_is_not_handed_to_a_taker_from_a_hand_of_nine(level):
    hands = "7C 7S QC AS AD 6C / 7D 9S JD KD KH KS / 9D TC TD TH TS QD QH QS AC AH 6H 6S / 7H 8D 9C 9H JC 6D"
    moves = (
        "3 attack 6D / 0 beat 6D AD / 3 done / 1 done / 2 attack AH / 0 beat AH 6C / 3 done / 1 done / "
        "2 attack 6H / 0 take / 3 done / 1 done / 2 attack 6S / 3 done / 1 done"
    )
    game = game_of(hands, moves, trump="C", attacker=3, transfer=True)
    assert Move.parse("2 attack AC") in game.legal_moves
    assert choices(game, level) == {"2 done"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_trump_goes_to_a_taker_as_the_last_card(level):
    assert choices(game_of("6H 6S / 7C 7D" + CROWD, TAKEN.format("6H")), level) == {"0 attack 6S"}


def test_skilled_leads_a_trump_before_plain_cards_where_only_that_is_counted_out_to_a_win():
    game = game_of("TS 8C QD JS / 8D 6S")
    assert list(kinds_of(game.view(0), Move.parse("0 attack TS"))) == [Daft.TRUMP_BEFORE_PLAIN]
    assert choices(game, "skilled") == {"0 attack TS"}
    assert "0 attack TS" not in choices(game, "casual")


@pytest.mark.parametrize(
    ("face", "hands", "moves", "move"),
    [
        ("misha", "6H KH KC / 6S AH 9C", "0 attack 6H", "1 beat 6H 6S"),
        ("stepan", "6H 6S 9C KC AD / 7C 7D", TAKEN.format("6H"), "0 attack 6S"),
    ],
)
def test_a_stated_habit_outweighs_manners(face, hands, moves, move):
    assert move in choices(game_of(hands, moves, **LONG), face)


def test_some_move_is_never_daft():
    for game in positions_of_play(["random"], range(12)):
        position = concealed_position(game.view(game.to_act))
        assert not all(is_daft(position, to_code(move)) for move in game.legal_moves)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_not_daft_under_any_rules(level):
    for seed in range(20):
        rules = random_rules(random.Random(seed))
        game = Game(rules, deal(rules, seed + 1))
        for view, move in manners.watched_moves(game, [level] * rules.players, level, seed, 1):
            counted_out = level == "skilled" and is_open_endgame(concealed_position(view)) and not view.taking
            assert counted_out or not list(kinds_of(view, move))


def test_the_benchmark_watches_a_whole_team():
    tally = manners.measure(Rules(players=4, teams=True), "random", "casual", 10)
    assert tally["seats"] == 20
    assert tally[Daft.NEEDLESS_TRUMP] > 0
    assert 0 < tally["took"] < tally["could beat"]


@pytest.mark.parametrize("rules", [Rules(players=4), Rules(players=4, teams=True), Rules(players=3, transfer=True)])
def test_at_a_larger_table_expert_makes_no_daft_beat_and_no_daft_done(rules):
    tally = manners.measure(rules, "expert", "expert", 15)
    kinds = (Daft.STAYS_IN, Daft.SPARES_TAKER, Daft.HIGH_TRUMP_BEAT, Daft.NEEDLESS_TRUMP)
    assert [tally[kind] for kind in kinds] == [0] * len(kinds)


def test_expert_goes_out_in_a_duel_where_staying_in_ends_the_same():
    game = game_of("6H 9C / 9H TC", BEATEN.format("6H", "9H"))
    assert choices(game, "expert") == {"0 attack 9C"}


def test_master_loads_a_taker_in_the_last_duel_of_a_larger_table():
    game = game_of("KH KD 9C / 7C 7D /", TAKEN.format("KH"))
    assert str(decide(game.view(0), "master", 1)) == "0 attack KD"
