"""Randomness that is fixed by a seat's seed and an occasion, so that asking twice gives the same answer."""

from durak.engine.core.rng import Rng


def rng_at(seed: int, *occasion: int) -> Rng:
    rng = Rng(seed)
    for part in occasion:
        rng = Rng(rng.next_u64() + part)
    return rng
