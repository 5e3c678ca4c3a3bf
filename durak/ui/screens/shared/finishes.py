"""How a finish is named and pictured, where several players have held the same cards."""

from durak.play.game.finish import Finish, Rival
from durak.text import N_, _, names, ngettext, pgettext

EMBLEMS = {"win": "crown", "draw": "chip", "loss": "fools_cap"}
_OUT = (N_("Out first"), N_("Out second"), N_("Out third"), N_("Out fourth"), N_("Out fifth"))


def _tell_outcome(finish: Finish) -> str:
    if finish.resigned:
        return pgettext("result", "Resigned")
    if finish.out:
        return _(_OUT[finish.out - 1])
    won, drawn, lost = pgettext("result", "Won"), pgettext("result", "Draw"), pgettext("result", "Lost")
    return {"win": won, "draw": drawn, "loss": lost}[finish.outcome]


def tell_finish(finish: Finish) -> str:
    """Return the outcome, with the durak's cards as a margin."""
    margin = names.signed(finish.cards if finish.half_points else -finish.cards)
    return f"{_tell_outcome(finish)} {margin}" if finish.cards else _tell_outcome(finish)


def name_of(rival: Rival) -> str:
    return "".join(filter(str.isprintable, rival.name)).strip() or _("Your friend")


def tell_rival(rival: Rival) -> str:
    """Return the sender's result as sentences."""
    count = rival.finish.cards
    left = ngettext("The durak was left with {count} card.", "The durak was left with {count} cards.", count)
    parts = (
        f"{name_of(rival)}: {_tell_outcome(rival.finish)}.",
        left.format(count=count) * bool(count),
        _("That was with hints or known cards.") * rival.assisted,
    )
    return " ".join(filter(None, parts))


def tell_who_did_better(own: Finish, rival: Rival) -> str:
    if own.merit == rival.finish.merit:
        return _("The same cards, and the same result.")
    if own.merit > rival.finish.merit:
        return _("You did better with these cards!")
    return _("{name} did better with these cards.").format(name=name_of(rival))


def both_results(own: Finish, rival: Rival) -> list[tuple[str, str]]:
    return [(_("You"), tell_finish(own)), (name_of(rival), tell_finish(rival.finish))]
