"""The ways in which a computer player finds an honest move.

The registry is read before the window's first frame, so all but the yardsticks load their machinery when first used.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from durak.ai.heuristic.habits import Leaning, Style
from durak.ai.heuristic.yardsticks import greedy_move, random_move
from durak.ai.seeding import rng_at
from durak.ai.steps import Hurry, Steps, never
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.engine.core.move_list import MoveList

if TYPE_CHECKING:
    from durak.ai.search.analysis import Analysis


class Strategy(Protocol):
    def choose(self, view: View, seed: int, effort: float, hurry: Hurry) -> Steps[Move]:
        """One of `view.legal_moves`. Unless it is hurried, the same view, seed and effort must give the same move."""


class Random:
    """Plays any honest move."""

    def choose(self, view: View, seed: int, effort: float, hurry: Hurry) -> Steps[Move]:
        yield
        return from_code(view.seat, random_move(concealed_position(view), MoveList(), rng_at(seed, len(view.events))))


class Greedy:
    """Plays the cheapest single card."""

    def choose(self, view: View, seed: int, effort: float, hurry: Hurry) -> Steps[Move]:
        yield
        return from_code(view.seat, greedy_move(concealed_position(view)))


@dataclass(frozen=True)
class Heuristic:
    """Plays by rules of thumb, weighted by a style."""

    style: Style
    leaning: Leaning | None = None

    def choose(self, view: View, seed: int, effort: float, hurry: Hurry) -> Steps[Move]:
        from durak.ai.candidates import candidate_moves
        from durak.ai.heuristic.leanings import biases
        from durak.ai.heuristic.player import HeuristicPlayer

        yield
        player = HeuristicPlayer(self.style, rng_at(seed, len(view.events)).next_u64())
        if self.leaning:
            player.biases = biases(view, map(to_code, candidate_moves(view)), self.leaning)
        return from_code(view.seat, player.choose(concealed_position(view)))


@dataclass(frozen=True)
class OnePly:
    """Plays the move that the network rates best, with no search and an imperfect memory."""

    leaning: Leaning | None = None
    forgotten_share: float = 0.5
    """The share of the plain cards below the ace that it forgets."""
    briskness: float = 2.4
    """Scales the penalty on taking, which the network chooses too often without a search."""

    def choose(self, view: View, seed: int, effort: float, hurry: Hurry) -> Steps[Move]:
        from durak.ai.search.one_ply import one_ply_move

        return one_ply_move(view, seed, self.forgotten_share, self.briskness, self.leaning)


@dataclass(frozen=True)
class Search:
    """Checks the network's ratings by playouts on sampled deals, and solves small endgames."""

    leaning: Leaning | None = None
    effort_share: float = 1.0
    """How much of the effort on offer it spends."""

    def analyse(self, view: View, seed: int, effort: float, hurry: Hurry = never) -> Steps["Analysis"]:
        from durak.ai.search.analysis import analyse

        return analyse(view, seed, effort * self.effort_share, hurry, leaning=self.leaning)

    def choose(self, view: View, seed: int, effort: float, hurry: Hurry) -> Steps[Move]:
        if not view.has_choice:
            return view.legal_moves[0]
        return (yield from self.analyse(view, seed, effort, hurry)).move
