"""Why a move is refused, in the words of the screen."""

from durak.engine import Refusal
from durak.translatable import N_

_REWORDED = {
    Refusal.MUST_LEAD: N_("It is your lead: play a card."),
    Refusal.BOUT_FULL: N_("This round has no room for more cards."),
    Refusal.DEFENDER_SHORT: N_("No more cards than the defender has left to beat them with."),
    Refusal.NOTHING_TO_BEAT: N_("That card does not need beating."),
    Refusal.ALREADY_SHOWN: N_("You have already shown that trump in this round."),
    Refusal.NOT_LOWEST_TRUMP: N_("Only the very lowest trump can be swapped."),
    Refusal.NO_REPORTS: N_("Nobody can cheat at this table."),
    Refusal.OWN_CARD: N_("You cannot call cheat on your own card."),
    Refusal.ALREADY_JUDGED: N_("That card has been checked: it is honest."),
    Refusal.CAUGHT: N_("You were caught: play honestly for the rest of this round."),
}
REFUSALS = {reason: _REWORDED.get(reason, reason.value) for reason in Refusal}  # in English, to be translated
