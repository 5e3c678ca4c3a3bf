"""The keepsakes. What they do to a deal is in `dealing`, and what they allow during a game in `aids`.

An id is stored in players' nights for good, and names the picture. The texts are in English until they are shown.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from durak.translatable import N_

POCKETS = 4  # so many keepsakes can be carried
MOST_COINS = 6  # in the money box
COINS_FOR_A_TRUMP = 2


class Timing(Enum):
    """When a keepsake is used."""

    BY_ITSELF = auto()
    BEFORE_THE_LEAD = auto()
    IN_PLAY = auto()


@dataclass(frozen=True)
class Keepsake:
    id: str
    name: str
    text: str
    timing: Timing = Timing.BY_ITSELF
    uses: int = 0  # after so many it is gone. 0: it lasts, and one that the player uses works once a deal
    price: str = ""
    rare: bool = False  # it is the reward at the hard tables
    needs_trumps: bool = False
    last_offered: int = 5  # the latest table, counted from 0, after which it can still be of use

    @property
    def counted(self) -> bool:
        """Whether it has a number of uses, for the night or for each deal."""
        return bool(self.uses) or (self.timing is not Timing.BY_ITSELF and self.id != "abacus")


_BEFORE, _IN_PLAY = Timing.BEFORE_THE_LEAD, Timing.IN_PLAY
# fmt: off
_KEEPSAKES = (
    Keepsake("horseshoe", N_("Horseshoe"), N_("You lead first, and your lowest card becomes an ace.")),
    Keepsake("clover", N_("Four-leaf clover"), N_("You are always dealt at least three trumps."), needs_trumps=True),
    Keepsake("sieve", N_("Sieve"), N_("You are never dealt the deck's three lowest ranks, except in trumps.")),
    Keepsake("cherries", N_("Twin cherries"), N_("Your three lowest cards become twins of your best non-trump."),
             rare=True),
    Keepsake("anchor", N_("Anchor"), N_("No rival is dealt a trump above the ten. The best one left lies face up."),
             needs_trumps=True),
    Keepsake("hook", N_("Fish hook"), N_("A face-up card above the eight is yours, for your lowest card."),
             needs_trumps=True),
    Keepsake("handkerchief", N_("Handkerchief"), N_("After a lost game, you are dealt the two highest trumps."),
             needs_trumps=True),
    Keepsake("garlic", N_("Garlic"), N_("The hosts' tricks do not work.")),
    Keepsake("black_cat", N_("Black cat"), N_("The next player is dealt no trumps."),
             price=N_("You never lead first."), rare=True, needs_trumps=True),
    Keepsake("kettlebell", N_("Kettlebell"), N_("Your two lowest cards become trumps."),
             price=N_("You start with an extra low card."), rare=True, needs_trumps=True),
    Keepsake("pawn_ticket", N_("Pawn ticket"), N_("You are always dealt the two highest trumps."),
             price=N_("You put on a fool's cap at once."), rare=True, needs_trumps=True, last_offered=3),
    Keepsake("spare_cap", N_("Spare cap"), N_("It takes a lost game in your place, except against a host."),
             uses=1, rare=True, last_offered=3),
    Keepsake("oil_can", N_("Oil can"), N_("It doubles the uses of your other keepsakes.")),
    Keepsake("broom", N_("Broom"), N_("Refuse a deal, and get another."), _BEFORE, uses=5),
    Keepsake("thimble", N_("Thimble"), N_("Exchange a card for the top card of the deck."), _BEFORE),
    Keepsake("stamp", N_("Rubber stamp"), N_("Name the trumps."), _BEFORE, uses=3, rare=True, needs_trumps=True),
    Keepsake("joker", N_("Joker up the sleeve"),
             N_("Exchange your lowest card for the best joker. The other joins the deck."), _BEFORE, uses=3, rare=True),
    Keepsake("glove", N_("Kid glove"), N_("Exchange your lowest card for the next player's best."), _BEFORE,
             uses=2),
    Keepsake("rule_book", N_("Rule book"), N_("Add a house rule, and get a card that suits it."), _BEFORE),
    Keepsake("money_box", N_("Money box"), N_("It gains a coin with each win. Break it for a trump per two coins."),
             _BEFORE, uses=1, needs_trumps=True, last_offered=2),
    Keepsake("ticket", N_("Tram ticket"), N_("Leave a table that has no host, and count it as won."), _BEFORE,
             uses=1, price=N_("You leave without its reward."), last_offered=3),
    Keepsake("mirror", N_("Hand mirror"), N_("You see the top card of the deck.")),
    Keepsake("scales", N_("Scales"), N_("You see how many trumps everyone holds."), rare=True, needs_trumps=True),
    Keepsake("abacus", N_("Abacus"), N_("It counts the cards: which are gone, and who picked up which."), _IN_PLAY),
    Keepsake("candle", N_("Candle"), N_("See every hand until the round ends."), _IN_PLAY, uses=3, rare=True),
    Keepsake("hourglass", N_("Hourglass"), N_("Take back a move."), _IN_PLAY, rare=True),
    Keepsake("telephone", N_("Telephone"), N_("A Master advises you until the round ends."), _IN_PLAY),
)
# fmt: on
KEEPSAKES = {keepsake.id: keepsake for keepsake in _KEEPSAKES}

# The pairs that are stronger together, each with the reason.
PAIRS = {
    ("mirror", "thimble"): N_("You see the card before you exchange."),
    ("anchor", "hook"): N_("The hook catches the best trump."),
    ("kettlebell", "sieve"): N_("The sieve exchanges the extra card."),
    ("black_cat", "horseshoe"): N_("You lead first after all."),
    ("handkerchief", "spare_cap"): N_("A loss costs no cap, and brings two trumps."),
    ("broom", "thimble"): N_("The thimble works again on the new deal."),
    **{("oil_can", each.id): N_("Twice the uses.") for each in _KEEPSAKES if each.counted},
}


def pairs_with(keepsake: str, others: Sequence[str]) -> dict[str, str]:
    """Return those of the other keepsakes that are stronger together with this one, each with the reason."""
    reasons = {other: PAIRS.get((keepsake, other)) or PAIRS.get((other, keepsake)) for other in others}
    return {other: reason for other, reason in reasons.items() if reason}
