from random import Random

import pytest

from durak.ai.opponents import decide
from durak.ai.search import penalties
from durak.ai.search.analysis import analyse
from durak.ai.search.penalties import Flaw, Penalties, flaw_of
from durak.ai.steps import finish
from durak.engine import Move
from durak.engine.bridge import concealed_position, to_code
from durak.engine.core.build import COMPILED
from tests.sample_games import game_of

TALON = "6D 8D TD JD QD KD 8C TC JC QC 8H JH 7S"
NINES = "9H 9C 6H 7H KH AH / QS KC 6S 7D 9D AD"


def choices(game, level="master", effort=0.16):
    return {str(decide(game.view(game.to_act), level, seed, effort)) for seed in range(6)}


@pytest.mark.parametrize(
    ("hands", "moves", "move", "flaw"),
    [
        ("9H 9C / TH 6D", "0 attack 9H 9C", "1 beat 9H TH", Flaw.HOPELESS_DEFENCE),
        ("9H 9C / TH 6S", "0 attack 9H 9C", "1 beat 9H 6S", Flaw.HOPELESS_DEFENCE),
        ("9H 9C / TH 6S", "0 attack 9H 9C", "1 beat 9C 6S", None),
        ("9H 9C / TH 6S", "0 attack 9H 9C", "1 take", None),
        ("9H 9C / TH 6S", "0 attack 9H 9C / 1 beat 9C 6S", "1 take", Flaw.ABANDONED_DEFENCE),
        ("9H 9C / 7S 6S", "0 attack 9H / 1 beat 9H 6S / 0 attack 9C", "1 take", None),
        ("9H KC / TH 6S", "0 attack 9H", "1 take", Flaw.IDLE_TAKE),
        ("9H KC / TH 6S", "0 attack 9H", "1 beat 9H 6S", Flaw.WASTED_TRUMP),
        ("9H 9S KC / 6H 6D", "0 attack 9H / 1 take", "0 attack 9S", Flaw.TRUMP_TO_TAKER),
        ("9H 9S / 6H 6D", "0 attack 9H / 1 take", "0 attack 9S", None),
    ],
)
def test_flaws(hands, moves, move, flaw):
    game = game_of(hands, moves)
    view = game.view(game.to_act)
    assert flaw_of(view, concealed_position(view), to_code(Move.parse(move))) is flaw


@pytest.mark.parametrize(
    ("hands", "moves", "wasteful"),
    [
        ("9H AC / TH KH 6S 9S JS", "0 attack 9H", {"1 beat 9H KH", "1 beat 9H JS"}),
        ("9H 9S 8S / 6H 6D 7D", "", {"0 attack 9S"}),
        ("9H 9S 9C / TH 6D 7D 8D", "0 attack 9H / 1 beat 9H TH", {"0 attack 9S"}),
    ],
)
def test_a_move_is_wasteful_if_a_cheaper_card_does_its_job(hands, moves, wasteful):
    game = game_of(hands, moves, talon=TALON.replace("6D 8D ", ""))
    view = game.view(game.to_act)
    found = Penalties(view, list(map(to_code, view.legal_moves))).wasteful
    assert {str(move) for move in view.legal_moves if to_code(move) in found and len(move.cards) == 1} == wasteful


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_defence_that_is_begun_is_finished(level):
    assert choices(game_of(NINES, "0 attack 9H 9C / 1 beat 9H QS", talon=TALON), level) == {"1 beat 9C KC"}


@pytest.mark.parametrize(
    ("hands", "moves", "natural"),
    [
        ("9H AS / 6S TH 6C 7C", "0 attack 9H", "1 beat 9H TH"),
        ("9H 9C AS / TC 6D 7D", "0 attack 9H 9C", "1 take"),
        ("9H 9S AS / 6H 6D 7D", "0 attack 9H / 1 take", "0 done"),
        ("9H KC / TH QH KH", "0 attack 9H", None),
        ("JH / 9S KS 6C", "0 attack JH", "1 beat JH 9S"),
    ],
)
def test_in_a_decided_ending_master_plays_the_natural_move(hands, moves, natural):
    game = game_of(hands, moves)
    view = game.view(game.to_act)
    analysis = finish(analyse(view, 1))
    assert analysis.outcome is not None
    assert flaw_of(view, concealed_position(view), to_code(analysis.move)) is None
    assert natural in (None, str(analysis.move))


