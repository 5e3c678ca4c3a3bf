"""How a game ends for one seat, and what that is worth."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from durak.engine import Result, Rules

Outcome = Literal["win", "draw", "loss"]

SCORES: Mapping[Outcome, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}


def drawing_seats(result: "Result", rules: "Rules") -> tuple[int, ...]:
    """Returns the seats that share a draw: those still playing at the end, and their partners."""
    if result.durak:
        return ()
    if rules.teams:
        return tuple(range(rules.players))
    if result.deadlock:
        return tuple(seat for seat in range(rules.players) if not any(seat in out for out in result.order))
    return result.order[-1]


def outcome_of(result: "Result", rules: "Rules", seat: int) -> Outcome:
    return "loss" if seat in result.durak else "draw" if seat in drawing_seats(result, rules) else "win"
