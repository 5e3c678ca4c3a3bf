"""Master's thinking: the network's hunches, checked on imagined deals or, at the end, with open cards."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from durak.ai._finishing import Finishing
from durak.ai._guess import Guess
from durak.ai._network import chance_of, list_choices
from durak.ai._playouts import Playouts
from durak.ai.circles import laps
from durak.ai.effort import Meter
from durak.ai.endgame import Outcome, is_open_endgame
from durak.ai.evaluator import CERTAIN, judge_for
from durak.ai.inference import read_hands
from durak.ai.race import Race
from durak.ai.seeding import chance_at
from durak.engine import Move, View
from durak.engine._core import MoveList
from durak.engine._moves import from_code, to_code
from durak.engine._view import concealed_position

_MOST_CANDIDATES = 8
# The chance that Master may give up to leave a cycle, times the square of its laps.
_RESTLESSNESS = 0.03
_WORTH: dict[Outcome, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}


@dataclass(frozen=True)
class _Stage:
    least_talon: int
    work: int
    """At effort 1, in positions judged."""
    bouts: int
    """How far a move is played out."""
    doubt: float
    """How far the network's hunch of two moves' difference tends to be off."""


# Searching gains most as the talon runs out.
_STAGES = (_Stage(13, 160_000, 3, 0.015), _Stage(7, 280_000, 4, 0.025), _Stage(0, 440_000, 5, 0.05))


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
    return (yield from search.finish_off() if is_open_endgame(search.position) else search.play_out())


class _Search:
    def __init__(self, view: View, seed: int, effort: float, hurry: Callable[[], bool], include: int | None) -> None:
        self.view, self.effort, self.include = view, effort, include
        self.position = concealed_position(view)
        self.judge = judge_for(self.position)
        self.meter = Meter(self.judge, hurry)
        self.chance = chance_at(seed, len(view.events))
        self.stage = next(stage for stage in _STAGES if self.position.talon_size >= stage.least_talon)
        self.hunches: dict[int, float] = {}
        self.candidates: list[int] = []

    def weigh_moves(self) -> Generator[None, None, None]:
        moves = MoveList()
        self.position.list_moves(moves)
        for move in moves.as_list():
            self.hunches[move] = chance_of(self.judge.odds_after(self.position, move)) / CERTAIN
            yield from self.meter.pause()
        list_choices(self.position, moves)
        self.candidates = sorted(moves.as_list(), key=self.hunches.__getitem__, reverse=True)

    def finish_off(self) -> Generator[None, None, Analysis]:
        ending = Finishing(self.position, self.candidates, self.meter, self.effort, self.include)
        yield from ending.think()
        best = ending.moves[0]
        found = {move: Score(chance, error, None) for move, (chance, error) in ending.found.items()}
        found |= {move: Score(_WORTH[outcome], 0.0, outcome) for move, outcome in ending.proved.items()}
        found.setdefault(best, Score(self.hunches[best], 0.0, None))
        return self.analysis(best, ending.outcome, found)

    def play_out(self) -> Generator[None, None, Analysis]:
        hunches = {move: self.hunches[move] for move in self.candidates[:_MOST_CANDIDATES]}
        if self.include is not None:
            hunches[self.include] = self.hunches[self.include]
        race = Race(hunches, self.stage.doubt)
        if race.is_open(self.include):
            shares = yield from read_hands(self.view, self.meter, self.chance)
            playouts = Playouts(self.judge, self.position, Guess(self.position, shares, self.chance), self.stage.bouts)
            limit = self.judge.work + int(self.stage.work * self.effort)
            yield from race.run(playouts, self.meter, limit, self.include)
        gaps = {move: race.gap(move, race.leader) for move in hunches}
        found = {move: Score(race.chance() + gap, error, None) for move, (gap, error) in gaps.items()}
        return self.analysis(race.leader, None, found)

    def analysis(self, best: int, outcome: Outcome | None, found: dict[int, Score]) -> Analysis:
        """A move that was not examined is as far behind the best as the network thought."""
        top = found[best].chance
        scores = {}
        for move, hunch in self.hunches.items():
            score = found.get(move) or Score(top + hunch - self.hunches[best], 2 * self.stage.doubt, None)
            error = 0.0 if move == best else score.error
            scores[from_code(self.view.seat, move)] = Score(max(0.0, min(score.chance, top)), error, score.outcome)
        pick = from_code(self.view.seat, best)
        if outcome != "win" and (restlessness := _RESTLESSNESS * laps(self.view, self.position.idle_bouts) ** 2):
            equals = [other for other in scores if outcome is None or scores[other].outcome == outcome]
            pick = max(equals, key=lambda other: scores[other].chance + restlessness * self.chance.fraction())
        return Analysis(pick, outcome, scores)
