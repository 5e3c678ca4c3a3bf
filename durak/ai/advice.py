"""A move to make, with a reason that is true of the position."""

from dataclasses import dataclass

from durak.ai.reasons import Reason
from durak.engine import Move


@dataclass(frozen=True)
class Advice:
    """`outcome` is "win", "draw" or "loss" for the advised seat, only where that is proved."""

    move: Move
    reason: Reason
    outcome: str | None = None
