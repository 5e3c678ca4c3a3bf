"""The numbers that tell one computer player from another."""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True, kw_only=True)
class Style:
    """The weights of the rules of thumb. Worths are on a scale where plain cards run from 0 to 1 (the ace)."""

    trump_worth: float = 1.1
    """How much dearer a trump is than a plain card of its rank."""
    pair_worth: float = 0.12
    """The liking for leading from a pair, and for beating with a rank on the table. Below 0, it does the opposite."""
    throw_limit: float = 0.7
    """The dearest card thrown in while the talon is long."""
    take_cost: float = 1.3
    """What a defence may cost, while the talon is long, before taking looks better."""
    lead_noise: float = 0.15
    """The size of the noise on a lead's score."""
    noise: float = 0.08
    """The size of the noise on any other score."""
    miss_rate: float = 0.0
    """The chance of not noticing a throw-in, a transfer or a swap."""
    counts_cards: bool = False
    """Whether it remembers the cards that have been seen."""
    allows_daft_moves: bool = False
    """Whether it follows its habit even into a daft move."""


BEGINNER = Style(
    trump_worth=0.3, pair_worth=-0.2, throw_limit=1.1, take_cost=9, lead_noise=1.2, noise=0.5, miss_rate=0.5
)
CASUAL = Style(pair_worth=0.2, throw_limit=0.8, take_cost=0.5, lead_noise=0.25, noise=0.1, miss_rate=0.08)
SKILLED = Style(counts_cards=True)


@dataclass(frozen=True, kw_only=True)
class Cheating:
    """How a player behaves at a cheaters' table."""

    catch_rate: float
    """The chance of spotting the subtlest false card."""
    false_alarm_rate: float = 0.0
    """The chance of reporting an honest card that may look false."""
    cheat_rate: float
    """The chance of trying a cheat that would pay, before one watcher."""


class Habit(Enum):
    """A kind of move by which a character can be known. "Early" is while the talon lasts."""

    SPENDS_TRUMPS = "attacks with a trump early, or trumps where plain cards would do"
    TAKES_FRIGHT = "takes a led picture card early, though it could be beaten"
    HOARDS_TRUMPS = "takes early what only a trump would beat"
    LEADS_PAIRS = "leads from a pair, with a lower plain card in hand"
    THROWS_IN_EVERYTHING = "throws in early"
    SAVES_SIXES = "keeps the lowest rank's plain cards to the last"
    TRANSFERS = "transfers"
    DEFENDS_DEARLY = "defends early at the price of two trumps, or of a jack of trumps or better"
    LEADS_HIGH = "leads a plain queen or better early, with a lower plain card in hand"
    PRESSES_VOID = "leads early a suit that the defender has had to trump"
    BEATS_HIGH = "beats early with a higher plain card than it needs"
    LEADS_TOGETHER = "leads several cards at once"


@dataclass(frozen=True)
class Leaning:
    """A liking for the moves that show a habit."""

    habit: Habit
    weight: float
    """Added to such a move's merit: a worth for the rules of thumb, a chance of winning for the network."""


ALWAYS = 5000.0
"""A weight that outweighs every rule of thumb, even those that forbid a move."""
