"""How a game ends for one seat, and what that is worth."""

from collections.abc import Mapping
from typing import Literal

Outcome = Literal["win", "draw", "loss"]

SCORES: Mapping[Outcome, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}
