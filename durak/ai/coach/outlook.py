"""How a seat stands, whoever is to act: proved where that is cheap, else by a search or the network's opinion."""

import math

from durak.ai.budget import Budget
from durak.ai.coach.lines import best_outcome, proofs_hold
from durak.ai.endgame.solver import OutOfWorkError, Solver, best_move, is_open_endgame, solve
from durak.ai.network.model import chances, evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.search.crowd import crowd_search
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Move, Rules, View
from durak.engine.bridge import concealed_position, from_code
from durak.engine.core.build import COMPILED
from durak.engine.core.position import Position

# After a new model, `python -m tests.benchmarks.review_calibration --fit` rewrites these two.
# The power that the network's odds are raised to: players who search make more of a lead than it expects.
DUEL_SHARPNESS = 1.18
# How many times too high it puts the odds of either player while the talon is long.
DUEL_OPTIMISM = 1.04
LONG_TALON = 5  # with fewer cards to draw, the network alone is far off
# Uncompiled, the network is hundreds of times slower, so the coach looks less far.
WORK_SCALE = 1 if COMPILED else 0.001
PROOF_BUDGET = int(30_000 * WORK_SCALE)
_TREE_WORK = int(8_000 * WORK_SCALE)
# Only a proof is shown as 0 or 100%.
_LEAST_DOUBT = 0.01
DIGITS = 3  # chances are rounded once, so that all figures made from them agree
_BY_HALF_POINTS = sorted(SCORES, key=SCORES.__getitem__)
_FOR_THE_RIVAL = dict(zip(_BY_HALF_POINTS, reversed(_BY_HALF_POINTS), strict=True))


def proved_outcome(view: View, work: int) -> Steps[Outcome | None]:
    """For the view's seat with best play on both sides. None unless proofs hold, and an open endgame fits `work`."""
    position = concealed_position(view)
    if position.is_settled(view.seat):
        return _BY_HALF_POINTS[position.half_points(view.seat)]
    if view.seat not in view.live or not (is_open_endgame(position) and proofs_hold(view.rules)):
        return None
    try:
        best = yield from best_outcome(Solver(position, Budget(evaluator_for(position)), work))
    except OutOfWorkError:
        return None
    return best if view.to_act == view.seat else _FOR_THE_RIVAL[best]


def proved_best_move(view: View, work: int) -> Steps[Move]:
    """For the seat to act in an open endgame: the quickest win, else a draw, else the longest defence."""
    if not view.has_choice:
        return view.legal_moves[0]
    solutions = yield from solve(concealed_position(view), work)
    if not solutions:
        raise OutOfWorkError
    return from_code(view.seat, best_move(solutions))


def proof_budget(position: Position, work: int = 0) -> int:
    """At least `PROOF_BUDGET`, but only a little where so many cards are left that the proof would hardly succeed."""
    work = max(work, PROOF_BUDGET)
    cards = (position.rules.deck & ~position.discard).bit_count()
    return work if cards <= work.bit_length() else work // 16  # each further card about doubles the work


def calibrated(chance: float, rules: Rules, sharpness: float = DUEL_SHARPNESS) -> float:
    """The chance among strong players, from one that the network gives."""
    power = sharpness if rules.players == 2 else 1
    return math.pow(chance, power) / (math.pow(chance, power) + math.pow(1 - chance, power))


def sobered(chance: float, optimism: float) -> float:
    return chance / (chance + optimism * (1 - chance))


def opinion(view: View) -> float:
    """The network's chance for the view's seat, yet to be `calibrated`."""
    early_in_a_duel = view.rules.players == 2 and view.talon_size >= LONG_TALON
    return sobered(chances(view), DUEL_OPTIMISM if early_in_a_duel else 1)


def unproved(chance: float) -> float:
    """As it is shown: rounded, and never quite 0 or 1."""
    return round(min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT), DIGITS)


def quick_proof(view: View) -> Steps[Outcome | None]:
    return proved_outcome(view, proof_budget(concealed_position(view)))


def estimate(view: View) -> Steps[float]:
    """The chance that the view's seat will not be the durak, where that is not proved."""
    position, chance = concealed_position(view), opinion(view)
    if view.talon_size < LONG_TALON:
        budget, rng = Budget(evaluator_for(position)), rng_at(0, len(view.events))
        chance = yield from (yield from crowd_search(view, budget, rng, _TREE_WORK)).chance(chance)
    return unproved(calibrated(chance, view.rules))


def outlook(view: View) -> Steps[float]:
    """The chance that the view's seat will not be the durak, a draw counting half."""
    outcome = yield from quick_proof(view)
    return SCORES[outcome] if outcome else (yield from estimate(view))
