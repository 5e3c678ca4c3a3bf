"""What happened, in order. A seat's events hold only what that seat may know."""

from dataclasses import dataclass

from durak.engine._cards import Card, Suit
from durak.engine._moves import Move
from durak.engine._result import Result


@dataclass(frozen=True)
class TrumpShown:
    """Before `Started`, where the deal left no talon: this card sets the trump suit, and stays in the seat's hand."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Started:
    """`shown` is the card that gave the starter the lead, unless the lead was given otherwise."""

    attacker: int
    shown: Card | None
    known: tuple[tuple[int, Card], ...] = ()
    """The cards of `Start.known`, each after its seat."""


@dataclass(frozen=True)
class Moved:
    move: Move


@dataclass(frozen=True)
class Swapped:
    """The seat puts `given` face up and gets `taken`. If `undone`, a caught cheat is reversing an earlier swap."""

    seat: int
    given: Card
    taken: Card
    undone: bool = False


@dataclass(frozen=True)
class Judged:
    """The verdict on a report. The owner pays the fine for a false card, the reporter for an honest one."""

    reporter: int
    owner: int
    card: Card
    false: bool
    fine: int
    returned: tuple[tuple[int, Card], ...]
    """The cards that go back from the table, each with its owner."""
    undone: tuple[Move, ...] = ()
    """The moves that no longer stand: the false one and all after it, except reports."""


@dataclass(frozen=True)
class PickedUp:
    seat: int
    cards: tuple[Card, ...]
    discarded: tuple[Card, ...] = ()
    """The beaten pairs, where a taker picks up only the unbeaten cards."""


@dataclass(frozen=True)
class Discarded:
    """`seat` is the defender who beat them."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Drew:
    """In the order drawn, with None for a card that this event's reader does not see."""

    seat: int
    cards: tuple[Card | None, ...]


@dataclass(frozen=True)
class HiddenTrumpDrawn:
    """The seat has drawn and shown the hidden trump. Its suit is now trumps; `replaced` may be the same suit."""

    seat: int
    card: Card
    replaced: Suit


@dataclass(frozen=True)
class WentOut:
    seat: int


@dataclass(frozen=True)
class Ended:
    result: Result


Event = (
    TrumpShown | Started | Moved | Swapped | Judged | PickedUp | Discarded | Drew | HiddenTrumpDrawn | WentOut | Ended
)
