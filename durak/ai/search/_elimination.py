"""Successive elimination: tries the moves on the same sampled deals, and drops those that fall clearly behind."""

from collections.abc import Mapping
from math import sqrt

from durak.ai.budget import Budget
from durak.ai.network.evaluator import CERTAIN
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.playouts import Playouts
from durak.ai.steps import Steps

# A move is dropped once it is this many standard errors behind.
_ERRORS_TO_DROP = 2.2
# A typical spread of two moves' difference on one deal, which counts for a few deals.
_USUAL_SPREAD, _USUAL_DEALS = 0.1, 4
_WORK_OF_A_DEAL = 3
_FIRST_DEALS, _LARGEST_BATCH = 8, 256
# A move that cannot gain more than this is not worth more work.
_NEGLIGIBLE_GAIN = 0.001


class Elimination:
    """`priors` are the network's chances after each move; `prior_error` is how far their gaps tend to be off."""

    def __init__(self, priors: dict[int, float], prior_error: float, penalties: Mapping[int, float]) -> None:
        self.priors, self.prior_error, self.penalties = priors, prior_error, penalties
        self.leader = max(priors, key=lambda move: priors[move] - penalties[move])
        self.deals = 0
        # For two moves, over the deals that both were tried on: their number, the differences' sum and their squares'.
        self._pairs = {(move, other): (0, 0, 0) for move in priors for other in priors if move < other}
        self._totals = dict.fromkeys(priors, 0)

    def gap(self, move: int, other: int) -> tuple[float, float]:
        """How much better `move` is, with its standard error."""
        if move == other:
            return 0.0, 0.0
        deals, total, squares = self._pairs[min(move, other), max(move, other)]
        prior = self.priors[move] - self.priors[other]
        if deals == 0:
            return prior, self.prior_error
        scatter = (squares - total * total / deals) / (CERTAIN * CERTAIN)
        variance = (scatter + _USUAL_DEALS * _USUAL_SPREAD * _USUAL_SPREAD) / (deals - 1 + _USUAL_DEALS) / deals
        trust = self.prior_error * self.prior_error / (self.prior_error * self.prior_error + variance)
        measured = (total if move < other else -total) / deals / CERTAIN
        return prior + trust * (measured - prior), sqrt(trust * variance)

    def gap_to_leader(self, move: int) -> tuple[float, float]:
        """Returns the move's gap to the leader, and its error. A dropped move never counts as the better one."""
        gap, error = self.gap(move, self.leader)
        return min(gap, self.penalties[move] - self.penalties[self.leader]), error

    def chance(self) -> float:
        """Returns the leader's chance."""
        return (self._totals[self.leader] / CERTAIN + _FIRST_DEALS * self.priors[self.leader]) / (
            self.deals + _FIRST_DEALS
        )

    def is_open(self, include: int | None) -> bool:
        return any(move != self.leader and (move == include or self._may_win(move)) for move in self.priors)

    def run(
        self, playouts: Playouts, sampler: DealSampler, budget: Budget, limit: int, include: int | None
    ) -> Steps[None]:
        running = list(self.priors)
        while True:
            running = [move for move in running if move in (self.leader, include) or self._may_win(move)]
            if len(running) == 1:
                return
            batch = min(max(_FIRST_DEALS, self.deals // 3), _LARGEST_BATCH)
            finished = yield from self._play_batch(running, batch, playouts, sampler, budget, limit)
            self.leader = max(running, key=lambda move: self.gap(move, self.leader)[0] - self.penalties[move])
            if not finished:
                return

    def _may_win(self, move: int) -> bool:
        gap, error = self.gap(move, self.leader)
        return gap - self.penalties[move] + self.penalties[self.leader] + _ERRORS_TO_DROP * error > _NEGLIGIBLE_GAIN

    def _play_batch(
        self, moves: list[int], deals: int, playouts: Playouts, sampler: DealSampler, budget: Budget, limit: int
    ) -> Steps[bool]:
        for _ in range(deals):
            sampler.deal(playouts.deal)
            budget.evaluator.work += _WORK_OF_A_DEAL
            results = []
            for move in moves:
                playouts.begin(move)
                if not (yield from budget.finish(playouts, limit)):
                    return False
                results.append((move, playouts.result))
            self.deals += 1
            for move, result in results:
                self._totals[move] += result
                for other, rival in results:
                    if move < other:
                        count, total, squares = self._pairs[move, other]
                        self._pairs[move, other] = (count + 1, total + result - rival, squares + (result - rival) ** 2)
        return True
