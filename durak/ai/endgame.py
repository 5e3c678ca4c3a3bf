"""Exact play for the last two players, once every card is known. Moves here are the core's integers."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal

from durak.ai._prover import NEVER, Prover
from durak.ai.effort import Meter
from durak.ai.evaluator import judge_for
from durak.engine._core import MoveList, Position

Outcome = Literal["win", "draw", "loss"]

_NO_HORIZON = NEVER // 2
_MOST_TABLE_BITS = 18


@dataclass(frozen=True, slots=True)
class Verdict:
    """For the seat that moves. `bouts` counts the present one, the winner hurrying and the loser holding out."""

    outcome: Outcome
    bouts: int | None
    """None for a draw."""

    def merit(self) -> int:
        """Higher for a quicker win or a slower loss."""
        if self.bouts is None:
            return 0
        return NEVER - self.bouts if self.outcome == "win" else self.bouts - NEVER


class OutOfWorkError(Exception):
    pass


class Solver:
    """Questions about the moves of one position. Each raises `OutOfWorkError` once the judge's work reaches `limit`."""

    def __init__(self, position: Position, meter: Meter, limit: int) -> None:
        self.position, self.meter, self.limit = position, meter, limit
        self.seat = position.to_act
        self.rival = position.next_opponent(self.seat)
        self._prover = Prover(meter.judge, position, min(limit.bit_length(), _MOST_TABLE_BITS))

    def win_length(self, move: int, seat: int, horizon: int = _NO_HORIZON) -> Generator[None, None, int | None]:
        """A number of bouts, within the horizon, in which `seat` can force a win after the move; None if it cannot."""
        self._prover.ask(self.position, move, seat, horizon)
        if not (yield from self.meter.finish(self._prover, self.limit)):
            raise OutOfWorkError
        return self._prover.bound if self._prover.bound <= horizon else None

    def outcome(self, move: int) -> Generator[None, None, Outcome]:
        if (yield from self.win_length(move, self.seat)) is not None:
            return "win"
        return "draw" if (yield from self.win_length(move, self.rival)) is None else "loss"

    def verdict(self, move: int) -> Generator[None, None, Verdict]:
        outcome = yield from self.outcome(move)
        if outcome == "draw":
            return Verdict(outcome, None)
        winner = self.seat if outcome == "win" else self.rival
        bouts = 1
        while (yield from self.win_length(move, winner, bouts)) is None:
            bouts = self._prover.bound
        return Verdict(outcome, bouts)


def is_open_endgame(position: Position) -> bool:
    """Whether two seats are left, and each can work out the other's hand."""
    return position.live.bit_count() == 2 and position.talon_size <= 1


def solve(position: Position, budget: int = 1_000_000) -> Generator[None, None, dict[int, Verdict] | None]:
    """A verdict on every honest move of the seat to act, or None if `budget` (about microseconds) is not enough."""
    if not is_open_endgame(position):
        raise ValueError("the solver needs two live seats and no hidden card in the talon")
    solver = Solver(position, Meter(judge_for(position)), budget)
    moves = MoveList()
    position.list_moves(moves)
    verdicts = {}
    try:
        for move in moves.as_list():
            verdicts[move] = yield from solver.verdict(move)
    except OutOfWorkError:
        return None
    return verdicts


def best_move(verdicts: dict[int, Verdict]) -> int:
    """The quickest win, else a draw, else the longest defence."""
    return max(verdicts, key=lambda move: verdicts[move].merit())
