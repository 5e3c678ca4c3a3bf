"""The facts that can be given for a move. All but the first few compare it with one other move."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from durak.engine import Card
from durak.engine.bridge import cards_in


class Fact(Enum):
    # Without another move to speak of
    ONLY_MOVE = auto()
    NO_ANSWER = auto()
    NOTHING_TO_ADD = auto()
    BLUFF = auto()
    FALSE_CARD = auto()
    SUSPICION = auto()
    # What stays in the hand
    LAST_CARDS = auto()
    KEEPS_THE_LAST_TRUMP = auto()
    KEEPS_A_TRUMP = auto()
    KEEPS_THE_HIGHER_TRUMP = auto()
    KEEPS_A_JOKER = auto()
    TRUMPS_MAY_CHANGE = auto()
    KEEPS_THE_STRONGER = auto()
    KEEPS_THE_HIGHER = auto()
    KEEPS_A_PAIR = auto()
    SAVES_A_SET = auto()
    KEEPS_A_SUIT = auto()
    KEEPS_THE_BEST_OF_A_SUIT = auto()
    KEEPS_AN_ANSWER = auto()
    # One attack against another
    UNBEATABLE = auto()
    UNBEATABLE_UNLIKE_KNOWN = auto()
    NEEDS_A_TRUMP = auto()
    DRAWS_A_BETTER_CARD = auto()
    FEWER_ANSWERS = auto()
    SHEDS_MORE = auto()
    HOLDS_BACK = auto()
    HAS_A_FOLLOW_UP = auto()
    # Throwing in against saying done
    LOADS_THE_TAKER = auto()
    BREAKS_THE_DEFENCE = auto()
    COSTS_THE_DEFENDER_A_TRUMP = auto()
    NO_MORE_DRAWING = auto()
    DRAWS_A_FRESH_CARD = auto()
    COSTS_THE_DEFENDER_A_CARD = auto()
    WOULD_GIVE_A_TRUMP = auto()
    WOULD_GIVE_A_GOOD_CARD = auto()
    WOULD_GIVE_THE_TABLES_TRUMPS = auto()
    WOULD_LET_HIM_OUT = auto()
    WOULD_LET_HIM_SHED = auto()
    WORTH_KEEPING = auto()
    # Throwing in early against waiting
    TAKES_THE_PLACE = auto()
    ASKED_LATER = auto()
    # Defending
    OTHER_LEAVES_A_GAP = auto()
    OTHER_INVITES_A_KNOWN_CARD = auto()
    NO_NEW_RANK = auto()
    SAFER_RANK = auto()
    RARER_RANK = auto()
    AVOIDS_PICKING_UP = auto()
    BEATEN_CARDS_STAY_OUT = auto()
    TAKES_ANYWAY = auto()
    DEFENCE_MOSTLY_HOLDS = auto()
    DEFENCE_IS_HOPELESS = auto()
    WORSE_IS_COMING = auto()
    DEFENCE_MOSTLY_FAILS = auto()
    DEFENCE_COSTS_TRUMPS = auto()
    DEFENCE_COSTS_BETTER_CARDS = auto()
    GAINS_TRUMPS = auto()
    GAINS_A_PAIR = auto()
    # Transfers, shows and swaps
    PASSES_ON_A_TAKE = auto()
    PASSES_ON_THE_DEFENCE = auto()
    SHOWS_AND_KEEPS = auto()
    KEEPS_THE_TRANSFER_CARD = auto()
    BETTER_TRUMP = auto()
    # By a forecast
    RIVAL_TAKES_MORE = auto()
    RIVAL_TRUMPS_MORE = auto()
    TAKES_LESS = auto()
    TRUMPS_LESS = auto()
    TRANSFERRED_LESS = auto()
    THROWN_AT_LESS = auto()
    FOLLOWS_UP_MORE = auto()
    DRAWS_THE_FACE_UP = auto()
    # Where nothing else tells them apart
    JUST_AS_GOOD = auto()
    NO_PLAIN_DIFFERENCE = auto()


@dataclass(frozen=True)
class Reason:
    fact: Fact
    cards: tuple[Card, ...] = ()
    """The cards that the fact is about, other than those of the two moves."""
    figures: tuple[int, int] = (0, 0)
    """A count or a percentage for the move, and the same for the other."""


Weighed = Iterator[tuple[float, Reason]]
"""Reasons, each with about how many points of chance such a difference is worth."""


def weighed(weight: float, fact: Fact, cards: int = 0, figures: tuple[int, int] = (0, 0)) -> tuple[float, Reason]:
    return weight, Reason(fact, cards_in(cards), figures)


def percent(share: float) -> int:
    return 5 * round(20 * share)
