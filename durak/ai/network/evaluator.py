"""A seat's chances in a position, by the network, and the move after which they are best.

Logits count in 1/4096ths and chances in 1/65536ths: whole numbers, the same on every machine.
"""

from array import array
from collections.abc import Sequence
from math import exp

import durak.ai.lookahead as lookahead
import durak.engine.core.bits as bits
from durak.ai.network.features import Features
from durak.ai.network.kernel import Accumulator, Network
from durak.ai.network.shape import CROWD, EARLY, ENDING, LATE, LATE_TALON, OPEN, PHASES, TEAM_ENDING
from durak.engine.core.constants import MOST_MOVES, MOST_SEATS
from durak.engine.core.move_codes import MoveCode
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

CERTAIN = 65536
_SURE = 12 * 4096
_CHANCES = [round(CERTAIN / (1 + exp(-step / 64))) for step in range(-768, 770)]


def win_chance(logit: int) -> int:
    """The logistic function."""
    logit = max(-_SURE, min(logit, _SURE)) + _SURE
    below = _CHANCES[logit >> 6]
    return below + ((_CHANCES[(logit >> 6) + 1] - below) * (logit & 63) >> 6)


def phase_of(position: Position, seat: int) -> int:
    """Which network judges the position for this seat."""
    if bits.count(position.live | 1 << seat) > 2:
        return CROWD if not position.talon_is_known() else TEAM_ENDING if position.rules.teams else ENDING
    return EARLY if position.talon_size > LATE_TALON else OPEN if position.talon_is_known() else LATE


class SeatInput:
    """One seat's features, and the sums of their rows in each phase's network."""

    def __init__(self) -> None:
        self.features = Features()
        self.accumulators = [Accumulator() for _ in PHASES]


class Evaluator:
    """`networks` has one for each phase that the game can reach. `work` counts the positions evaluated."""

    def __init__(self, networks: Sequence[Network], position: Position) -> None:
        self.networks = list(networks)
        self.inputs = [SeatInput() for _ in range(MOST_SEATS)]
        self.after = position.copy()
        self.choices = MoveList()
        self.logits = array("i", bytes(4 * MOST_MOVES))
        self.work = 0

    def logit(self, position: Position, seat: int) -> int:
        """The log-odds that the seat will not be the durak, from what it knows; a draw counts half."""
        self.work += 1
        if position.is_settled(seat):
            return (position.half_points(seat) - 1) * _SURE
        seen = self.inputs[seat]
        seen.features.describe(position, seat)
        phase = phase_of(position, seat)
        accumulator = seen.accumulators[phase]
        logit = accumulator.forward(self.networks[phase], seen.features.rows)
        return max(1 - _SURE, min(logit, _SURE - 1))

    def chance(self, position: Position, seat: int) -> int:
        return win_chance(self.logit(position, seat))

    def logit_after(self, position: Position, move: MoveCode) -> int:
        self.after.copy_from(position)
        lookahead.advance(self.after, move)
        return self.logit(self.after, position.to_act)

    def evaluate_choices(self, position: Position) -> int:
        """Fills `choices` and, if there are several, their `logits`. Returns the index of the best."""
        lookahead.list_choices(position, self.choices)
        return self.rate_choices(position)

    def rate_choices(self, position: Position) -> int:
        """Like `evaluate_choices`, for the `choices` that are already listed."""
        best = 0
        if self.choices.size > 1:
            for index in range(self.choices.size):
                self.logits[index] = self.logit_after(position, self.choices.moves[index])
                if self.logits[index] > self.logits[best]:
                    best = index
        return best

    def choose(self, position: Position) -> MoveCode:
        best = self.evaluate_choices(position)
        return self.choices.moves[best]
