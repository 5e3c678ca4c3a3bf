"""What is said about a finished game."""

from collections.abc import Iterator, Sequence

from durak.ai.coach.turning_point import TurningPoint
from durak.ai.outcome import drawing_seats
from durak.engine import PickedUp, Result, Rules
from durak.play.session import Session
from durak.text import N_, _, pgettext
from durak.text.narration import tell_epaulettes

_ASSISTED = {
    "hint": N_("Played with hints, so it is counted separately."),
    "undo": N_("A move was undone, so it is counted separately."),
    "counter": N_("Played with the card counter, so it is counted separately."),
    "known_deal": N_("The deal was known, so it is counted separately."),
}


def place_of(result: Result, seat: int) -> int | None:
    """Return the seat's place, counted from 1. Those who went out together share one."""
    order = result.order
    return next((1 + sum(map(len, order[:index])) for index, seats in enumerate(order) if seat in seats), None)


def standing(result: Result, rules: Rules, seat: int) -> str:
    if seat in drawing_seats(result, rules):
        return pgettext("result", "Draw")
    if seat in result.durak:
        return pgettext("result", "Durak")
    if rules.teams or rules.players == 2:
        return pgettext("result", "Winner")
    return _("Place {number}").format(number=place_of(result, seat))


def headline(result: Result, viewer: int, players: Sequence[str]) -> str:
    durak = result.durak
    if not durak:
        return _("A draw: nobody is the durak")
    if result.epaulettes and len(durak) > 1:
        return _("Your team gets epaulettes") if viewer in durak else _("Your team wins, and gives epaulettes!")
    if result.epaulettes:
        text = _("You are the durak, with epaulettes") if viewer in durak else _("You win! {name} gets epaulettes")
        return text.format(name=players[durak[0]])
    if len(durak) > 1:
        return _("Your team has lost") if viewer in durak else _("Your team wins!")
    if viewer in durak:
        return _("You are the durak")
    return _("You win! {name} is the durak").format(name=players[durak[0]])


def tell_turning_point(point: TurningPoint | None, viewer: int, players: Sequence[str]) -> str:
    if point is None:
        return _("No single round decided this game.")
    if isinstance(point.ending, PickedUp):
        mine = _("Turning point: round {number}, which you took. Your chances: {before}% → {after}%.")
        theirs = _("Turning point: round {number}, which {name} took. Your chances: {before}% → {after}%.")
    else:
        mine = _("Turning point: round {number}, which you defended. Your chances: {before}% → {after}%.")
        theirs = _("Turning point: round {number}, which {name} defended. Your chances: {before}% → {after}%.")
    seat = point.ending.seat
    return (mine if seat == viewer else theirs).format(
        number=point.bout,
        name=players[seat],
        before=round(100 * point.before),
        after=round(100 * point.after),
    )


def _tell_shares(session: Session, result: Result) -> str:
    """Say how the pot was shared by place, where that makes a difference."""
    rules, fines = session.rules, session.view(0).fines
    shares = [chips + rules.stake + fine for chips, fine in zip(result.chips, fines, strict=True)]
    if rules.payout != "by_place" or rules.teams or sum(map(bool, shares)) < 2:
        return ""
    listed = " + ".join(map(str, sorted(filter(None, shares), reverse=True)))
    text = _("The sooner out, the larger the share of the pot: {shares}, less the stake of {stake} each.")
    return text.format(shares=listed, stake=rules.stake)


def notes(session: Session, result: Result) -> Iterator[str]:
    if result.epaulettes and not result.evening_lost:  # which the finale tells
        yield tell_epaulettes(result)
    if session.mode.for_the_pot and (shares := _tell_shares(session, result)):
        yield shares
    if result.deadlock:
        yield _("Sixty rounds passed without a discard or a drawn card, which is a draw.")
    if session.rules.cheating and not result.unpunished:
        yield _("No false card got through.")
    if session.details.assists and session.details.solo:
        yield _(next(note for assist, note in _ASSISTED.items() if assist in session.details.assists))
