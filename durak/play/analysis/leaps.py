"""Why a seat's chances leapt at a move that it did not choose."""

from enum import Enum, auto
from typing import NamedTuple

from durak.engine import Action, Card, Drew, Event, HiddenTrumpDrawn, Judged, Moved, View, WentOut


class Cause(Enum):
    HIDDEN_TRUMP = auto()
    DREW = auto()  # cards that the reviewed seat saw
    DECK_RAN_OUT = auto()
    WENT_OUT = auto()
    SHOWED = auto()  # cards that had not been seen
    PLAYED = auto()  # cards that were known to be in that hand
    TOOK = auto()
    ADDED_NOTHING = auto()
    CALLED_CHEAT = auto()
    NEARER_THE_END = auto()  # nothing was learnt, but the search sees further


class Leap(NamedTuple):
    before: float
    after: float
    cause: Cause
    seat: int
    cards: tuple[Card, ...] = ()


def leap_between(before: float, after: float, earlier: View, view: View) -> Leap | None:
    """Return the weightiest news between two views of one seat, or None once the game is over."""
    if view.result:
        return None
    news = [_news_in(event, earlier, view) for event in view.events[len(earlier.events) :]]
    unexplained = Cause.NEARER_THE_END, view.seat, ()
    return Leap(before, after, *min(filter(None, news), key=lambda each: each[0].value, default=unexplained))


def _news_in(event: Event, earlier: View, view: View) -> tuple[Cause, int, tuple[Card, ...]] | None:
    match event:
        case HiddenTrumpDrawn(seat, card):
            return Cause.HIDDEN_TRUMP, seat, (card,)
        case Drew(seat, cards) if seat == view.seat:
            return Cause.DREW, seat, tuple(filter(None, cards))
        case Drew(seat) if not view.talon_size:
            return Cause.DECK_RAN_OUT, seat, ()
        case WentOut(seat):
            return Cause.WENT_OUT, seat, ()
        case Judged(reporter):
            return Cause.CALLED_CHEAT, reporter, ()
        case Moved(move) if move.seat != view.seat and move.action is not Action.REPORT:
            if move.cards:
                seen = set(earlier.known_cards(move.seat))
                deduced = len(earlier.live) == 2 and not earlier.talon_size
                return Cause.PLAYED if deduced or seen >= set(move.cards) else Cause.SHOWED, move.seat, move.cards
            causes = {Action.TAKE: Cause.TOOK, Action.DONE: Cause.ADDED_NOTHING}
            return (causes[move.action], move.seat, ()) if move.action in causes else None
    return None
