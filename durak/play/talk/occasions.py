"""Who has cause to speak, and why. It goes by what the whole table has seen, so that no card is given away."""

from collections.abc import Iterator, Sequence

from durak.engine import (
    Action,
    Card,
    Discarded,
    Ended,
    Event,
    HiddenTrumpDrawn,
    Judged,
    Moved,
    PickedUp,
    Result,
    Started,
    Swapped,
    View,
)
from durak.play.progress.statistics import History
from durak.text.voices import Happening, Meeting

BIG_PICK_UP = 4  # cards
LONG_DEFENCE = 8
RUN = 3  # games in a row
LONG_ABSENCE_SECONDS = 10 * 24 * 3600


def _holds_no_trump(seat: int, events: Sequence[Event], view: View) -> bool:
    """Return whether every trump has been seen to go somewhere else than this seat's hand."""
    holders: dict[Card, int | None] = {}  # None for the table and the discard pile
    for event in events:
        match event:
            case Moved(move):
                holders.update(dict.fromkeys(move.laid))
            case PickedUp(taker, cards):
                holders.update(dict.fromkeys(cards, taker))
            case HiddenTrumpDrawn(drawer, card):
                holders[card] = drawer
            case Judged(returned=returned):
                holders.update({card: owner for owner, card in returned})
            case Swapped(swapper, given, taken):
                holders.pop(given, None)
                holders[taken] = swapper
    return all(holders.get(card, seat) != seat for card in view.rules.trump_cards(view.trump))


def epaulette_giver(events: Sequence[Event], result: Result) -> int | None:
    """Return the seat that laid the last of a finished game's epaulettes, if there are any."""
    attacks = (event.move for event in reversed(events) if isinstance(event, Moved))
    return next((move.seat for move in attacks if not set(move.laid).isdisjoint(result.epaulette_cards)), None)


def happenings(view: View, shown: int, rematch: bool) -> Iterator[tuple[int, Happening]]:
    """Yield each seat that could remark on the last of the `shown` events, with its cause. The best cause is first."""
    events, seats = view.events[:shown], range(view.rules.players)
    match events[-1]:
        case Ended(result) if result.durak:
            if (giver := epaulette_giver(events, result)) is not None:
                yield giver, "epaulettes"
            yield from ((seat, "loss") for seat in result.durak)
            yield from ((seat, "win") for out in result.order for seat in out if seat not in result.durak)
        case _ if view.result:
            return  # the last word is kept for the result
        case Started(attacker) if rematch:
            yield from (((attacker + step) % len(seats), "rematch") for step in seats)
        case PickedUp(seat, cards) if len(cards) >= BIG_PICK_UP:
            yield seat, "pick_up"
            moves = (event.move for event in reversed(events) if isinstance(event, Moved))
            attacker = next(move.seat for move in moves if move.action in (Action.ATTACK, Action.TRANSFER, Action.SHOW))
            yield attacker, "loads"
        case Discarded(seat, cards) if len(cards) >= LONG_DEFENCE:
            yield seat, "defended"
        case Judged(reporter, owner, false=True):
            yield owner, "caught"
            yield reporter, "catches"
        case Moved(move) if any(map(view.is_trump, move.laid)):
            trumps_are_later = any(isinstance(event, HiddenTrumpDrawn) for event in view.events[shown:])
            if not trumps_are_later and _holds_no_trump(move.seat, events, view):
                yield move.seat, "last_trump"


def meetings(history: History, now: float, *, epaulettes: bool) -> Iterator[Meeting]:
    """Yield what a character could recall of their games with the player, the most notable first.

    `epaulettes` says whether one of the two gave the other epaulettes in their last game.
    """
    if not history.games:
        return
    if now - history.last_played >= LONG_ABSENCE_SECONDS:
        yield "long_absence"
    if history.last_outcome != "draw":
        player_won = history.last_outcome == "win"
        if epaulettes:
            yield "my_epaulettes" if player_won else "your_epaulettes"
        if history.streak >= RUN:
            yield "your_wins" if player_won else "your_losses"
        yield "i_lost_last" if player_won else "you_lost_last"
    if history.wins != history.losses:
        yield "behind" if history.wins > history.losses else "ahead"
