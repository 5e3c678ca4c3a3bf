"""The facts that can be given for a move. All but the first few compare it with one other move."""

from collections.abc import Iterator
from dataclasses import dataclass, field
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
    # Going out
    LAST_CARDS = auto()
    LAST_CARDS_IN_A_TEAM = auto()
    DEFENCE_EMPTIES_THE_HAND = auto()
    LAST_CARD_IS_SAFE = auto()
    DOWN_TO_ONE_CARD = auto()
    LAST_CARD_BEATS_EITHER = auto()
    SHEDS_BEFORE_HE_GOES = auto()
    TESTS_THE_LAST_CARD = auto()
    THE_REST_FITS_TOO = auto()
    # What stays in the hand
    LEAVES_ONLY_TRUMPS = auto()
    KEEPS_THE_LAST_TRUMP = auto()
    KEEPS_THE_TOP_TRUMP = auto()
    KEEPS_A_TRUMP = auto()
    KEEPS_A_TRUMP_FOR_A_KNOWN_CARD = auto()
    TRUMPS_ARE_SCARCE = auto()
    TRUMP_IS_FOR_DEFENCE = auto()
    PLAIN_CARD_IS_ENOUGH = auto()
    TOO_EARLY_FOR_A_TRUMP = auto()
    KEEPS_THE_HIGHER_TRUMP = auto()
    KEEPS_A_JOKER = auto()
    TRUMPS_MAY_CHANGE = auto()
    LOWER_CARD_IS_ENOUGH = auto()
    SHEDS_THE_WEAKEST = auto()
    KEEPS_THE_STRONGER = auto()
    KEEPS_THE_HIGHER = auto()
    KEEPS_THE_TOP_OF_A_SUIT = auto()
    KEEPS_A_PAIR = auto()
    SAVES_A_SET = auto()
    KEEPS_A_SUIT = auto()
    KEEPS_THE_BEST_OF_A_SUIT = auto()
    SPARES_FROM_A_LONG_SUIT = auto()
    KEEPS_AN_ANSWER = auto()
    # One attack against another
    UNBEATABLE = auto()
    UNBEATABLE_UNLIKE_KNOWN = auto()
    SET_IS_UNBEATABLE = auto()
    LEADS_THE_CHEAPEST = auto()
    NEEDS_A_TRUMP = auto()
    NEEDS_TWO_TRUMPS = auto()
    NEEDS_A_TRUMP_UNLIKE_KNOWN = auto()
    SET_NEEDS_A_TRUMP = auto()
    DRAWS_A_BETTER_CARD = auto()
    AVOIDS_A_KNOWN_ANSWER = auto()
    TRUMPED_THAT_SUIT = auto()
    TOOK_THAT_SUIT = auto()
    FEWER_ANSWERS = auto()
    CANNOT_BE_TRANSFERRED = auto()
    CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN = auto()
    HARDER_TO_TRANSFER = auto()
    CAN_TRANSFER_AGAIN = auto()
    SHEDS_MORE = auto()
    HOLDS_BACK = auto()
    HAS_A_FOLLOW_UP = auto()
    ANSWER_OPENS_A_RANK = auto()
    ANOTHER_CAN_FOLLOW = auto()
    FOLLOW_UP_EMPTIES_THE_HAND = auto()
    NEEDS_A_HIGHER_TRUMP = auto()
    CHEAPER_GOES_FIRST = auto()
    OTHER_CAN_FOLLOW = auto()
    # Throwing in against saying done
    LOADS_THE_TAKER = auto()
    DUMPS_A_USELESS_CARD = auto()
    BREAKS_THE_DEFENCE = auto()
    COSTS_THE_DEFENDER_A_TRUMP = auto()
    DRAWS_A_HIGHER_TRUMP = auto()
    FEW_PLAIN_ANSWERS = auto()
    STRETCHES_THE_DEFENCE = auto()
    NO_MORE_DRAWING = auto()
    DECK_RUNS_OUT = auto()
    SHEDS_A_SURPLUS = auto()
    DRAWS_A_FRESH_CARD = auto()
    COSTS_THE_DEFENDER_A_CARD = auto()
    WOULD_GIVE_A_TRUMP = auto()
    WOULD_GIVE_THE_ONLY_TRUMP = auto()
    WOULD_GIVE_A_GOOD_CARD = auto()
    WOULD_GIVE_A_SET = auto()
    WOULD_GIVE_THE_TABLES_TRUMPS = auto()
    WOULD_LET_HIM_OUT = auto()
    WOULD_LET_HIM_SHED = auto()
    WOULD_BE_BEATEN_CHEAPLY = auto()
    WOULD_DRAW_WORSE = auto()
    NEEDED_NEXT_ROUND = auto()
    WORTH_KEEPING = auto()
    LETS_OTHERS_GO_FIRST = auto()
    # Throwing in early against waiting
    TAKES_THE_PLACE = auto()
    ASKED_LATER = auto()
    # One beat against another
    OTHER_LEAVES_A_GAP = auto()
    OTHER_IS_NEEDED = auto()
    TRUMP_IS_NEEDED_ELSEWHERE = auto()
    PLAIN_CARDS_BEAT_ALL = auto()
    RANK_OPENS_ANYWAY = auto()
    OTHER_INVITES_A_KNOWN_CARD = auto()
    OTHER_INVITES_A_DEAR_CARD = auto()
    OTHER_INVITES_A_FATAL_CARD = auto()
    NO_NEW_RANK = auto()
    RANK_IS_USED_UP = auto()
    SAFER_RANK = auto()
    RARER_RANK = auto()
    ANY_ORDER = auto()
    # Beating against taking
    AVOIDS_PICKING_UP = auto()
    TRUMPS_AVOID_A_TAKE = auto()
    LAST_TRUMP_AVOIDS_A_TAKE = auto()
    DEFENCE_MAY_BE_BROKEN = auto()
    ENDS_THE_ATTACK = auto()
    SHRINKS_THE_HAND = auto()
    HAS_TRUMPS_TO_SPARE = auto()
    TAKE_INVITES_KNOWN_CARDS = auto()
    BEATEN_CARDS_STAY_OUT = auto()
    TAKES_ANYWAY = auto()
    DEFENCE_MOSTLY_HOLDS = auto()
    DEFENCE_IS_WORTH_TRYING = auto()
    DEFENCE_IS_HOPELESS = auto()
    WORSE_IS_COMING = auto()
    DEFENCE_MOSTLY_FAILS = auto()
    DEFENCE_COSTS_TRUMPS = auto()
    DEFENCE_COSTS_THE_LAST_TRUMP = auto()
    DEFENCE_COSTS_BETTER_CARDS = auto()
    GAINS_TRUMPS = auto()
    GAINS_A_PAIR = auto()
    # Transfers, shows and swaps
    PASSES_ON_A_TAKE = auto()
    PASSES_ON_THE_DEFENCE = auto()
    TRANSFER_SAVES_A_TRUMP = auto()
    SHOWS_AND_KEEPS = auto()
    KEEPS_THE_TRANSFER_CARD = auto()
    TRANSFER_COMES_BACK = auto()
    BETTER_TRUMP = auto()
    # In teams
    PARTNER_CAN_FOLLOW = auto()
    PARTNER_MAY_FOLLOW = auto()
    PARTNER_CAN_THROW_INSTEAD = auto()
    PARTNER_JOINS_THE_TRANSFER = auto()
    TAKE_EXPOSES_THE_PARTNER = auto()
    WOULD_BE_USED_ON_THE_PARTNER = auto()
    PARTNER_IS_OUT = auto()
    # By a forecast
    RIVAL_TAKES_MORE = auto()
    RIVAL_TAKES_AFTER_FOLLOW_UPS = auto()
    RIVAL_TRUMPS_MORE = auto()
    THROW_MAY_FORCE_A_TAKE = auto()
    THROW_MAY_DRAW_A_TRUMP = auto()
    RIVAL_TRUMPS_RATHER_THAN_TAKES = auto()
    TAKES_LESS = auto()
    TRUMPS_LESS = auto()
    TRANSFERRED_LESS = auto()
    THROWN_AT_LESS = auto()
    FOLLOWS_UP_MORE = auto()
    FOLLOWS_UP_WITH_ITS_RANK = auto()
    ATTACKED_NEXT_LESS = auto()
    A_TAKE_TURNS_ON_YOU = auto()
    A_DEFENCE_TURNS_ON_YOU = auto()
    A_TAKE_TURNS_ON_PARTNER = auto()
    A_DEFENCE_TURNS_ON_PARTNER = auto()
    GOES_OUT_MORE = auto()
    RIVAL_GOES_OUT_LESS = auto()
    PARTNER_THROWS_IN_MORE = auto()
    PARTNER_ATTACKED_LESS = auto()
    PARTNER_GOES_OUT_MORE = auto()
    DRAWS_THE_FACE_UP = auto()
    PARTNER_DRAWS_THE_FACE_UP = auto()
    RIVAL_DRAWS_THE_FACE_UP_LESS = auto()
    NEXT_DEFENCE_FAILS_LESS = auto()
    NEXT_ATTACK_TAKEN_MORE = auto()
    # Where nothing else tells them apart
    ALL_OTHERS_ARE_OUT = auto()
    JUST_AS_GOOD = auto()
    SAME_STRENGTH = auto()
    NO_PLAIN_DIFFERENCE = auto()