def test_in_a_lost_ending_master_attacks_with_a_plain_card():
    lost = 0
    for seed in range(150):
        cards = Random(seed).sample([rank + suit for rank in "6789TJQKA" for suit in "CDHS"], 8)
        view = game_of(f"{' '.join(cards[:4])} / {' '.join(cards[4:])}").view(0)
        analysis = finish(analyse(view, 1))
        if analysis.outcome == "loss" and {card.suit is view.trump for card in view.hand} == {True, False}:
            lost += 1
            assert all(card.suit is not view.trump for card in analysis.move.cards)
    assert lost >= 10


def test_in_a_lost_ending_master_beats_with_the_cheapest_card():
    game = game_of("6D AD 7S TS KS / 7D 8C 9D 9H 9C JD JH KD JS", "0 attack 6D")
    assert choices(game, effort=1) == {"1 beat 6D 7D"}


@pytest.mark.skipif(not COMPILED, reason="hundreds of thousands of positions")
def test_master_does_not_waste_a_trump_only_because_that_loss_is_the_last_to_be_proved():
    view = game_of("7S 8S 9S JC JS 8C / 8D 8H QC QD QS AD AH AS", "0 attack 8C").view(1)
    analyses = [finish(analyse(view, 1, tenths / 10)) for tenths in range(1, 16)]
    assert any(each.outcome is None and each.scores[each.move].outcome == "loss" for each in analyses)
    assert {str(each.move) for each in analyses} == {"1 beat 8C QC"}


@pytest.mark.skipif(not COMPILED, reason="a hundred thousand positions")
def test_master_prefers_a_flawed_move_with_a_fair_hope_to_a_proved_loss():
    view = game_of("8D 9C KD 6S 8S AC / AH 8C QS 7C QH QD", "0 attack 8D 8S / 1 beat 8D QD").view(1)
    beat, analyses = Move.parse("1 beat 8S QS"), [finish(analyse(view, 1, step / 500)) for step in range(10, 25)]
    unsolved = [each for each in analyses if each.outcome is None and each.scores[beat].outcome == "loss"]
    assert {str(each.move) for each in unsolved} == {"1 take"}


def test_in_a_drawn_ending_master_keeps_its_trump_out_of_the_attack():
    game = game_of("TC 7S TS / 8H QS AS", transfer=True)
    analysis = finish(analyse(game.view(0), 1))
    assert (str(analysis.move), analysis.outcome) == ("0 attack TC", "draw")


def test_in_a_won_ending_master_does_not_throw_in_a_trump_for_the_defender_to_pick_up():
    game = game_of("JH QH QS KS AS / 7C 6S JS", "0 attack QH / 1 beat QH 6S", transfer=True)
    analysis = finish(analyse(game.view(0), 1))
    assert (str(analysis.move), analysis.outcome) == ("0 done", "win")


def test_of_equally_quick_wins_master_plays_the_cheapest():
    assert choices(game_of("9H 6C 7C / KH TH", "0 attack 9H"), effort=1) == {"1 beat 9H TH"}


def test_a_flawed_move_is_played_where_it_alone_wins():
    analysis = finish(analyse(game_of("9H TC / TH 9S", "0 attack 9H").view(1), 1))
    assert (str(analysis.move), analysis.outcome) == ("1 beat 9H 9S", "win")


def test_a_penalty_changes_the_choice_but_no_chance(monkeypatch):
    view, take = game_of(NINES, "0 attack 9C", talon=TALON).view(1), Move.parse("1 take")
    usual = finish(analyse(view, 1, 0))
    monkeypatch.setitem(penalties._FLAW_PENALTIES, Flaw.IDLE_TAKE, 0)
    monkeypatch.setattr(penalties, "_SAVING_TAKE", -1)
    eager = finish(analyse(view, 1, 0))
    assert usual.move != eager.move == take
    assert eager.scores[take].chance == pytest.approx(usual.scores[take].chance, abs=0.03)
    assert eager.scores[usual.move].chance == pytest.approx(usual.scores[usual.move].chance, abs=0.03)
