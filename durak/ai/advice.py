"""A move to make, with a reason that is true of the position."""

from collections.abc import Generator
from dataclasses import dataclass

from durak.ai.endgame import Outcome
from durak.ai.levels import Hurry, think
from durak.ai.reasons import Reason, explain
from durak.ai.search import Analysis, analyse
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


def advise(view: View, seed: int = 0, hurry: Hurry = lambda: False) -> Generator[None, None, Advice]:
    """Master's honest move for the seat to act."""
    return Advice.of(view, (yield from analyse(view, seed, hurry=hurry)))


def advise_as(level: str, view: View, seed: int, effort: float) -> Generator[None, None, Advice]:
    """The very move that the level would make, be it a cheat or a report."""
    if level == "master" and not view.rules.cheating:
        return Advice.of(view, (yield from analyse(view, seed, effort)))
    move = yield from think(view, level, seed, effort)
    return Advice(move, explain(view, move))
