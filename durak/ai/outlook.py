"""How a seat stands, whoever is to act: proved where that is cheap, and otherwise the network's opinion."""

import math
from collections.abc import Generator

from durak.ai.effort import Meter
from durak.ai.endgame import Outcome, OutOfWorkError, Solver, is_open_endgame
from durak.ai.evaluator import chances, judge_for
from durak.engine import View
from durak.engine._core import MoveList
from durak.engine._view import concealed_position

# The power that the network's odds are raised to: players who search make more of a lead than it expects.
DUEL_SHARPNESS = 1.2


def proved_outcome(view: View, budget: int) -> Generator[None, None, Outcome | None]:
    """For the view's seat with best honest play on both sides. None unless it is an open endgame that fits `budget`."""
    if view.result:
        return "loss" if view.seat in view.result.durak else "win" if view.result.durak else "draw"
    position = concealed_position(view)
    if view.seat not in view.live or not is_open_endgame(position):
        return None
    judge, listed = judge_for(position), MoveList()
    position.list_moves(listed)
    moves = sorted(listed.as_list(), key=lambda move: judge.odds_after(position, move), reverse=True)
    solver, best = Solver(position, Meter(judge), budget), "loss"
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


def outlook(view: View, budget: int) -> Generator[None, None, float]:
    """The chance that the view's seat will not be the durak, a draw counting half."""
    outcome = None if view.result else (yield from proved_outcome(view, budget))
    if outcome:
        return {"win": 1.0, "draw": 0.5, "loss": 0.0}[outcome]
    chance, power = chances(view), DUEL_SHARPNESS if view.rules.players == 2 else 1
    return math.pow(chance, power) / (math.pow(chance, power) + math.pow(1 - chance, power))
