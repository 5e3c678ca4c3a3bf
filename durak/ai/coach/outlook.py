"""A seat's chances, whoever is to act: proved where that is cheap, else by a search or by the network alone."""

from durak.ai.budget import Budget
from durak.ai.coach.calibration import LEAST_DOUBT, LONG_TALON, calibrated
from durak.ai.coach.lines import best_outcome, proofs_hold
from durak.ai.endgame.solver import OutOfWorkError, Solver, best_move, is_open_endgame, solve
from durak.ai.network.model import chances, evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.search.crowd import crowd_search
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, from_code
from durak.engine.core.build import COMPILED
from durak.engine.core.position import Position

# Uncompiled, the network is hundreds of times slower, so the coach looks less far.
WORK_SCALE = 1 if COMPILED else 0.001
PROOF_BUDGET = int(30_000 * WORK_SCALE)
_TREE_EFFORT = 0.04 * WORK_SCALE
DIGITS = 3  # chances are rounded once, so that all figures made from them agree
_BY_HALF_POINTS = sorted(SCORES, key=SCORES.__getitem__)
_FOR_THE_RIVAL = dict(zip(_BY_HALF_POINTS, reversed(_BY_HALF_POINTS), strict=True))


def proved_outcome(view: View, work: int) -> Steps[Outcome | None]:
    """Returns the seat's outcome with best play on both sides, or None if that cannot be proved within `work`."""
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
    """Returns the best move in an open endgame: the quickest win, else a draw, else the longest defence."""
    if not view.has_choice:
        return view.legal_moves[0]
    solutions = yield from solve(concealed_position(view), work)
    if not solutions:
        raise OutOfWorkError
    return from_code(view.seat, best_move(solutions))


def proof_budget(position: Position, work: int = 0) -> int:
    """Returns the work to allow a proof: at least `PROOF_BUDGET`, but little where too many cards are left for one."""
    work = max(work, PROOF_BUDGET)
    cards = (position.rules.deck & ~position.discard).bit_count()
    return work if cards <= work.bit_length() else work // 16  # each further card about doubles the work


def as_shown(chance: float) -> float:
    """Rounds a chance that is not proved, and keeps it away from 0 and 1."""
    return round(min(max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT), DIGITS)


def quick_proof(view: View) -> Steps[Outcome | None]:
    return proved_outcome(view, proof_budget(concealed_position(view)))


def estimate(view: View) -> Steps[float]:
    """The chance that the view's seat will not be the durak, where that is not proved."""
    position, chance = concealed_position(view), chances(view)
    if view.talon_size < LONG_TALON:
        budget, rng = Budget(evaluator_for(position)), rng_at(0, len(view.events))
        chance = yield from (yield from crowd_search(view, budget, rng, _TREE_EFFORT)).chance(chance)
    return as_shown(calibrated(chance, view))


def outlook(view: View) -> Steps[float]:
    """The chance that the view's seat will not be the durak, a draw counting half."""
    outcome = yield from quick_proof(view)
    return SCORES[outcome] if outcome else (yield from estimate(view))
