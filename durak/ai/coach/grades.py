"""A decision's grade, and a game's accuracy, both by the chances that were given away."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.outlook import DIGITS
from durak.engine import Move

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# The least cost of each grade. The search cannot tell smaller differences than the first apart.
LEAST_COSTS: dict[Grade, float] = {"good": 0.005, "inaccuracy": 0.03, "mistake": 0.08, "blunder": 0.2}
# A mistake must cost more than so many of its standard errors.
_LEAST_ERRORS = 2
# A decision that costs this much is 37% accurate.
_ACCURACY_SCALE = 0.07


@dataclass(frozen=True)
class Decision:
    """A move that a seat chose among several."""

    index: int
    """Of the move in the record, from 0."""
    played: Move
    options: tuple[ScoredMove, ...]
    """Best first; the played move is among them."""

    @property
    def chance(self) -> float:
        """The chance after the played move."""
        return self.played_option.chance

    @property
    def played_option(self) -> ScoredMove:
        return next(option for option in self.options if option.move == self.played)

    @property
    def cost(self) -> float:
        """The chance that it gave away, from 0 to 1."""
        cost = round(self.options[0].chance - self.chance, DIGITS)
        return cost if cost >= LEAST_COSTS["good"] else 0.0

    @property
    def best(self) -> Move:
        """The best move. It is the played one if that cost nothing."""
        return self.options[0].move if self.cost else self.played

    @property
    def grade(self) -> Grade:
        """The grade by the cost, but at worst an inaccuracy if the cost is within the search's error."""
        if self.faulty and self.cost < _LEAST_ERRORS * max(self.played_option.error, self.options[0].error):
            return "inaccuracy"
        return next((grade for grade, least in reversed(LEAST_COSTS.items()) if self.cost >= least), "best")

    @property
    def faulty(self) -> bool:
        """Whether it was an inaccuracy or worse."""
        return self.cost >= LEAST_COSTS["inaccuracy"]

    @property
    def proved(self) -> bool:
        """Whether the cost is exact."""
        return all(option.outcome for option in self.options if option.move in (self.played, self.best))


def accuracy(decisions: Sequence[Decision]) -> float:
    """Returns a game's accuracy, from 0 to 100. Decisions in which no move could cost anything do not count.

    It is halfway between the mean of their accuracies and the accuracy of their mean cost: the first alone would all
    but overlook a single blunder, and the second all else.
    """
    costs = [each.cost for each in decisions if each.options[0].chance - each.options[-1].chance >= LEAST_COSTS["good"]]
    if not costs:
        return 100.0
    each_alone = fmean(math.exp(-cost / _ACCURACY_SCALE) for cost in costs)
    return round(50 * (each_alone + math.exp(-fmean(costs) / _ACCURACY_SCALE)), 1)
