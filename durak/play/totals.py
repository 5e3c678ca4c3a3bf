"""Sums over finished games."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TypeVar, get_args

from durak.storage.details import USUAL_LEVEL, Level
from durak.storage.statistics import Line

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
    def of(lines: Sequence[Line]) -> "Totals":
        outcomes = Counter(line.outcome for line in lines)
        chips, epaulettes = sum(line.chips for line in lines), sum(line.epaulettes for line in lines)
        return Totals(len(lines), outcomes["win"], outcomes["draw"], outcomes["loss"], chips, epaulettes)


def totals_by(lines: Iterable[Line], key: Callable[[Line], Key]) -> dict[Key, Totals]:
    groups: dict[Key, list[Line]] = {}
    for line in lines:
        groups.setdefault(key(line), []).append(line)
    return {name: Totals.of(group) for name, group in groups.items()}


_LEVELS: tuple[Level, ...] = get_args(Level)


def strongest(line: Line) -> Level:
    return _strongest_of(line.levels)


@cache
def _strongest_of(levels: tuple[Level, ...]) -> Level:
    return max(levels, key=_LEVELS.index, default=USUAL_LEVEL)


def winning_streaks(lines: Iterable[Line]) -> tuple[int, int]:
    """The present run of wins, and the longest."""
    runs = [len(list(run)) if won else 0 for won, run in groupby(line.outcome == "win" for line in lines)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def balance(lines: Iterable[Line]) -> int:
    return FIRST_BALANCE + sum(line.chips for line in lines)
