"""Corrects the chances that the network and the search give, so that they match how games between Masters end.

After a change to the model or the search, `python -m tests.benchmarks.review_calibration --fit` prints new values.
"""

import math
from typing import Literal, NamedTuple

from durak.engine import View

LONG_TALON = 5  # with fewer cards to draw, the network alone is far off

Situation = Literal[
    "early duel",
    "late duel",
    "early crowd",
    "ending",
    "ending, best move",
    "team ending",
    "team ending, best move",
    "last two",
]


class Correction(NamedTuple):
    sharpness: float
    """The power that the odds are raised to. Players who search make more of a lead than the network expects."""
    factor: float
    """What the odds are then multiplied by. The best of several noisy estimates is too high on average."""

    def apply(self, chance: float) -> float:
        safe = self.factor * math.pow(chance, self.sharpness)
        return safe / (safe + math.pow(1 - chance, self.sharpness))


CORRECTIONS: dict[Situation, Correction] = {
    "early duel": Correction(1.18, 0.95),
    "late duel": Correction(1.18, 1.0),
    "early crowd": Correction(1.0, 1.0),
    "ending": Correction(1.0, 1.0),
    "ending, best move": Correction(1.0, 1.0),
    "team ending": Correction(1.0, 1.0),
    "team ending, best move": Correction(1.0, 1.0),
    "last two": Correction(1.0, 1.0),
}


def situation_of(view: View, *, best_move: bool) -> Situation:
    """`best_move` says that the chance is the highest of those of the seat's moves."""
    if view.rules.players == 2:
        return "early duel" if view.talon_size >= LONG_TALON else "late duel"
    if view.talon_size >= LONG_TALON:
        return "early crowd"
    if len(view.live) == 2:
        return "last two"
    if view.rules.teams:
        return "team ending, best move" if best_move else "team ending"
    return "ending, best move" if best_move else "ending"


def calibrated(chance: float, view: View, *, best_move: bool = False) -> float:
    return CORRECTIONS[situation_of(view, best_move=best_move)].apply(chance)
