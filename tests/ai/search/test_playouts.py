import random

import pytest

from durak.ai.endgame.solver import best_move, solve
from durak.ai.network.evaluator import CERTAIN
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import SCORES
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.playouts import Playouts
from durak.ai.steps import finish
from durak.engine import Game, Rules, Start, Suit
from durak.engine.bridge import concealed_position
from durak.engine.core.build import COMPILED
from durak.engine.core.constants import CARD_COUNT, MOST_SEATS
from durak.engine.core.rng import Rng

NO_LIMIT = 1 << 60


def endings(count):
    for seed in range(count):
        dealt = random.Random(seed).sample(Rules().cards, 12)
        yield concealed_position(Game(Rules(), Start((tuple(dealt[:6]), tuple(dealt[6:])), (), Suit.SPADES, 0)).view(0))


def result_of(playouts, evaluator, move, slice_work=NO_LIMIT):
    playouts.begin(move)
    while not playouts.run(evaluator.work + slice_work):
        pass
    return playouts.result / CERTAIN


def played_out(position, move, tree_work, slice_work=NO_LIMIT):
    """Without `tree_work` the network plays to the end."""
    evaluator = evaluator_for(position)
    return result_of(Playouts(evaluator, position, 20, 1 if tree_work else -1, tree_work), evaluator, move, slice_work)


def test_a_tree_tells_an_endings_outcome_better_than_playing_on():
    errors = {0: 0, 200: 0}
    for position in endings(60):
        solutions = finish(solve(position))
        move = best_move(solutions)
        for work in errors:
            errors[work] += (played_out(position, move, work) - SCORES[solutions[move].outcome]) ** 2
    assert errors[200] < errors[0]


def test_how_a_playout_is_sliced_changes_no_result():
    for position in endings(10):
        move = evaluator_for(position).choose(position)
        assert played_out(position, move, 50, slice_work=1) == played_out(position, move, 50)


@pytest.mark.skipif(not COMPILED, reason="thousands of playouts")
@pytest.mark.parametrize("rules", [Rules(), Rules(transfer=True, show_trump=True, trump_swap=True), Rules(players=3)])
@pytest.mark.parametrize("talon", [2, 4, 7])
def test_remembered_choices_and_trees_save_work_and_change_no_result(rules, talon):
    cards = sorted(random.Random(talon).sample(rules.cards, 5 * rules.players + talon), key=lambda card: card * 7 % 13)
    hands = tuple(tuple(cards[5 * seat : 5 * seat + 5]) for seat in range(rules.players))
    position = concealed_position(Game(rules, Start(hands, tuple(cards[-talon:]), cards[-1].suit, 0)).view(0))
    sampler = DealSampler(position, [CERTAIN // 2] * CARD_COUNT * MOST_SEATS, Rng(1))
    shared, fresh = evaluator_for(position), evaluator_for(position)
    remembering, move = Playouts(shared, position.copy(), 8, 4, 30), evaluator_for(position).choose(position)
    for _ in range(150):
        sampler.deal(remembering.deal)
        alone = Playouts(fresh, remembering.deal.copy(), 8, 4, 30)
        assert result_of(remembering, shared, move) == result_of(alone, fresh, move)
    assert shared.work < fresh.work
