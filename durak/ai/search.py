"""Master's thinking: the network's hunches, checked on imagined deals or, at the end, by the solver."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass

from durak.ai._guess import Guess
from durak.ai._network import chance_of, list_choices
from durak.ai._playouts import Playouts
from durak.ai._prover import EXACT
from durak.ai.effort import Meter
from durak.ai.endgame import Outcome, OutOfWorkError, Solver, is_open_endgame
from durak.ai.evaluator import CERTAIN, judge_for, restlessness
from durak.ai.inference import read_hands
from durak.ai.race import Race
from durak.ai.seeding import chance_at
from durak.engine import Move, View
from durak.engine._core import MoveList
from durak.engine._moves import from_code, to_code
from durak.engine._view import concealed_position

# At effort 1, in positions judged.
PLAYOUT_WORK = 200_000
SOLVER_WORK = 400_000
# The solver's passes: the log-odds, in 1/4096ths, beyond which the network is taken at its word.
_MARGINS = (5000, 9000, 14000, 21000, EXACT)
_LATE_TALON = 6
_LOOKS = 1
_MOST_CANDIDATES = 8
_WORTH: dict[Outcome, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}


@dataclass(frozen=True)
class _Stage:
    bouts: int
    """How far a move is played out."""
    doubt: float
    """How far the network's hunch about the difference of two moves tends to be off."""
    stray: int = 0


_EARLY, _LATE, _OPEN = _Stage(2, 0.015), _Stage(8, 0.04), _Stage(8, 0.1, stray=3000)


@dataclass(frozen=True, slots=True)
class Score:
    chance: float
    """Of not being the durak, a draw counting half."""
    error: float
    """The standard error of the difference from the best move."""
    outcome: Outcome | None
    """Only where proved."""


@dataclass(frozen=True, slots=True)
class Analysis:
    move: Move
    outcome: Outcome | None
    """Only where proved."""
    scores: dict[Move, Score]
    """For every honest move."""


def analyse(
    view: View, seed: int, effort: float = 1.0, hurry: Callable[[], bool] = lambda: False, include: Move | None = None
) -> Generator[None, None, Analysis]:
    """The best honest move of the seat to act. `include` is examined as fully as the best."""
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")
    if include is not None and include not in view.legal_moves:
        raise ValueError(f"'{include}' is not an honest move")
    search = _Search(view, seed, effort, hurry, None if include is None else to_code(include))
    yield from search.weigh_moves()
    if is_open_endgame(search.position):
        yield from search.solve()
    yield from search.play_out()
    return search.analysis()


class _Search:
    def __init__(self, view: View, seed: int, effort: float, hurry: Callable[[], bool], include: int | None) -> None:
        self.view, self.effort, self.include = view, effort, include
        self.position = concealed_position(view)
        self.judge = judge_for(self.position)
        self.meter = Meter(self.judge, hurry)
        self.chance = chance_at(seed, len(view.events))
        self.open = is_open_endgame(self.position)
        self.stage = _OPEN if self.open else _LATE if self.position.talon_size <= _LATE_TALON else _EARLY
        self.hunches: dict[int, float] = {}
        self.candidates: list[int] = []
        self.proved: dict[int, Outcome] = {}
        self.outcome: Outcome | None = None

    def weigh_moves(self) -> Generator[None, None, None]:
        moves = MoveList()
        self.position.list_moves(moves)
        for move in moves.as_list():
            odds = self.judge.odds_after(self.position, move) + restlessness(self.position, self.chance)
            self.hunches[move] = chance_of(odds) / CERTAIN
            yield from self.meter.pause()
        list_choices(self.position, moves)
        self.candidates = sorted(moves.as_list(), key=self.hunches.__getitem__, reverse=True)

    def solve(self) -> Generator[None, None, None]:
        """Leaves as candidates the moves with the best outcome, trusting the network less at each pass."""
        solver = Solver(self.position, self.meter, self.judge.work + int(SOLVER_WORK * self.effort))
        moves = self.candidates
        with suppress(OutOfWorkError):
            for margin in _MARGINS:
                outcome, self.candidates = yield from self._best_moves(solver, moves, margin)
                moves = self.candidates + [move for move in moves if move not in self.candidates]
            self.outcome = outcome
            if self.include is not None and self.include not in self.proved:
                self.proved[self.include] = yield from solver.outcome(self.include)
            if outcome == "win":
                yield from self._hasten(solver, moves)

    def _best_moves(
        self, solver: Solver, moves: list[int], margin: int
    ) -> Generator[None, None, tuple[Outcome, list[int]]]:
        for move in moves:
            if (yield from solver.win_length(move, solver.seat, margin)) is not None:
                if margin == EXACT:
                    self.proved[move] = "win"
                return "win", [move]
            if self.candidates == [move]:
                self.candidates = moves
        draws = []
        for move in moves:
            lost = (yield from solver.win_length(move, solver.rival, margin)) is not None
            if margin == EXACT:
                self.proved[move] = "loss" if lost else "draw"
            if not lost:
                draws.append(move)
            elif len(self.candidates) > 1:
                self.candidates = [other for other in self.candidates if other != move]
        return ("draw", draws) if draws else ("loss", moves)

    def _hasten(self, solver: Solver, moves: list[int]) -> Generator[None, None, None]:
        """Looks for ever quicker wins."""
        solver.limit = min(solver.limit, self.judge.work + int(SOLVER_WORK * self.effort) // 8)
        bouts = yield from solver.win_length(self.candidates[0], solver.seat)
        for move in moves:
            while bouts and (quicker := (yield from solver.win_length(move, solver.seat, EXACT, bouts - 1))):
                bouts, self.candidates, self.proved[move] = quicker, [move], "win"

    def play_out(self) -> Generator[None, None, None]:
        moves = self.candidates[:_MOST_CANDIDATES]
        include = None if self.open else self.include
        if include is not None and include not in moves:
            moves.append(include)
        self.race = Race({move: self.hunches[move] for move in moves}, self.stage.doubt)
        if not self.race.is_open(include):
            return
        work = int(PLAYOUT_WORK * self.effort)
        if self.open:
            shares, work = [CERTAIN // 2] * 312, work // 8
        else:
            shares = yield from read_hands(self.view, self.meter, self.chance, _LOOKS)
        guess = Guess(self.position, shares, self.chance)
        playouts = Playouts(self.judge, self.position, guess, self.stage.bouts, self.stage.stray)
        yield from self.race.run(playouts, self.meter, self.judge.work + work, include)

    def analysis(self) -> Analysis:
        best, seat = self.race.leader, self.view.seat
        top = _WORTH[self.proved[best]] if best in self.proved else self.race.chance()
        scores = {}
        for move, hunch in self.hunches.items():
            if move in self.proved:
                chance, error = _WORTH[self.proved[move]], 0.0 if best in self.proved else self.stage.doubt
            elif move in self.race.hunches:
                gap, error = self.race.gap(move, best)
                chance = top + gap
            else:
                chance, error = top + hunch - self.hunches[best], self.stage.doubt
            scores[from_code(seat, move)] = Score(max(0.0, min(chance, top)), error, self.proved.get(move))
        return Analysis(from_code(seat, best), self.outcome, scores)
