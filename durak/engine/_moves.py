"""Moves and their notation."""

import re
from dataclasses import dataclass
from enum import StrEnum

from durak.engine._cards import Card, checked_cards, normalise
from durak.engine._errors import NotationError, require, require_number


class Action(StrEnum):
    """In the order of the core's kinds of move; the core has no reports."""

    ATTACK = "attack"
    BEAT = "beat"
    TRANSFER = "transfer"
    TAKE = "take"
    DONE = "done"
    SHOW = "show"
    SWAP = "swap"
    REPORT = "report"


_MOST_CARDS = {Action.ATTACK: 5, Action.TRANSFER: 4, Action.BEAT: 1, Action.SHOW: 1, Action.REPORT: 1}
_NOTATION = re.compile(rf"([0-9])({'|'.join(Action).upper()})((?:..){{0,5}})")
_EXPECTED = "a move (such as '0 attack 7H', '1 beat 7H 9H' or '1 take')"


@dataclass(frozen=True, slots=True)
class Move:
    """`cards` are those played, shown or reported; `target` is the attack card that a beat covers."""

    seat: int
    action: Action
    cards: tuple[Card, ...] = ()
    target: Card | None = None

    def __post_init__(self) -> None:
        require_number(self.seat, None, "a seat is a whole number")
        require(self.action, Action, "an action")
        object.__setattr__(self, "cards", tuple(sorted(checked_cards(self.cards))))
        if self.target is not None:
            require(self.target, Card, "the target")
        most = _MOST_CARDS.get(self.action, 0)
        if not min(1, most) <= len(self.cards) <= most or (self.target is None) == (self.action is Action.BEAT):
            raise NotationError(str(self), _EXPECTED)

    @staticmethod
    def parse(text: str) -> "Move":
        found = _NOTATION.fullmatch("".join(normalise(text).split()))
        if not found:
            raise NotationError(text, _EXPECTED)
        action = Action(found[2].lower())
        cards = tuple(map(Card.parse, re.findall("..", found[3])))
        if action is Action.BEAT and cards:
            return Move(int(found[1]), action, cards[1:], cards[0])
        return Move(int(found[1]), action, cards)

    @property
    def laid(self) -> tuple[Card, ...]:
        """The cards that go from the hand to the table: none for a show, which keeps its card, or a report."""
        return () if self.action in (Action.SHOW, Action.REPORT) else self.cards

    def __str__(self) -> str:
        named = (self.target, *self.cards) if self.target else self.cards
        return " ".join(map(str, (self.seat, self.action, *named)))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def as_move(given: Move | str) -> Move:
    if isinstance(given, Move):
        return given
    if not isinstance(given, str):
        raise NotationError(given, _EXPECTED)
    return Move.parse(given)