DECISIVE = frozenset(
    {
        Fact.LAST_CARDS,
        Fact.LAST_CARDS_IN_A_TEAM,
        Fact.DEFENCE_EMPTIES_THE_HAND,
        Fact.LAST_CARD_IS_SAFE,
        Fact.BREAKS_THE_DEFENCE,
        Fact.UNBEATABLE_UNLIKE_KNOWN,
        Fact.SET_IS_UNBEATABLE,
        Fact.WOULD_LET_HIM_OUT,
        Fact.WOULD_GIVE_A_TRUMP,
        Fact.WOULD_GIVE_THE_ONLY_TRUMP,
        Fact.OTHER_LEAVES_A_GAP,
        Fact.OTHER_INVITES_A_KNOWN_CARD,
        Fact.OTHER_INVITES_A_DEAR_CARD,
        Fact.OTHER_INVITES_A_FATAL_CARD,
        Fact.WORSE_IS_COMING,
        Fact.ENDS_THE_ATTACK,
        Fact.NEEDS_A_TRUMP,
        Fact.NEEDS_TWO_TRUMPS,
        Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN,
        Fact.COSTS_THE_DEFENDER_A_TRUMP,
    }
)
"""The facts that explain a proved win or draw better than a summary of its line does."""
SLIGHT = frozenset(
    {
        Fact.KEEPS_THE_HIGHER,
        Fact.OTHER_CAN_FOLLOW,
        Fact.ANY_ORDER,
        Fact.JUST_AS_GOOD,
        Fact.SAME_STRENGTH,
        Fact.NO_PLAIN_DIFFERENCE,
    }
)
"""The facts that teach next to nothing."""
_THIN = 2.2  # a weight


@dataclass(frozen=True)
class Reason:
    fact: Fact
    cards: tuple[Card, ...] = ()
    """The cards that the fact is about, other than those of the two moves."""
    figures: tuple[int, int] = (0, 0)
    """Counts or percentages: as a rule one for the move, and the same for the other."""
    weight: float = field(default=0, compare=False)
    """As in `Weighed`, once it has been chosen."""

    @property
    def is_thin(self) -> bool:
        """Whether it says so little that a hint looks for something better to say."""
        return self.fact in SLIGHT or self.weight < _THIN


Weighed = Iterator[tuple[float, Reason]]
"""Reasons, each with about how many points of chance such a difference is worth."""


def weighed(weight: float, fact: Fact, cards: int = 0, figures: tuple[int, int] = (0, 0)) -> tuple[float, Reason]:
    return weight, Reason(fact, cards_in(cards), figures)


def in_tens(share: float) -> int:
    """Returns a percentage in tens, which is as exact as a forecast is."""
    return 10 * round(10 * share)


def percent(share: float) -> int:
    """Rounds to 5%. Only what is certain becomes 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(max(5 * round(20 * share), 5), 95)
