"""Who makes a remark, and when. It goes by what the whole table has seen, so a remark never gives a card away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from durak.engine import (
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
from durak.play.seats import Computer
from durak.play.session import Session
from durak.text import voices
from durak.text.voices import Occasion

BIG_PICK_UP = 4
QUIET_BOUTS = 3  # between two remarks of one character, also from one game to the next


class Remark(NamedTuple):
    seat: int
    text: str


class Greeting(NamedTuple):
    occasion: Occasion
    text: str


def _holds_no_trump(seat: int, events: Sequence[Event], view: View) -> bool:
    """Whether every trump has been seen to go elsewhere."""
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
    """Of a finished game: whoever laid the last of the epaulettes, if there are any."""
    attacks = (event.move for event in reversed(events) if isinstance(event, Moved))
    return next((move.seat for move in attacks if not set(move.laid).isdisjoint(result.epaulette_cards)), None)


def occasions(view: View, shown: int, rematch: bool) -> Iterator[tuple[int, Occasion]]:
    """Who has cause to speak once so many of the view's events have been shown, and why. The best cause is first."""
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
        case Judged(reporter, owner, false=True):
            yield owner, "caught"
            yield reporter, "catches"
        case Moved(move) if any(map(view.is_trump, move.laid)):
            trumps_are_later = any(isinstance(event, HiddenTrumpDrawn) for event in view.events[shown:])
            if not trumps_are_later and _holds_no_trump(move.seat, events, view):
                yield move.seat, "last_trump"


class Talk:
    """An evening's talk: it remembers what has been said, and in which bout."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._bouts: set[tuple[str, int]] = set()  # those watched, by game and number: the evening's clock
        self._quiet_until: dict[str, int] = {}  # by face, on that clock

    def remark(self, session: Session, view: View, shown: int) -> Remark | None:
        """What is said, by one character at most, once so many of the view's events have been shown."""
        bout = sum(isinstance(event, PickedUp | Discarded) for event in view.events[:shown])
        self._bouts.add((session.details.id, bout))
        for seat, occasion in occasions(view, shown, session.details.evening_games > 0):
            speaker = session.seats[seat]
            if not isinstance(speaker, Computer) or self._is_quiet(speaker.face):
                continue
            if unsaid := [line for line in voices.lines(speaker.face, occasion) if line not in self._said]:
                line = unsaid[(bout + (view.trump or 0)) % len(unsaid)]  # so that not every evening opens alike
                return Remark(seat, self._say(speaker.face, line))
        return None

    def greeting(self, face: str, score: History | None) -> Greeting | None:
        """For the player who comes to this character's table. `score` is the player's; a level one draws no word."""
        if (score and score.wins == score.losses) or self._is_quiet(face):
            return None
        occasion: Occasion = "hello" if score is None else "behind" if score.wins > score.losses else "ahead"
        for line in voices.lines(face, occasion):
            if line not in self._said:
                return Greeting(occasion, self._say(face, line))
        return None

    def _is_quiet(self, face: str) -> bool:
        return len(self._bouts) < self._quiet_until.get(face, 0)

    def _say(self, face: str, line: str) -> str:
        self._said.add(line)
        self._quiet_until[face] = len(self._bouts) + QUIET_BOUTS
        return line
