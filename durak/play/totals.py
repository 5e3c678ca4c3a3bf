"""Sums over finished games."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TypeVar

from durak.ai.cast import WEAKEST_FIRST
from durak.ai.opponents import LEVELS
from durak.storage.details import CAREER_PREFIX, USUAL_LEVEL, Level
from durak.storage.statistics import GameSummary

FIRST_BALANCE = 1000

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Totals:
    games: int
    wins: int
    draws: int
    losses: int
    chips: int
    epaulettes: int

    @staticmethod
    def of(summaries: Sequence[GameSummary]) -> "Totals":
        outcomes = Counter(summary.outcome for summary in summaries)
        chips, epaulettes = (
            sum(summary.chips for summary in summaries),
            sum(summary.epaulettes for summary in summaries),
        )
        return Totals(len(summaries), outcomes["win"], outcomes["draw"], outcomes["loss"], chips, epaulettes)


def totals_by(summaries: Iterable[GameSummary], key: Callable[[GameSummary], Key]) -> dict[Key, Totals]:
    groups: dict[Key, list[GameSummary]] = {}
    for summary in summaries:
        groups.setdefault(key(summary), []).append(summary)
    return {name: Totals.of(group) for name, group in groups.items()}


def _opposing(summary: GameSummary, clockwise: tuple[str, ...]) -> tuple[str, ...]:
    """Leaves out the player's partners, who have every second seat."""
    return clockwise[::2] if summary.teams else clockwise


@dataclass
class Score:
    """Against one character. Where a third is the durak, the game is a point for neither."""

    games: int = 0
    wins: int = 0  # the character was the durak
    losses: int = 0  # the player was


def scores_against(summaries: Iterable[GameSummary]) -> dict[str, Score]:
    """For each character who has sat against the player, weakest first."""
    scores = {face: Score() for face in WEAKEST_FIRST}
    for summary in summaries:
        for face in _opposing(summary, summary.faces):
            if score := scores.get(face):
                score.games += 1
                score.wins += face in summary.duraks
                score.losses += summary.outcome == "loss"
    return {face: score for face, score in scores.items() if score.games}


def strongest(summary: GameSummary) -> Level:
    return _strongest_of(_opposing(summary, summary.levels))


@cache
def _strongest_of(levels: tuple[Level, ...]) -> Level:
    return max(levels, key=LEVELS.index, default=USUAL_LEVEL)


def winning_streaks(summaries: Iterable[GameSummary]) -> tuple[int, int]:
    """The present run of wins, and the longest."""
    runs = [len(list(run)) if won else 0 for won, run in groupby(summary.outcome == "win" for summary in summaries)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def balance(summaries: Iterable[GameSummary]) -> int:
    """Career games are played out of a purse of their own."""
    return FIRST_BALANCE + sum(summary.chips for summary in summaries if not summary.id.startswith(CAREER_PREFIX))
