"""The computer players by name. Each gets a seat's view and nothing else."""

from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from durak.ai import vigilance
from durak.ai.expert import first_thought
from durak.ai.heuristics import Heuristic
from durak.ai.search import analyse
from durak.ai.seeding import chance_at
from durak.ai.styles import STYLES
from durak.ai.yardsticks import greedy_move, random_move
from durak.engine import Move, View
from durak.engine._core import MoveList
from durak.engine._moves import from_code
from durak.engine._view import concealed_position

Thought = Generator[None, None, Move]
Hurry = Callable[[], bool]
_Answer = TypeVar("_Answer")


def _by_rule_of_thumb(level: str, view: View, seed: int, effort: float, hurry: Hurry) -> Thought:
    yield
    player = Heuristic(STYLES[level], chance_at(seed, len(view.events)).word())
    return from_code(view.seat, player.choose(concealed_position(view)))


def _by_first_thought(view: View, seed: int, effort: float, hurry: Hurry) -> Thought:
    return first_thought(view, seed)


def _by_search(view: View, seed: int, effort: float, hurry: Hurry) -> Thought:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return (yield from analyse(view, seed, effort, hurry)).move


# Weakest first. Each finds an honest move from (view, seed, effort, hurry); `think` adds cheats and reports.
_HONEST_PLAY: dict[str, Callable[[View, int, float, Hurry], Thought]] = {
    "beginner": partial(_by_rule_of_thumb, "beginner"),
    "casual": partial(_by_rule_of_thumb, "casual"),
    "skilled": partial(_by_rule_of_thumb, "skilled"),
    "expert": _by_first_thought,
    "master": _by_search,
}
LEVELS = tuple(_HONEST_PLAY)
YARDSTICKS = ("random", "greedy")


def think(view: View, level: str, seed: int, effort: float = 1.0, hurry: Hurry = lambda: False) -> Thought:
    """The move of the seat to act, found in short steps. One seed serves a seat for a whole game."""
    if level not in LEVELS + YARDSTICKS:
        raise ValueError(f"there is no level {level!r}")
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")
    if level == "greedy":
        return from_code(view.seat, greedy_move(concealed_position(view)))
    if level == "random":
        chance = chance_at(seed, len(view.events))
        return from_code(view.seat, random_move(concealed_position(view), MoveList(), chance))
    if report := vigilance.report(view, level, seed):
        return report
    honest = yield from _HONEST_PLAY[level](view, seed, effort, hurry)
    return vigilance.cheat(view, level, seed, honest) or honest


def decide(view: View, level: str, seed: int, effort: float = 1.0, hurry: Hurry = lambda: False) -> Move:
    return finish(think(view, level, seed, effort, hurry))


def finish(steps: Generator[object, None, _Answer]) -> _Answer:
    """Runs any stepwise thought to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            answer: _Answer = stop.value
            return answer
