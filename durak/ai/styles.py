"""The habits of the three lower levels. Worths are on a scale where plain cards run from 0 (lowest) to 1 (ace)."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Style:
    trump_worth: float
    """How much dearer a trump is than a plain card of its rank."""
    pair_worth: float
    """The liking for leading from a pair, and for not breaking one."""
    throw_limit: float
    """The dearest card thrown in while the talon is long."""
    take_cost: float
    """What a defence may cost, while the talon is long, before taking looks better."""
    lead_whim: float
    """How far the judgement of a lead strays."""
    whim: float
    """How far any other judgement strays."""
    oversight: float
    """The chance of not noticing a throw-in, a transfer or a swap."""
    counts: bool
    """Whether it remembers the cards that have been seen."""


STYLES = {
    "beginner": Style(
        trump_worth=0.3,
        pair_worth=0,
        throw_limit=1.1,
        take_cost=9,
        lead_whim=1.2,
        whim=0.5,
        oversight=0.4,
        counts=False,
    ),
    "casual": Style(
        trump_worth=1.1,
        pair_worth=0.2,
        throw_limit=0.8,
        take_cost=0.5,
        lead_whim=0.25,
        whim=0.1,
        oversight=0.08,
        counts=False,
    ),
    "skilled": Style(
        trump_worth=1.1,
        pair_worth=0.12,
        throw_limit=0.7,
        take_cost=1.3,
        lead_whim=0.15,
        whim=0.08,
        oversight=0,
        counts=True,
    ),
}
