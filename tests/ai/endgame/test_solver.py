import random
import sys
from functools import cache

import pytest

from durak.ai.endgame.solver import Solution, best_move, solve
from durak.ai.network.model import evaluator_for
from durak.ai.opponents import decide
from durak.ai.search.analysis import analyse
from durak.ai.search.penalties import Penalties
from durak.ai.steps import finish
from durak.engine import Game, Rules, Start, Suit
from durak.engine.bridge import from_code, to_code
from durak.engine.core.constants import IDLE_LIMIT, NOBODY
from durak.engine.core.move_list import MoveList
from tests.sample_games import game_of, random_rules

LONG = 1000
FIELDS = (
    "talon_size",
    "table",
    "unbeaten",
    "shown_to_transfer",
    "done",
    "taking",
    "attacker",
    "to_act",
    "idle_bouts",
    "first_bout",
)


@pytest.fixture(autouse=True)
def room_for_sixty_idle_bouts():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    yield
    sys.setrecursionlimit(limit)


def brute_force(root):
    """Plain minimax over every honest move: LONG less the bouts for a win, the negative for a loss, 0 for a draw."""
    seat, known = root.to_act, {}

    def after(position, move):
        position = position.copy()
        position.apply(move)
        if position.to_act != NOBODY:
            return value(position)
        position.end_bout()
        worth = value(position)
        return worth - (worth > 0) + (worth < 0)

    def each(position):
        moves = MoveList()
        moves.fill(position)
        return {move: after(position, move) for move in moves.as_list()}

    def value(position):
        if position.to_act == NOBODY:
            return 0 if not position.losers else -LONG if position.losers >> seat & 1 else LONG
        key = (position.hand(0), position.hand(1), position.face_up(), *(getattr(position, name) for name in FIELDS))
        if key not in known:
            known[key] = (max if position.to_act == seat else min)(each(position).values())
        return known[key]

    return {
        move: Solution("win" if worth > 0 else "loss", LONG - abs(worth)) if worth else Solution("draw", None)
        for move, worth in each(root).items()
    }


def small_ending(seed, cards, **fixed):
    """From a few ranks only, so that there is much to throw in and to transfer."""
    rng = random.Random(seed)
    rules = random_rules(rng, players=2, teams=False, cheating=False, **fixed)
    dealt = rng.sample(rules.cards[: cards + 4] + rules.cards[rules.deck :], cards)
    has_face_up = rules.trumps != "none" and not rules.hidden_trump and not dealt[-1].is_joker
    talon = (dealt.pop(),) if rng.random() < 0.25 and has_face_up else ()
    cut = len(dealt) // 2 if seed % 2 else rng.randint(1, len(dealt) - 1)
    trump = talon[0].suit if talon else None if rules.trumps == "none" else rng.choice(list(Suit))
    game = Game(rules, Start((tuple(dealt[:cut]), tuple(dealt[cut:])), talon, trump, 0))
    for _ in range(rng.randrange(3)):
        if len(game.legal_moves) > 1:
            game.play(rng.choice(game.legal_moves))
    return game


@cache
def endings():
    games = [small_ending(seed, 6, transfer=False) for seed in range(40)]
    games += [small_ending(seed, 9, transfer=False) for seed in range(3)]
    games += [small_ending(seed, 5, transfer=True) for seed in range(40)]
    games += [small_ending(seed, 6, draws=True, transfer=False) for seed in range(41, 100, 2)]
    games += [small_ending(seed, 4, draws=True, transfer=True) for seed in range(41, 100, 2)]
    return [(game, brute_force(game._position)) for game in games if game.to_act is not None]


def test_the_solver_agrees_with_brute_force():
    for game, truth in endings():
        assert finish(solve(game._position)) == truth
    assert {solution.outcome for _, truth in endings() for solution in truth.values()} == {"win", "draw", "loss"}


@pytest.mark.parametrize("bouts_left", [1, 2, 5])
def test_the_solver_knows_the_draw_by_idle_bouts(bouts_left):
    changed = 0
    for game, fresh in endings()[::5]:
        position = game._position.copy()
        position.idle_bouts = IDLE_LIMIT - bouts_left
        truth = brute_force(position)
        assert finish(solve(position)) == truth
        changed += truth != fresh
    assert changed or bouts_left == 5


def test_master_proves_the_outcome_and_wins_by_the_shortest_natural_way():
    for game, truth in endings():
        analysis = finish(analyse(game.view(game.to_act), 1))
        best, played = truth[best_move(truth)], truth[to_code(analysis.move)]
        flawed = Penalties(game.view(game.to_act), list(truth)).flawed
        if natural := {
            move: each for move, each in truth.items() if each.outcome == best.outcome and move not in flawed
        }:
            best = natural[best_move(natural)]
            assert to_code(analysis.move) in natural
        assert analysis.outcome == played.outcome == best.outcome
        assert played == best or best.outcome == "loss"
        for move, solution in truth.items():
            assert analysis.scores[from_code(game.to_act, move)].outcome in (None, solution.outcome)


def test_without_enough_work_nothing_is_claimed():
    game = game_of("6C 7C 8D 9D TH JH QS KS 6H 7H / 6D 7D 8C 9C TS JS QH KH 8H 9S")
    assert finish(solve(game._position, 200)) is None
    analysis = finish(analyse(game.view(0), 1, effort=0.001))
    assert analysis.outcome is None
    assert analysis.move in game.legal_moves


def test_the_solver_refuses_hidden_cards():
    with pytest.raises(ValueError, match="hidden"):
        finish(solve(game_of("6C / 7C", talon="8C 9S")._position))


def test_master_plays_a_large_ending_better_than_the_bare_network():
    rules, points = Rules(), 0
    for seed in range(12):
        dealt = random.Random(seed).sample(rules.cards, 14)
        for master in (0, 1):
            game = Game(rules, Start((tuple(dealt[:7]), tuple(dealt[7:])), (), Suit.SPADES, 0))
            evaluator = evaluator_for(game._position)
            while (seat := game.to_act) is not None:
                searched = seat == master and decide(game.view(seat), "master", 1, 0.01)
                game.play(searched or from_code(seat, evaluator.choose(game._position)))
            points += (1 - master in game.result.durak) - (master in game.result.durak)
    assert points > 0


def points_in_lost_endings(choose, endings):
    """What the seat to act saves against `casual`, in half points."""
    points = 0
    for seed in range(endings):
        game = small_ending(2 * seed + 1, 8, transfer=False)
        loser = game.to_act
        if loser is None or finish(analyse(game.view(loser), 1, 0.1)).outcome != "loss":
            continue
        while (seat := game.to_act) is not None:
            game.play(choose(game) if seat == loser else decide(game.view(seat), "casual", seed))
        points += (loser not in game.result.durak) + (1 - loser in game.result.durak)
    return points


def resigned(game):
    """Any move while all lose, and the best as soon as one does not."""
    solutions = finish(solve(game._position))
    best = best_move(solutions)
    return from_code(game.to_act, next(iter(solutions)) if solutions[best].outcome == "loss" else best)


def test_in_a_lost_ending_master_sets_problems():
    master = points_in_lost_endings(lambda game: decide(game.view(game.to_act), "master", 1, 0.1), 300)
    assert master > points_in_lost_endings(resigned, 300)
