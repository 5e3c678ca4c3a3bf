"""How a seat stands, whoever is to act: proved where that is cheap, and otherwise the network's opinion."""

import math

from durak.ai.budget import Budget
from durak.ai.endgame.solver import OutOfWorkError, Solver, best_move, is_open_endgame, solve
from durak.ai.network.model import chances, evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, from_code
from durak.engine.core.position import MoveList

# The power that the network's odds are raised to: players who search make more of a lead than it expects.
DUEL_SHARPNESS = 1.1
_BY_HALF_POINTS = sorted(SCORES, key=SCORES.__getitem__)


def proved_outcome(view: View, work: int) -> Steps[Outcome | None]:
    """For the view's seat with best honest play on both sides. None unless it is an open endgame that fits `work`."""
    position = concealed_position(view)
    if position.is_settled(view.seat):
        return _BY_HALF_POINTS[position.half_points(view.seat)]
    if view.seat not in view.live or not is_open_endgame(position):
        return None
    evaluator, listed = evaluator_for(position), MoveList()
    position.list_moves(listed)
    moves = sorted(listed.as_list(), key=lambda move: evaluator.logit_after(position, move), reverse=True)
    solver, best = Solver(position, Budget(evaluator), work), "loss"
    try:
        for move in moves:
            outcome = yield from solver.outcome(move)
            if outcome == "win":
                return "win" if view.to_act == view.seat else "loss"
            if outcome == "draw":
                best = outcome
    except OutOfWorkError:
        return None
    if best == "draw":
        return "draw"
    return "loss" if view.to_act == view.seat else "win"


def proved_best_move(view: View, work: int) -> Steps[Move]:
    """For the seat to act in an open endgame: the quickest win, else a draw, else the longest defence."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    solutions = yield from solve(concealed_position(view), work)
    if not solutions:
        raise OutOfWorkError
    return from_code(view.seat, best_move(solutions))


def outlook(view: View, work: int) -> Steps[float]:
    """The chance that the view's seat will not be the durak, a draw counting half."""
    outcome = yield from proved_outcome(view, work)
    if outcome:
        return SCORES[outcome]
    chance, power = chances(view), DUEL_SHARPNESS if view.rules.players == 2 else 1
    return math.pow(chance, power) / (math.pow(chance, power) + math.pow(1 - chance, power))
