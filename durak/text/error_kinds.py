"""The kinds of error and the phases of a game, in a player's words."""

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.text.language import _
from durak.translatable import N_

_KINDS = {
    ErrorKind.TOOK_TOO_SOON: N_("Took too soon"),
    ErrorKind.DEFENDED_TOO_DEARLY: N_("Defended too dearly"),
    ErrorKind.DEFENDED_TOO_LONG: N_("Defended too long"),
    ErrorKind.BEAT_WITH_WRONG_CARD: N_("Beat with the wrong card"),
    ErrorKind.WASTED_TRUMP: N_("Wasted a trump"),
    ErrorKind.HOARDED_TRUMP: N_("Hoarded a trump"),
    ErrorKind.BROKE_PAIR: N_("Broke a pair"),
    ErrorKind.LED_TOO_HIGH: N_("Led too high"),
    ErrorKind.LED_WRONG_CARD: N_("Led the wrong card"),
    ErrorKind.THREW_IN_NEEDED_CARD: N_("Threw in a card that was needed"),
    ErrorKind.HELD_BACK_CARD: N_("Held back a card"),
    ErrorKind.MISSED_TRANSFER: N_("Missed a transfer"),
    ErrorKind.TRANSFERRED_RASHLY: N_("Transferred rashly"),
    ErrorKind.MISJUDGED_SWAP: N_("Misjudged the trump swap"),
    ErrorKind.LET_PARTNER_DOWN: N_("Let the partner down"),
    ErrorKind.MISPLAYED_ENDING: N_("Misplayed the ending"),
}
_PHASES = {Phase.OPENING: N_("Opening"), Phase.MIDDLE: N_("Middle game"), Phase.ENDING: N_("Ending")}


def kind_name(kind: ErrorKind) -> str:
    return _(_KINDS[kind])


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])
