"""Master's thinking once two players hold open cards: the solver where it can, and a tree search where it cannot."""

from collections.abc import Generator
from contextlib import suppress
from math import sqrt

from durak.ai._tree import Tree
from durak.ai.effort import Meter
from durak.ai.endgame import Outcome, OutOfWorkError, Solver
from durak.ai.evaluator import CERTAIN
from durak.engine._core import Position

# At effort 1, in positions judged.
_TREE_WORK, _SOLVER_WORK = 250_000, 280_000
_MOST_NODES = 2_000_000
_LAPS = 8
_LEAST_ERROR = 0.03
_WORTH_OF_A_BOUT = 0.03


class Finishing:
    """`moves` stays sorted, best first. `found` holds the tree's chance and its error, `proved` the solver's word."""

    def __init__(self, position: Position, moves: list[int], meter: Meter, effort: float, include: int | None) -> None:
        self.position, self.moves, self.meter, self.include = position, moves, meter, include
        self.tree_work, self.solver_work = int(_TREE_WORK * effort), int(_SOLVER_WORK * effort)
        self.outcome: Outcome | None = None
        self.proved: dict[int, Outcome] = {}
        self.found: dict[int, tuple[float, float]] = {}

    def think(self) -> Generator[None, None, None]:
        solver = Solver(self.position, self.meter, self._after(self.solver_work))
        yield from self._solve(solver, self.solver_work // 12)
        if self.outcome is None:
            yield from self._rank(self._unless("loss"), self.tree_work)
            # Each further card about doubles the solver's work.
            if (self.position.law.deck & ~self.position.discard).bit_count() < self.solver_work.bit_length():
                yield from self._solve(solver, self.solver_work)
        if self.outcome == "win":
            yield from self._hasten(solver)
        elif self.outcome is not None:
            yield from self._rank(self._unless("loss"), self.tree_work // 16)
            if self.outcome == "loss":
                yield from self._hold_out(solver)
        if self.include is not None and self.include != self.moves[0]:
            yield from self._examine(solver, self.include)

    def _after(self, work: int) -> int:
        return self.meter.judge.work + work

    def _unless(self, outcome: Outcome) -> list[int]:
        return [move for move in self.moves if self.proved.get(move) != outcome] or self.moves

    def _put_first(self, moves: list[int]) -> None:
        self.moves = moves + [move for move in self.moves if move not in moves]

    def _solve(self, solver: Solver, work: int) -> Generator[None, None, None]:
        solver.limit = self._after(work)
        with suppress(OutOfWorkError):
            for move in self.moves:
                if (yield from solver.win_length(move, solver.seat)) is not None:
                    self.outcome = self.proved[move] = "win"
                    self._put_first([move])
                    return
            for move in self.moves:
                lost = (yield from solver.win_length(move, solver.rival)) is not None
                self.proved[move] = "loss" if lost else "draw"
            self.outcome = "draw" if "draw" in self.proved.values() else "loss"
        self._put_first(self._unless("loss"))
        self._put_first([move for move in self.moves if self.proved.get(move) == "draw"])

    def _hasten(self, solver: Solver) -> Generator[None, None, None]:
        solver.limit = self._after(self.solver_work // 6)
        with suppress(OutOfWorkError):
            bouts = yield from solver.win_length(self.moves[0], solver.seat)
            for move in self.moves:
                while bouts and (quicker := (yield from solver.win_length(move, solver.seat, bouts - 1))):
                    bouts, self.proved[move] = quicker, "win"
                    self._put_first([move])

    def _hold_out(self, solver: Solver) -> Generator[None, None, None]:
        """Weighs the chance of a slip against the length of the defence."""
        solver.limit = self._after(self.solver_work // 6)
        with suppress(OutOfWorkError):
            trouble = {}
            for move in self.moves:
                bouts = (yield from solver.verdict(move)).bouts or 0
                trouble[move] = self.found.get(move, (0.0, 0.0))[0] + _WORTH_OF_A_BOUT * bouts
            self.moves = sorted(trouble, key=trouble.__getitem__, reverse=True)

    def _examine(self, solver: Solver, move: int) -> Generator[None, None, None]:
        if self.outcome is not None:
            solver.limit = self._after(self.solver_work)
            with suppress(OutOfWorkError):
                self.proved[move] = yield from solver.outcome(move)
        if move not in self.proved:
            yield from self._grow([move], self.tree_work // 2)

    def _rank(self, moves: list[int], work: int) -> Generator[None, None, None]:
        if len(moves) > 1 or self.outcome is None:
            moves = yield from self._grow(moves, work if len(moves) > 1 else work // 16)
        self._put_first(moves)

    def _grow(self, moves: list[int], work: int) -> Generator[None, None, list[int]]:
        """Gives the moves back, the most visited first. Once the outcome is proved, only a slip can change it."""
        if self.meter.hurried:
            return moves
        tree = Tree(self.meter.judge, self.position, moves, min(work, _MOST_NODES), self.outcome is not None)
        for lap in range(1, _LAPS + 1):
            yield from self.meter.finish(tree, self._after(work // _LAPS))
            results = tree.results()
            ranked = sorted(moves, key=results.__getitem__, reverse=True)
            visits = [results[move][0] for move in ranked]
            if len(moves) > 1 and (visits[0] - visits[1]) * lap > sum(visits) * (_LAPS - lap) * 0.6:
                break  # the runner-up can hardly catch up
        for move, (count, chance) in results.items():
            self.found[move] = (chance / CERTAIN, _LEAST_ERROR + 0.15 / sqrt(count))
        return ranked
