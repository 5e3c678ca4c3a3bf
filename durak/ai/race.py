"""Compares moves on the same imagined deals, and spends the work on those that may still be best."""

from collections.abc import Generator
from math import sqrt

from durak.ai._playouts import Playouts
from durak.ai.effort import Meter
from durak.ai.evaluator import CERTAIN

# A move is dropped once it is this many standard errors behind.
_BEHIND = 2.2
# A typical spread of two moves' difference on one deal, which counts for a few deals.
_USUAL_SPREAD, _USUAL_DEALS = 0.1, 4
_FIRST_DEALS, _MOST_DEALS_A_LAP = 8, 256
# A move that cannot gain more than this is not worth more work.
_TRIFLE = 0.001


class Race:
    """`hunches` are the network's own chances after each move; `doubt` is how far their differences tend to be off."""

    def __init__(self, hunches: dict[int, float], doubt: float) -> None:
        self.hunches, self.doubt = hunches, doubt
        self.leader = max(hunches, key=hunches.__getitem__)
        self.deals = 0
        # For two moves, over the deals that both were tried on: their number, the differences' sum and their squares'.
        self._pairs = {(move, other): (0, 0, 0) for move in hunches for other in hunches if move < other}
        self._totals = dict.fromkeys(hunches, 0)

    def gap(self, move: int, other: int) -> tuple[float, float]:
        """How much better `move` is, with its standard error."""
        if move == other:
            return 0.0, 0.0
        deals, total, squares = self._pairs[min(move, other), max(move, other)]
        hunch = self.hunches[move] - self.hunches[other]
        if deals == 0:
            return hunch, self.doubt
        scatter = (squares - total * total / deals) / (CERTAIN * CERTAIN)
        variance = (scatter + _USUAL_DEALS * _USUAL_SPREAD * _USUAL_SPREAD) / (deals - 1 + _USUAL_DEALS) / deals
        trust = self.doubt * self.doubt / (self.doubt * self.doubt + variance)
        measured = (total if move < other else -total) / deals / CERTAIN
        return hunch + trust * (measured - hunch), sqrt(trust * variance)

    def chance(self) -> float:
        """The leader's."""
        return (self._totals[self.leader] / CERTAIN + _FIRST_DEALS * self.hunches[self.leader]) / (
            self.deals + _FIRST_DEALS
        )

    def is_open(self, include: int | None) -> bool:
        return any(move != self.leader and (move == include or self._may_win(move)) for move in self.hunches)

    def run(self, playouts: Playouts, meter: Meter, limit: int, include: int | None) -> Generator[None, None, None]:
        running = list(self.hunches)
        while True:
            running = [move for move in running if move in (self.leader, include) or self._may_win(move)]
            if len(running) == 1:
                return
            lap = min(max(_FIRST_DEALS, self.deals // 3), _MOST_DEALS_A_LAP)
            finished = yield from self._lap(running, lap, playouts, meter, limit)
            self.leader = max(running, key=lambda move: self.gap(move, self.leader)[0])
            if not finished:
                return

    def _may_win(self, move: int) -> bool:
        gap, error = self.gap(move, self.leader)
        return gap + _BEHIND * error > _TRIFLE

    def _lap(
        self, moves: list[int], deals: int, playouts: Playouts, meter: Meter, limit: int
    ) -> Generator[None, None, bool]:
        for _ in range(deals):
            playouts.redeal()
            results = []
            for move in moves:
                playouts.begin(move)
                if not (yield from meter.finish(playouts, limit)):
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
