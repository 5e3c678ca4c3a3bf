"""Exact play for the last two players, once every card is known. Moves here are the core's integers."""

from copy import copy
from dataclasses import dataclass

from durak.ai.budget import Budget
from durak.ai.endgame._proof_search import NEVER, ProofSearch
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import Outcome
from durak.ai.steps import Steps
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

NO_HORIZON = NEVER // 2
_MOST_CACHE_BITS = 18
_SPARE_CACHE_BITS = 5  # beyond one a card; in a small endgame, clearing a large cache takes longer than the proof


@dataclass(frozen=True, slots=True)
class Solution:
    """A move's proved value. `bouts` includes the present one, if the winner hurries and the loser holds out."""

    outcome: Outcome
    bouts: int | None
    """None for a draw."""

    def merit(self) -> int:
        """Higher for a quicker win or a slower loss."""
        if self.bouts is None:
            return 0
        return NEVER - self.bouts if self.outcome == "win" else self.bouts - NEVER


class OutOfWorkError(Exception):
    """The work allowed ran out, or there was a hurry, before the proof was complete."""


class Solver:
    """Proofs about the moves of `position`. Each raises `OutOfWorkError` once the work reaches `limit`.

    The position may be played on between proofs: what has been proved so far still serves.
    """

    def __init__(self, position: Position, budget: Budget, limit: int) -> None:
        self.position, self.budget, self.limit = position, budget, limit
        cards = (position.rules.deck & ~position.discard).bit_count()
        cache_bits = min(limit.bit_length(), cards + _SPARE_CACHE_BITS, _MOST_CACHE_BITS)
        self._search = ProofSearch(budget.evaluator, position, cache_bits)

    def branch(self, work: int) -> "Solver":
        """Returns a solver that shares these proofs, with its own position, `work` more to spend, and no hurry."""
        other, evaluator = copy(self), self.budget.evaluator
        other.position, other.budget, other.limit = self.position.copy(), Budget(evaluator), evaluator.work + work
        return other

    @property
    def seat(self) -> int:
        return self.position.to_act

    @property
    def rival(self) -> int:
        return self.position.next_opponent(self.seat)

    def win_length(
        self, move: int, seat: int, horizon: int = NO_HORIZON, *, whole_defence: bool = False
    ) -> Steps[int | None]:
        """A number of bouts, within the horizon, in which `seat` can force a win after the move; None if it cannot.

        With `whole_defence`, a beat that can only be followed up by a take counts as a loss.
        """
        self._search.ask(self.position, move, seat, horizon, whole_defence)
        if not (yield from self.budget.finish(self._search, self.limit)):
            raise OutOfWorkError
        return self._search.bound if self._search.bound <= horizon else None

    def outcome(self, move: int) -> Steps[Outcome]:
        if (yield from self.win_length(move, self.seat)) is not None:
            return "win"
        return "draw" if (yield from self.win_length(move, self.rival)) is None else "loss"

    def solution(self, move: int) -> Steps[Solution]:
        outcome = yield from self.outcome(move)
        if outcome == "draw":
            return Solution(outcome, None)
        winner = self.seat if outcome == "win" else self.rival
        bouts = 1
        while (yield from self.win_length(move, winner, bouts)) is None:
            bouts = self._search.bound
        return Solution(outcome, bouts)


def is_open_endgame(position: Position) -> bool:
    """Whether two seats are left, and each can work out the other's hand."""
    return position.live.bit_count() == 2 and position.talon_is_known()


def solve(position: Position, work: int = 1_000_000) -> Steps[dict[int, Solution] | None]:
    """The solution of every honest move of the seat to act, or None if `work` (about microseconds) is not enough."""
    if not is_open_endgame(position):
        raise ValueError("the solver needs two live seats and no hidden card in the talon")
    solver = Solver(position, Budget(evaluator_for(position)), work)
    moves = MoveList()
    moves.fill(position)
    solutions = {}
    try:
        for move in moves.as_list():
            solutions[move] = yield from solver.solution(move)
    except OutOfWorkError:
        return None
    return solutions


def best_move(solutions: dict[int, Solution]) -> int:
    """The quickest win, else a draw, else the longest defence."""
    return max(solutions, key=lambda move: solutions[move].merit())
