import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from durak.ai.budget import SLICE, Budget
from durak.ai.candidates import candidate_moves
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.lookahead import list_choices
from durak.ai.network.evaluator import CERTAIN
from durak.ai.network.model import chances, evaluator_for
from durak.ai.opponents import decide
from durak.ai.search.analysis import analyse
from durak.ai.search.beliefs import infer_beliefs, opening_of
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.penalties import Penalties
from durak.ai.search.repetition import repetitions
from durak.ai.steps import finish
from durak.engine import Card, Game, Move, Rules, deal
from durak.engine.bridge import concealed_position, to_code
from durak.engine.core.constants import CARD_COUNT
from durak.engine.core.move_list import MoveList
from durak.engine.core.rng import Rng
from durak.paths import asset
from tests.sample_games import game_of, positions_of_play, random_rules, wild_move

ROOT = Path(__file__).parents[3]
LONG_TALON = "6D 8D TD JD QD KD 8C TC JC QC 8H JH 7S"
UNCOMPILED = """
import json, os, sys
from importlib.machinery import FileFinder, SourceFileLoader
finder = FileFinder.path_hook((SourceFileLoader, [".py"]))
def only_source(path):
    if "durak" not in path.split(os.sep)[-3:]:
        raise ImportError
    return finder(path)
sys.path_hooks.insert(0, only_source)
from durak.engine.core.build import COMPILED
from tests.ai.search.test_analysis import opinions
assert not COMPILED
print(json.dumps(opinions()))
"""


def opinions():
    found = []
    for game in positions_of_play(["greedy"], range(5)):
        if len(game.moves) % 11 == 3:
            found.append([chances(game.view(seat)) for seat in range(game.rules.players)])
    for game in positions_of_play(["greedy"], [1], Rules(deck=24, transfer=True)):
        if len(game.moves) % 8 == 0:
            found.append(repr(finish(analyse(game.view(game.to_act), 3, 0.02))))
    return found


def shares_of(view, seat):
    budget = Budget(evaluator_for(concealed_position(view)))
    return [share / CERTAIN for share in finish(infer_beliefs(view, budget, Rng(1)))[CARD_COUNT * seat :]]


def test_plain_python_thinks_exactly_as_the_compiled_modules_do():
    plain = subprocess.run([sys.executable, "-c", UNCOMPILED], cwd=ROOT, capture_output=True, text=True, check=True)
    assert json.loads(plain.stdout) == opinions()


def test_the_model_is_small():
    assert sum(path.stat().st_size for path in asset("model").glob("*.bin")) < 6_000_000


def test_a_simulated_player_sees_only_its_own_cards():
    for game in positions_of_play(["casual"], range(12)):
        if len(game.moves) % 5 == 0:
            true, evaluator = game._position, evaluator_for(game._position)
            for seat in range(game.rules.players):
                assert evaluator.chance(true, seat) / CERTAIN == chances(game.view(seat))
            concealed = concealed_position(game.view(game.to_act))
            assert evaluator.choose(true) == evaluator_for(concealed).choose(concealed)


def test_chances_follow_the_cards():
    game = Game(Rules(), deal(Rules(), 1))
    assert 0.1 < chances(game.view(0)) < 0.9
    game = game_of("AS KS QS JS AC AH / 6C 7D 9H 6H 7C 9D", talon=LONG_TALON)
    assert chances(game.view(0)) > 0.85
    assert chances(game.view(1)) < 0.3
    over = game_of("7H / 6H 6C", "0 attack 7H / 1 take")
    assert (chances(over.view(0)), chances(over.view(1))) == (1, 0)
    assert chances(game_of("7H / 8H", "0 attack 7H / 1 beat 7H 8H").view(0)) == 0.5


@pytest.mark.parametrize("cheating", [False, True])
def test_any_history_is_read_and_gives_deals_that_fit(cheating):
    for seed in range(14):
        rng = random.Random(seed)
        rules = random_rules(rng, cheating=cheating)
        game = Game(rules, deal(rules, seed + 1))
        first = game._position.copy()
        while game.to_act is not None and len(game.moves) < 250:
            if rng.random() < 0.04:
                view = game.view(game.to_act)
                assert public(opening_of(view)) == public(first)
                position = concealed_position(view)
                shares = finish(infer_beliefs(view, Budget(evaluator_for(position)), Rng(seed)))
                DealSampler(position, shares, Rng(seed)).deal(position)
                assert public(position) == public(game._position)
                assert position.hand(view.seat) == game._position.hand(view.seat)
                analysis = finish(analyse(view, seed, 0.016))
                assert set(analysis.scores) == set(candidate_moves(view))
                assert analysis.move in game.legal_moves
                if not repetitions(view, position.idle_bouts) and not is_open_endgame(position):
                    penalties = Penalties(view, list(map(to_code, analysis.scores))).by_move
                    choices = MoveList()
                    list_choices(position, choices)  # the other beats are the same defences in another order
                    scores = {move: score for move, score in analysis.scores.items() if choices.has(to_code(move))}
                    merits = {move: score.chance - penalties[to_code(move)] for move, score in scores.items()}
                    assert merits[analysis.move] == pytest.approx(max(merits.values()), abs=0.002)
            game.play(wild_move(game, rng))


