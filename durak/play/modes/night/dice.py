"""Chance that follows from a night's seed, the same on every computer and in every release."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from durak.ai.seeding import rng_at

_Item = TypeVar("_Item")


class Dice:
    def __init__(self, seed: int, *occasion: int) -> None:
        self._rng = rng_at(seed, *occasion)

    def below(self, bound: int) -> int:
        return self._rng.next_u64() % bound

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda item: self._rng.next_u64())
