"""Ranks the moves of an open endgame: by the solver where it can, and by a tree search where it cannot."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from math import sqrt

from durak.ai.budget import Budget
from durak.ai.endgame.solver import NO_HORIZON, OutOfWorkError, Solver
from durak.ai.endgame.tree_search import TreeSearch
from durak.ai.heuristic.counting import can_cover
from durak.ai.network.evaluator import CERTAIN
from durak.ai.outcome import Outcome
from durak.ai.steps import Steps
from durak.engine.core.constants import ATTACK
from durak.engine.core.move_codes import cards_of, kind_of
from durak.engine.core.position import Position

# At effort 1, in positions evaluated.
_TREE_WORK, _SOLVER_WORK = 60_000, 280_000
_MOST_NODES = 2_000_000
_BATCHES = 8
_LEAST_ERROR = 0.03
_WORTH_OF_A_BOUT = 0.03
_HOPELESS_CHANCE = 0.1


class EndgamePlanner:
    """Sorts `moves`, best first. `found` holds the tree's chances and errors, and `proved` the solver's outcomes.

    Once the outcome is proved, a `flawed` move is played only if no other keeps it, and a `wasteful` one only for that
    or for a quicker win; `penalties` settle the rest.
    """

    def __init__(
        self,
        position: Position,
        moves: list[int],
        penalties: Mapping[int, float],
        flawed: Collection[int],
        wasteful: Collection[int],
        budget: Budget,
        effort: float,
    ) -> None:
        self.position, self.moves, self.budget = position, moves, budget
        self.penalties, self.flawed, self.wasteful = penalties, flawed, wasteful
        self.tree_work, self.solver_work = int(_TREE_WORK * effort), int(_SOLVER_WORK * effort)
        self.solver = Solver(position, budget, self._limit_after(self.solver_work))
        self.outcome: Outcome | None = None
        self.horizon = NO_HORIZON
        self.proved: dict[int, Outcome] = {}
        self.found: dict[int, tuple[float, float]] = {}

    def think(self, include: int | None) -> Steps[None]:
        yield from self._solve(self.solver_work // 12)
        if self.outcome is None:
            yield from self._rank(self._moves_not_proved("loss"), self.tree_work)
            if self._may_be_solved():
                yield from self._solve(self.solver_work)
        if self.outcome == "win":
            self.flawed = {*self.flawed, *filter(self._gives_a_trump_away, self.moves)}
            yield from self._find_natural_win()
        elif self.outcome is not None:
            # Whatever trap it may set, a needless trump or high card looks like giving up.
            self.flawed = {*self.flawed, *self.wasteful, *filter(self._attacks_with_a_trump, self.moves)}
            yield from self._rank(self._unflawed(self._moves_not_proved("loss")), self.tree_work // 16)
            if self.outcome == "loss":
                yield from self._find_best_resistance()
        elif self.moves[0] in self.flawed:
            self._avoid_hopeless_flaw()
        if include is not None and include != self.moves[0]:
            yield from self._examine(include)

    def estimate(self, include: int | None) -> Steps[None]:
        """Like `think`, but by the tree alone."""
        yield from self._rank(self.moves, self.tree_work)
        if include is not None and include != self.moves[0]:
            yield from self._examine(include)

    def _may_be_solved(self) -> bool:
        """Whether the solver may finish. Each card about doubles its work, and transfers cost as much as two cards."""
        rules = self.position.rules
        return (rules.deck & ~self.position.discard).bit_count() + 2 * rules.transfer < self.solver_work.bit_length()

    def _own_win_length(self, move: int, horizon: int = NO_HORIZON) -> Steps[int | None]:
        """Looks for a win after the move. It skips a beat followed by a take, since taking at once is no worse."""
        return self.solver.win_length(move, self.solver.seat, horizon, whole_defence=True)

    def _rival_wins(self, move: int, *, whole_defence: bool = False) -> Steps[bool]:
        return (yield from self.solver.win_length(move, self.solver.rival, whole_defence=whole_defence)) is not None

    def _attacks_with_a_trump(self, move: int) -> bool:
        return kind_of(move) == ATTACK and bool(cards_of(move) & self.position.trumps)

    def _gives_a_trump_away(self, move: int) -> bool:
        """Whether it throws in a trump that the defender can only pick up, and is not the last card."""
        position, cards = self.position, cards_of(move)
        if not (position.pairs and self._attacks_with_a_trump(move)) or cards == position.hand(position.to_act):
            return False
        return not position.taking and not can_cover(position, cards, position.hand(position.defender))

    def _limit_after(self, work: int) -> int:
        return self.budget.evaluator.work + work

    def _moves_not_proved(self, outcome: Outcome) -> list[int]:
        return [move for move in self.moves if self.proved.get(move) != outcome] or self.moves

    def _unflawed(self, moves: list[int]) -> list[int]:
        return [move for move in moves if move not in self.flawed] or moves

    def _put_first(self, moves: list[int]) -> None:
        self.moves = moves + [move for move in self.moves if move not in moves]

    def _solve(self, work: int) -> Steps[None]:
        self.solver.limit = self._limit_after(work)
        with suppress(OutOfWorkError):
            for move in self.moves:
                if (yield from self._own_win_length(move)) is not None:
                    self.outcome = self.proved[move] = "win"
                    self._put_first([move])
                    return
            for move in self.moves:
                lost = yield from self._rival_wins(move)
                self.proved[move] = "loss" if lost else "draw"
                if not lost and (yield from self._rival_wins(move, whole_defence=True)):
                    self.moves = [each for each in self.moves if each != move]  # taking at once draws too
            self.outcome = "draw" if "draw" in self.proved.values() else "loss"
        self._put_first(self._moves_not_proved("loss"))
        self._put_first([move for move in self.moves if self.proved.get(move) == "draw"])

    def _find_natural_win(self) -> Steps[None]:
        """Puts the best win first: one without a flaw, then the quickest, then the one with the cheapest cards."""
        self.solver.limit = self._limit_after(self.solver_work)
        with suppress(OutOfWorkError):
            for move in self._unflawed(self.moves) if self.moves[0] in self.flawed else ():
                if (yield from self._own_win_length(move)) is not None:
                    self.proved[move] = "win"
                    self._put_first([move])
                    break
            self.solver.limit = self._limit_after(self.solver_work // 6)
            bouts = (yield from self._own_win_length(self.moves[0])) or 0
            rivals = self.moves if self.moves[0] in self.flawed else self._unflawed(self.moves)
            for move in sorted(rivals, key=self.penalties.__getitem__):
                horizon = bouts if self.penalties[move] < self.penalties[self.moves[0]] else bouts - 1
                while horizon > 0 and (length := (yield from self._own_win_length(move, horizon))):
                    self.horizon = bouts = length
                    horizon, self.proved[move] = length - 1, "win"
                    self._put_first([move])

    def _avoid_hopeless_flaw(self) -> None:
        """Puts an unflawed move first if the best one is flawed and almost certainly loses anyway."""
        best = self.moves[0]
        if best not in self.proved and best in self.found and self.found[best][0] < _HOPELESS_CHANCE:
            cheapest_first = sorted(self._unflawed(self.moves), key=self.penalties.__getitem__)
            self._put_first(sorted(cheapest_first, key=lambda move: self.proved.get(move) == "loss"))

    def _find_best_resistance(self) -> Steps[None]:
        """Orders the moves of a lost game by the chance of a rival's mistake and by the length of the defence."""
        self.solver.limit = self._limit_after(self.solver_work // 6)
        with suppress(OutOfWorkError):
            resistance = {}
            for move in self._unflawed(self.moves):
                bouts = (yield from self.solver.solution(move)).bouts or 0
                resistance[move] = self.found.get(move, (0.0, 0.0))[0] + _WORTH_OF_A_BOUT * bouts - self.penalties[move]
            self._put_first(sorted(resistance, key=resistance.__getitem__, reverse=True))

    def _examine(self, move: int) -> Steps[None]:
        if self.outcome is not None:
            self.solver.limit = self._limit_after(self.solver_work)
            with suppress(OutOfWorkError):
                self.proved[move] = yield from self.solver.outcome(move)
        if move not in self.proved:
            yield from self._search_tree([move], self.tree_work // 2)

    def _rank(self, moves: list[int], work: int) -> Steps[None]:
        if len(moves) > 1 or self.outcome is None:
            moves = yield from self._search_tree(moves, work if len(moves) > 1 else work // 16)
        self._put_first(moves)

    def _search_tree(self, moves: list[int], work: int) -> Steps[list[int]]:
        """Returns the moves, the most visited first. Once the outcome is proved, the tree's rival may err."""
        if self.budget.hurried:
            return moves
        tree = TreeSearch(self.budget.evaluator, self.position, min(work, _MOST_NODES), self.outcome is not None)
        for move in moves:
            tree.add_first_move(move, round(self.penalties[move] * CERTAIN))
        for batch in range(1, _BATCHES + 1):
            yield from self.budget.finish(tree, self._limit_after(work // _BATCHES))
            results = tree.results()
            ranked = sorted(moves, key=results.__getitem__, reverse=True)
            visits = [results[move][0] for move in ranked]
            if len(moves) > 1 and (visits[0] - visits[1]) * batch > sum(visits) * (_BATCHES - batch) * 0.6:
                break  # the runner-up can hardly catch up
        for move, (count, chance) in results.items():
            self.found[move] = (chance / CERTAIN, _LEAST_ERROR + 0.15 / sqrt(count))
        return ranked
