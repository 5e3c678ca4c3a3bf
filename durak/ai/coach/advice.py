"""A move to make, with a reason that is true of the position."""

from dataclasses import dataclass

from durak.ai.coach.reasons import Reason, explain
from durak.ai.opponents import OPPONENTS, think
from durak.ai.outcome import Outcome
from durak.ai.search.analysis import Analysis, analyse
from durak.ai.steps import Hurry, Steps, never
from durak.ai.strategies import Search
from durak.engine import Move, View


@dataclass(frozen=True)
class Advice:
    """`outcome` is for the advised seat, and only where it is proved."""

    move: Move
    reason: Reason
    outcome: Outcome | None = None

    @staticmethod
    def of(view: View, analysis: Analysis) -> "Advice":
        # The solver plays honestly, so it proves nothing where a cheat or a report could turn the game.
        outcome = None if view.rules.cheating else analysis.outcome
        return Advice(analysis.move, explain(view, analysis.move), outcome)


def advise(view: View, seed: int = 0, hurry: Hurry = never) -> Steps[Advice]:
    """Master's honest move for the seat to act."""
    return Advice.of(view, (yield from analyse(view, seed, hurry=hurry)))


def advise_as(level: str, view: View, seed: int, effort: float) -> Steps[Advice]:
    """The very move that the level would make, be it a cheat or a report."""
    if isinstance(strategy := OPPONENTS[level].strategy, Search) and not view.rules.cheating:
        return Advice.of(view, (yield from strategy.analyse(view, seed, effort)))
    move = yield from think(view, level, seed, effort)
    return Advice(move, explain(view, move))
