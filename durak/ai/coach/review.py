"""A game looked back on from one seat, by what that seat could know at the time."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from durak.ai.coach.advice import Advice
from durak.ai.coach.outlook import outlook
from durak.ai.search.analysis import Analysis, analyse
from durak.ai.steps import reporting
from durak.engine import Game, Move, View
from durak.engine.core.build import COMPILED

MOST_MISTAKES = 3
LEAST_COST = 0.03
STANDARD_ERRORS = 3

# Uncompiled, the network is hundreds of times slower: the review looks less far, and is sure of fewer mistakes.
_SCALE = 1 if COMPILED else 0.001
_SCREENING_EFFORT, _CONFIRMING_EFFORT = 0.3 * _SCALE, 2 * _SCALE
PROOF_BUDGET = int(50_000 * _SCALE)
_MOST_SUSPECTS = 6
_SCREENING_SHARE = 0.6


@dataclass(frozen=True)
class Mistake:
    index: int
    """Of the move in the record, from 0. The review's `chances[index]` are those just before it."""
    played: Move
    better: Advice
    cost: float
    """The chance that it gave away, from 0 to 1."""


@dataclass(frozen=True)
class Review:
    seat: int
    chances: tuple[float, ...]
    """Of not being the durak, a draw counting half: at the start, and after each move."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


def review(played_game: Game, seat: int) -> Generator[float, None, Review]:
    """Yields its progress from 0 to 1, in short steps.

    Every decision is screened at a small effort. The worst are then judged afresh on other sampled deals, so that
    a move is never blamed for the bad luck that made it a suspect.
    """
    chances: list[float] = []
    suspects: list[tuple[float, int, Move, View]] = []
    view = None
    for index, game in enumerate(_positions(played_game), -1):
        progress = _SCREENING_SHARE * (index + 1) / (len(played_game.moves) + 1)
        yield progress
        if view and len(view.legal_moves) > 1 and (played := game.moves[-1]) in view.legal_moves:
            screening = yield from reporting(progress, analyse(view, seed=0, effort=_SCREENING_EFFORT, include=played))
            if (cost := _cost(screening, played)) >= LEAST_COST / 2:
                suspects = sorted([*suspects, (-cost, index, played, view)])[:_MOST_SUSPECTS]
        view = game.view(seat)
        chances.append((yield from reporting(progress, outlook(view, PROOF_BUDGET))))
    mistakes = []
    for done, (_, index, played, view) in enumerate(suspects):
        progress = _SCREENING_SHARE + (1 - _SCREENING_SHARE) * done / len(suspects)
        second_look = yield from reporting(progress, analyse(view, seed=1, effort=_CONFIRMING_EFFORT, include=played))
        cost, score = _cost(second_look, played), second_look.scores[played]
        if cost >= max(LEAST_COST, STANDARD_ERRORS * score.error):
            mistakes.append(Mistake(index, played, Advice.of(view, second_look), cost))
        if second_look.outcome and score.outcome:  # a deeper proof than the chart's own, which must not contradict it
            chances[index : index + 2] = second_look.scores[second_look.move].chance, score.chance
    yield 1.0
    mistakes.sort(key=lambda mistake: (-mistake.cost, mistake.index))
    return Review(seat, tuple(chances), tuple(mistakes[:MOST_MISTAKES]))


def _positions(played_game: Game) -> Iterator[Game]:
    """Yields one and the same game: at the start, and after each move."""
    game = Game(played_game.rules, played_game.start)
    yield game
    for move in played_game.moves:
        game.play(move)
        yield game


def _cost(analysis: Analysis, played: Move) -> float:
    return max(0.0, analysis.scores[analysis.move].chance - analysis.scores[played].chance)
