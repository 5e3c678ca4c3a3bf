"""The kinds of error and the phases of a game, in a player's words."""

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.text.language import _
from durak.text.verdicts import percent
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
_ADVICE = {
    ErrorKind.TOOK_TOO_SOON: N_(
        "You took when a plain card could have beaten the attack. A take also costs you the next lead."
    ),
    ErrorKind.DEFENDED_TOO_DEARLY: N_(
        "You paid for a defence with a trump or a high card. First ask whether a lower card will do, or a take."
    ),
    ErrorKind.DEFENDED_TOO_LONG: N_(
        "You beat a card when taking was better. Each card that you lay lets another rank be thrown in."
    ),
    ErrorKind.BEAT_WITH_WRONG_CARD: N_(
        "Another defence was better. The cheapest is not always the best: a rank on the table invites no new cards."
    ),
    ErrorKind.WASTED_TRUMP: N_(
        "You spent a trump where a plain card was better. While the deck lasts, play your plain cards first."
    ),
    ErrorKind.HOARDED_TRUMP: N_(
        "You kept a trump when it was time to play it. A low one is a fair price for winning a round."
    ),
    ErrorKind.BROKE_PAIR: N_("You parted two cards of one rank. Together they can leave your hand in a single round."),
    ErrorKind.LED_TOO_HIGH: N_("You led a high card when a lower one was better. Keep the high ones to defend with."),
    ErrorKind.LED_WRONG_CARD: N_(
        "Another lead was better. Look beyond your lowest card: ask which suit the defender lacks."
    ),
    ErrorKind.THREW_IN_NEEDED_CARD: N_(
        "You added a card that was better kept. Before you throw in, ask what you will defend with next."
    ),
    ErrorKind.HELD_BACK_CARD: N_(
        "You kept a card that was better thrown in. Before you finish, look for every rank on the table in your hand."
    ),
    ErrorKind.MISSED_TRANSFER: N_(
        "You could have passed the attack on. Before you beat or take, look for a card of the same rank."
    ),
    ErrorKind.TRANSFERRED_RASHLY: N_(
        "You transferred when beating or taking was better. First ask whether the attack can come back to you."
    ),
    ErrorKind.MISJUDGED_SWAP: N_(
        "You missed the swap for the face-up card, or mistimed it. Look for it whenever you hold the lowest trump."
    ),
    ErrorKind.LET_PARTNER_DOWN: N_(
        "Another move would have helped your partner. Back their attacks, and remember which cards they took."
    ),
    ErrorKind.MISPLAYED_ENDING: N_(
        "You went wrong with no hidden card left to draw. Work out what is still in play, and plan to the last card."
    ),
}
_PHASES = {Phase.OPENING: N_("Opening"), Phase.MIDDLE: N_("Middle game"), Phase.ENDING: N_("Ending")}


def kind_name(kind: ErrorKind) -> str:
    return _(_KINDS[kind])


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])


def kind_advice(kind: ErrorKind) -> str:
    """Say what the error is, and how to avoid it."""
    return _(_ADVICE[kind])


def short_cost(share: float) -> str:
    """Return the chances given away in a game, as short as a table needs them."""
    if not share:
        return "–"
    if round(100 * share) < 1:
        return "<" + percent(0.01)
    return percent(share) if round(100 * share) < 100 else ">" + percent(0.99)


def tell_kind_cost(share: float) -> str:
    """Say what a kind of error gives away in an average game."""
    if round(100 * share) >= 100:
        return _("This gives away more than a whole game's chances each time you play.")
    return _("This gives away {percent} a game.").format(percent=short_cost(share))
