"""Corrects the chances that the network and the search give, so that they match how games between Masters end.

After a change to the model or the search, `python -m tests.benchmarks.review_calibration --fit` prints new values.
"""

import math
from typing import Literal, NamedTuple

from durak.engine import View

LONG_TALON = 5  # with fewer cards to draw, the network alone is far off
LEAST_DOUBT = 0.01  # only a proof is shown as 0 or 100%
# With three or more live seats the search overrates the gap between two moves' log-odds, as `review_truth` shows.
_TRUE_SHARE_OF_A_GAP = 0.9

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
    "early crowd": Correction(1.06, 0.97),
    "ending": Correction(1.1, 0.9),
    "ending, best move": Correction(1.15, 0.82),
    "team ending": Correction(1.0, 0.96),
    "team ending, best move": Correction(1.08, 0.85),
    "last two": Correction(1.7, 1.0),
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


def calibrated(chance: float, view: View) -> float:
    """Corrects the seat's chance in a position."""
    return CORRECTIONS[situation_of(view, best_move=False)].apply(chance)


def calibrated_move(chance: float, best: float, view: View) -> float:
    """Corrects the chance after one of the seat's moves. `best` is the highest chance of any of them."""
    correction = CORRECTIONS[situation_of(view, best_move=True)]
    if len(view.live) == 2:
        return correction.apply(chance)
    odds = _odds(correction.apply(best)) * math.pow(_odds(chance) / _odds(best), _TRUE_SHARE_OF_A_GAP)
    return odds / (1 + odds)


def _odds(chance: float) -> float:
    chance = min(max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT)
    return chance / (1 - chance)