def public(position):
    talon, held = position.talon_cards(), list(map(position.hand, range(position.rules.players)))
    everything = sum(held) + sum(1 << card for card in talon) + position.table + position.discard
    hands = [(hand.bit_count(), hand & position.exposed) for hand in held]
    return hands, len(talon), position.face_up(), position.trump, position.exposed, position.to_act, everything


def test_nobody_is_dealt_a_trump_below_the_starters():
    for number in range(1, 30):
        game = Game(Rules(), deal(Rules(), number))
        view = game.view(game.to_act)
        position, shown = concealed_position(view), view.events[0].shown
        guess = DealSampler(position, finish(infer_beliefs(view, Budget(evaluator_for(position)), Rng(1))), Rng(1))
        lower = sum(1 << card for card in range(shown) if card & 3 == position.trump)
        for _ in range(20):
            guess.deal(position)
            assert not position.hand(1 - view.seat) & lower


def test_a_card_that_was_not_thrown_in_is_less_suspected():
    hands = "6C 7D 9H KH AC AD / 6H 7C 9C 9D TH QH"
    view = game_of(hands, "0 attack 6C / 1 take / 0 done", talon=LONG_TALON).view(1)
    shares = shares_of(view, 0)
    assert 0 < shares[Card.parse("6D")] < 0.8 * shares[Card.parse("AC")]


def test_the_included_move_is_examined_however_bad():
    view = game_of("AS 7C 7H KH AC AD / 6C 6H 9C 9D 9H TH", talon=LONG_TALON).view(0)
    blunder = Move.parse("0 attack AS")
    glance, study = (finish(analyse(view, 1, 0.05, include=move)).scores[blunder] for move in (None, blunder))
    assert study.error < glance.error
    with pytest.raises(ValueError, match="honest"):
        finish(analyse(view, 1, include=Move.parse("0 attack 6C")))
    with pytest.raises(ValueError, match="not to act"):
        finish(analyse(game_of("7H / 8H").view(1), 1))


@pytest.mark.parametrize("talon", ["", "TD JD QD KD TC JC QC 7S"])
def test_thinking_comes_in_slices_and_stops_in_a_hurry(talon):
    view = game_of("6C 7C 8D 9D TH JH QS KS 6H 7H / 6D 7D 8C 9C TS JS QH KH 8H 9S", talon=talon).view(0)
    worst = Move.parse("0 attack KS")
    steps = 0
    thought = analyse(view, 1, 1000, hurry=lambda: steps >= 5, include=worst)
    for _ in thought:
        steps += 1
    assert steps == 5
    assert sum(1 for _ in analyse(view, 1, 0.08, include=worst)) >= 1000 // SLICE
    assert finish(analyse(view, 1, 1000, hurry=lambda: True)).move in view.legal_moves


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_top_levels_keep_their_ace_of_trumps_and_answer_cheaply(level):
    game = game_of("AS 7C 7H KH AC AD / 8C 6H 9C AH KS QS", talon="6D 8D TD JD QD KD TC JC QC 8H JH 7S")
    for seed in range(3):
        assert Card.parse("AS") not in decide(game.view(0), level, seed, 0.08).cards
    game.play("0 attack 7C")
    for seed in range(3):
        assert all(card.suit is not game.start.trump for card in decide(game.view(1), level, seed, 0.08).cards)


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_top_levels_vary_their_play_when_cards_keep_coming_back(level):
    game = game_of("7C 8C AS KS 9H TD JD QD / 7D 8D AH KH QH TC JC QC / 7H 8H 6C 6H KD AD KC AC", talon="6D JH 6S")
    assert repetitions(game.view(0), 0) == 0
    for _ in range(6):
        for attacker, card in ((0, "7C"), (2, "7H"), (1, "7C"), (0, "7H"), (2, "7C"), (1, "7H")):
            game.play(f"{attacker} attack {card}")
            while game.table:
                game.play(f"{game.to_act} {'take' if game.to_act == game.defender else 'done'}")
    view = game.view(0)
    assert repetitions(view, concealed_position(view).idle_bouts) == 5
    assert len({decide(view, level, seed, 0.002) for seed in range(30)}) >= 5


def test_at_a_larger_table_more_effort_gives_beliefs_that_depend_less_on_the_seed():
    noise = {0: 0, 1: 0}
    for game in positions_of_play(["expert"], range(6), Rules(players=4)):
        if len(game.moves) == 40:
            view = game.view(0)
            budget = Budget(evaluator_for(concealed_position(view)))
            for effort in noise:
                first, second = (finish(infer_beliefs(view, budget, Rng(seed), effort)) for seed in (1, 2))
                noise[effort] += sum((one - other) ** 2 for one, other in zip(first, second, strict=True))
    assert noise[1] < noise[0] / 3
