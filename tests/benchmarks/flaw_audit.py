"""Whether a move that looks silly in a duel is better than the natural ones after all.

A flawed move in an open endgame is excused if the solver proves it better than every natural move in its place. With
cards hidden nothing can be proved: a longer search picks the best natural move, both are played out on a fixed number
of fresh deals, and the flawed one is shown better if it leads by two standard errors. Nothing excuses a take
straight after a beat: taking at once would have been at least as good.
"""

from contextlib import suppress
from math import sqrt
from statistics import fmean, stdev

from durak.ai.budget import Budget
from durak.ai.endgame.solver import OutOfWorkError, Solver, is_open_endgame
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import SCORES
from durak.ai.search.analysis import analyse
from durak.ai.search.beliefs import infer_beliefs
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.defence import plan_of
from durak.ai.search.penalties import flaw_of
from durak.ai.search.playouts import Playouts
from durak.ai.seeding import rng_at
from durak.ai.steps import finish
from durak.engine.bridge import to_code

PROOF_WORK, NO_LIMIT = 1_000_000, 1 << 60
AUDIT_EFFORT, AUDIT_SEED = 12.0, 10**9
AUDIT_DEALS, AUDIT_BOUTS, TREE_TALON, TREE_WORK = 1000, 6, 4, 150


def natural_moves(view, position, played):
    """Beating another card first is no alternative to a beat: it may be the same defence in another order."""
    others = (move for move in view.legal_moves if None in (move.target, played.target) or move.target == played.target)
    return [move for move in others if not flaw_of(view, position, to_code(move))]


def is_shown_better(view, position, played):
    scores = finish(analyse(view, AUDIT_SEED, AUDIT_EFFORT, natural=False)).scores
    rival = max(natural_moves(view, position, played), key=lambda move: scores[move].chance)
    played, rival = to_code(played), to_code(rival)
    budget, rng = Budget(evaluator_for(position)), rng_at(AUDIT_SEED + 1, len(view.events))
    sampler = DealSampler(position, finish(infer_beliefs(view, budget, rng)), rng)
    playouts = Playouts(budget.evaluator, position.copy(), AUDIT_BOUTS, TREE_TALON, TREE_WORK)
    playouts.sequels = {move: plan_of(budget.evaluator, position, move)[0] for move in (played, rival)}

    def result(move):
        playouts.begin(move)
        playouts.run(NO_LIMIT)
        return playouts.result

    leads = []
    for _ in range(AUDIT_DEALS):
        sampler.deal(playouts.deal)
        leads.append(result(played) - result(rival))
    return fmean(leads) > 2 * stdev(leads) / sqrt(AUDIT_DEALS)


def standing_of(view, position, played):
    if not is_open_endgame(position):
        return "shown better with cards hidden" if is_shown_better(view, position, played) else "not shown better"
    solver = Solver(position, Budget(evaluator_for(position)), PROOF_WORK)
    natural = map(to_code, natural_moves(view, position, played))
    with suppress(OutOfWorkError):
        score = SCORES[finish(solver.outcome(to_code(played)))]
        better = all(SCORES[finish(solver.outcome(move))] < score for move in natural)
        return "proved better" if better else "proved no better"
    return "in an ending too large to solve"
