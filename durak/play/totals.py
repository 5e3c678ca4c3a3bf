"""Sums over finished games."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TypeVar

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


def strongest(summary: GameSummary) -> Level:
    return _strongest_of(summary.levels)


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
