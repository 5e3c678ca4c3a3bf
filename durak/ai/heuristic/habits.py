"""The numbers that tell one computer player from another."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Style:
    """The weights of the rules of thumb. Worths are on a scale where plain cards run from 0 to 1 (the ace)."""

    trump_worth: float = 1.1
    """How much dearer a trump is than a plain card of its rank."""
    pair_worth: float = 0.12
    """The liking for leading from a pair, and for not breaking one."""
    throw_limit: float = 0.7
    """The dearest card thrown in while the talon is long."""
    take_cost: float = 1.3
    """What a defence may cost, while the talon is long, before taking looks better."""
    lead_noise: float = 0.15
    """How far the judgement of a lead strays."""
    noise: float = 0.08
    """How far any other judgement strays."""
    miss_rate: float = 0.0
    """The chance of not noticing a throw-in, a transfer or a swap."""
    counts_cards: bool = False
    """Whether it remembers the cards that have been seen."""


@dataclass(frozen=True, kw_only=True)
class Cheating:
    """How a player behaves at a cheaters' table."""

    catch_rate: float
    """The chance of spotting the subtlest false card."""
    false_alarm_rate: float = 0.0
    """The chance of reporting an honest card that takes a second look."""
    cheat_rate: float
    """The chance of trying a cheat that would pay, before one watcher."""
