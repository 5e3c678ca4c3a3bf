import random

from durak.ai.endgame.solver import best_move, solve
from durak.ai.network.evaluator import CERTAIN
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import SCORES
from durak.ai.search.playouts import Playouts
from durak.ai.steps import finish
from durak.engine import Game, Rules, Start, Suit
from durak.engine.bridge import concealed_position

NO_LIMIT = 1 << 60


def endings(count):
    for seed in range(count):
        dealt = random.Random(seed).sample(Rules().cards, 8)
        yield concealed_position(Game(Rules(), Start((tuple(dealt[:4]), tuple(dealt[4:])), (), Suit.SPADES, 0)).view(0))


def played_out(position, move, endgame_work, slice_work=NO_LIMIT):
    evaluator = evaluator_for(position)
    playouts = Playouts(evaluator, position, 20, endgame_work)
    playouts.begin(move)
    while not playouts.run(evaluator.work + slice_work):
        pass
    return playouts.result / CERTAIN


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
