"""A game looked back on from one seat, by what that seat could know at the time."""

import inspect
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from durak.ai._network import chance_of
from durak.ai.advice import Advice
from durak.ai.outlook import outlook
from durak.ai.search import Analysis, analyse
from durak.engine import Move, View
from durak.storage.records import Record

MOST_MISTAKES = 3
LEAST_COST = 0.03
STANDARD_ERRORS = 3

# Uncompiled, the network is hundreds of times slower: the review looks less far, and is sure of fewer mistakes.
_SCALE = 0.001 if inspect.isfunction(chance_of) else 1
_GLANCE, _SCRUTINY = 0.3 * _SCALE, 2 * _SCALE
PROOF_BUDGET = int(50_000 * _SCALE)
_MOST_SUSPECTS = 6
_GLANCING_SHARE = 0.6

_Answer = TypeVar("_Answer")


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


def review(record: Record, seat: int) -> Generator[float, None, Review]:
    """Yields its progress from 0 to 1, in short steps. A record that cannot be played raises `DocumentError`.

    Every decision gets a glance. The worst are then judged afresh on other imagined deals, so that a move is never
    blamed for the bad luck that made it a suspect.
    """
    chances: list[float] = []
    suspects: list[tuple[float, int, Move, View]] = []
    view = None
    for index, game in enumerate(record.positions(), -1):
        progress = _GLANCING_SHARE * (index + 1) / (len(record.moves) + 1)
        yield progress
        if view and len(view.legal_moves) > 1 and (played := game.moves[-1]) in view.legal_moves:
            glance = yield from _at(progress, analyse(view, seed=0, effort=_GLANCE, include=played))
            if (cost := _cost(glance, played)) >= LEAST_COST / 2:
                suspects = sorted([*suspects, (-cost, index, played, view)])[:_MOST_SUSPECTS]
        view = game.view(seat)
        chances.append((yield from _at(progress, outlook(view, PROOF_BUDGET))))
    mistakes = []
    for done, (_, index, played, view) in enumerate(suspects):
        progress = _GLANCING_SHARE + (1 - _GLANCING_SHARE) * done / len(suspects)
        scrutiny = yield from _at(progress, analyse(view, seed=1, effort=_SCRUTINY, include=played))
        cost, score = _cost(scrutiny, played), scrutiny.scores[played]
        if cost >= max(LEAST_COST, STANDARD_ERRORS * score.error):
            mistakes.append(Mistake(index, played, Advice.of(view, scrutiny), cost))
        if scrutiny.outcome and score.outcome:  # a deeper proof than the chart's own, which must not contradict it
            chances[index : index + 2] = scrutiny.scores[scrutiny.move].chance, score.chance
    yield 1.0
    mistakes.sort(key=lambda mistake: (-mistake.cost, mistake.index))
    return Review(seat, tuple(chances), tuple(mistakes[:MOST_MISTAKES]))


def _cost(analysis: Analysis, played: Move) -> float:
    return analysis.scores[analysis.move].chance - analysis.scores[played].chance


def _at(progress: float, steps: Generator[None, None, _Answer]) -> Generator[float, None, _Answer]:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            answer: _Answer = stop.value
            return answer
        yield progress
