import pytest

from durak.ai.coach.advice import advise, advise_as
from durak.ai.coach.lines import endgame_solver
from durak.ai.coach.outlook import proved_outcome
from durak.ai.coach.reasons.facts import Fact, Reason
from durak.ai.coach.rules_of_thumb import obvious_moves
from durak.ai.search.analysis import Analysis, MoveEstimate
from durak.ai.steps import finish
from durak.engine import Move
from durak.engine.core.build import COMPILED
from tests.sample_games import game_of


def test_a_hint_is_masters_move_with_its_proof_and_the_refutation_of_the_obvious_one():
    advice = finish(advise(game_of("6H AS / 7H").view(0)))
    assert (str(advice.move), str(advice.other), advice.exception) == ("0 attack AS", "0 attack 6H", True)
    assert (advice.outcome, advice.line.moves[0]) == ("win", advice.move)
    assert (advice.refutation.outcome, advice.refutation.moves[0]) == ("loss", advice.other)


@pytest.mark.parametrize(
    ("lead", "weight", "hint", "exception"),
    [
        (0.005, 5, "0 attack 7H", False),
        (0.015, 1, "0 attack 7H", False),
        (0.015, 5, "0 attack QD", True),
        (0.02, 1, "0 attack QD", True),
    ],
)
def test_among_moves_about_equal_a_hint_follows_the_rule(monkeypatch, lead, weight, hint, exception):
    def explain(*_arguments):
        yield
        return Reason(Fact.FEWER_ANSWERS, weight=weight)

    def analyse(*_arguments):
        yield
        queen, seven = Move.parse("0 attack QD"), Move.parse("0 attack 7H")
        return Analysis(queen, None, {queen: MoveEstimate(0.5 + lead, 0, None), seven: MoveEstimate(0.5, 0, None)})

    monkeypatch.setattr("durak.ai.coach.advice.analyse", analyse)
    monkeypatch.setattr("durak.ai.coach.advice.explain", explain)
    advice = finish(advise(game_of("7H QD / 8H 9C", talon="6C 6D 6S").view(0)))
    assert (str(advice.move), advice.exception) == (hint, exception)


@pytest.mark.parametrize(
    ("moves", "move", "obvious"),
    [
        ("", "0 attack 7H", []),
        ("", "0 attack QD", ["0 attack 7H"]),
        ("", "0 attack 8S", ["0 attack 7H"]),
        ("0 attack 7H", "1 beat 7H 8H", []),
        ("0 attack 7H", "1 beat 7H QH", ["1 beat 7H 8H"]),
        ("0 attack 7H", "1 take", ["1 beat 7H 8H"]),
        ("0 attack QD", "1 take", []),
        ("0 attack 7H / 1 beat 7H 8H", "0 attack 8S", ["0 done"]),
        ("0 attack 7H / 1 beat 7H 9H", "0 done", ["0 attack 9C"]),
        ("0 attack 7H / 1 beat 7H QH", "0 done", []),
    ],
)
def test_the_rules_of_thumb(moves, move, obvious):
    view = game_of("7H QD 8S 9C / 8H 9H QH", moves, talon="6C 6D 6S").view(int(move[0]))
    assert list(map(str, obvious_moves(view, Move.parse(move)))) == obvious


def test_advice_never_cheats():
    view = game_of("9H KC / 8H 6C", "0 attack 9H", cheating=True).view(1)
    assert {str(finish(advise(view, seed)).move) for seed in range(10)} == {"1 take"}
    assert "1 beat 9H 8H" in {str(finish(advise_as("master", view, seed, 1)).move) for seed in range(10)}


@pytest.mark.parametrize(
    ("level", "move", "outcome"),
    [("greedy", "6H", None), ("casual", "6H", None), ("skilled", "AS", None), ("master", "AS", "win")],
)
def test_a_level_advises_as_well_as_it_plays_and_only_master_claims_a_proof(level, move, outcome):
    advice = finish(advise_as(level, game_of("6H AS / 7H").view(0), 4, 1))
    assert (str(advice.move), advice.outcome) == (f"0 attack {move}", outcome)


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


# The win after one king is easy to prove within three bouts, and out of reach without that bound.
LOPSIDED = "TC TD KC KH AC AH AS / 2C 2S 3D 3H 3S 7D 7H 7S 8C 8D JC JD JH QC QD QH QS"


@pytest.mark.skipif(not COMPILED, reason="a hundred thousand positions")
def test_the_line_of_a_quick_win_is_found_as_that_win_was():
    game = game_of(LOPSIDED, trump="H", deck=52)
    advice = finish(advise_as("master", game.view(0), 75, 0.36))
    assert (str(advice.move), advice.outcome) == ("0 attack KC", "win")
    for move in advice.line.moves:
        game.play(move)
    assert list(game.result.durak) == [1]


def test_a_line_out_of_reach_is_left_out_and_the_move_is_still_given(monkeypatch):
    def analyse(view, *_arguments):
        yield
        return Analysis(king, "win", {king: MoveEstimate(1, 0, "win")}, solver=endgame_solver(view, 1000))

    king = Move.parse("0 attack KC")
    monkeypatch.setattr("durak.ai.coach.advice.analyse", analyse)
    monkeypatch.setattr("durak.ai.coach.advice.AMPLE_WORK", 5)  # too little in any order of moves
    monkeypatch.setattr("durak.ai.coach.advice.obvious_moves", lambda *_arguments: [])
    advice = finish(advise(game_of(LOPSIDED, trump="H", deck=52).view(0)))
    assert (advice.move, advice.line) == (king, None)


@pytest.mark.parametrize("masters", ["1 take", "1 beat QH AC"])
def test_a_hint_never_beats_a_card_only_to_pick_it_up(monkeypatch, masters):
    def analyse(view, *_arguments):
        yield
        takes = (Move.parse("1 take"), Move.parse("1 beat QH AC"))  # which leaves no answer to QS
        scores = {move: MoveEstimate(0.6 if move in takes else 0.4, 0, None) for move in view.legal_moves}
        return Analysis(Move.parse(masters), None, scores)

    monkeypatch.setattr("durak.ai.coach.advice.analyse", analyse)
    view = game_of("QS QH 6D / KH AC 7D", "0 attack QS QH", talon="8D 9D TD 6C", trump="C").view(1)
    advice = finish(advise(view))
    assert (str(advice.move), advice.equal) == ("1 take", None)
