"""Chance that is fixed by a seat's seed and an occasion, so that asking twice gives the same answer."""

from durak.engine._chance import Chance


def chance_at(seed: int, *occasion: int) -> Chance:
    chance = Chance(seed)
    for part in occasion:
        chance = Chance(chance.word() + part)
    return chance
