"""What one seat may know."""

from collections.abc import Iterable
from functools import cache, cached_property

from durak.engine._cards import CARDS, Card, Suit, as_card, as_cards, cards_in, mask_of
from durak.engine._errors import DurakError
from durak.engine._events import Discarded, Ended, Event, PickedUp
from durak.engine._moves import Action, Move, as_move, honest_moves
from durak.engine._referee import Play, fault, later_throws_fault, refusal
from durak.engine._refusals import Refusal
from durak.engine._result import Result
from durak.engine._rules import Rules, as_seat
from durak.engine.core.constants import HAND_SIZE, MOST_SEATS, NO_CARD, NOBODY
from durak.engine.core.dealer import conceal
from durak.engine.core.position import Position

Table = tuple[tuple[Card, Card | None], ...]


def _seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


@cache
def seats_in(mask: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(MOST_SEATS) if mask >> seat & 1)


def table_of(position: Position) -> Table:
    pairs = ((position.attacks[index], position.covers[index]) for index in range(position.pairs))
    return tuple((CARDS[attack], None if cover == NO_CARD else CARDS[cover]) for attack, cover in pairs)


def bouts_in(events: Iterable[Event]) -> int:
    return sum(isinstance(event, PickedUp | Discarded) for event in events)


class Roles:
    """Whose turn it is, and who attacks whom; each is None once the game is over."""

    _position: Position

    @property
    def to_act(self) -> int | None:
        return _seat_or_none(self._position.to_act)

    @property
    def attacker(self) -> int | None:
        return _seat_or_none(self._position.attacker)

    @property
    def defender(self) -> int | None:
        return _seat_or_none(self._position.defender)


class View(Roles):
    """A snapshot from `Game.view`. The cards that the seat has not seen are not in it, even privately."""

    def __init__(
        self,
        seat: int,
        rules: Rules,
        position: Position,
        plays: tuple[Play, ...],
        caught: frozenset[int],
        fines: tuple[int, ...],
        events: tuple[Event, ...],
    ) -> None:
        self.seat = seat
        self.rules = rules
        self.plays = plays
        self.caught = caught
        self.fines = fines
        self.events = events
        self._position = position.copy()
        conceal(self._position, seat)

    @cached_property
    def hand(self) -> tuple[Card, ...]:
        return cards_in(self._position.hands[self.seat])

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(self._position.hands[seat].bit_count() for seat in range(self.rules.players))

    def known_cards(self, seat: int) -> tuple[Card, ...]:
        """The cards that everyone saw go into this seat's hand, and that are still there."""
        return cards_in(self._position.hands[as_seat(seat, self.rules)] & self._position.exposed)

    @cached_property
    def table(self) -> Table:
        return table_of(self._position)

    @property
    def trump(self) -> Suit:
        return Suit(self._position.trump)

    @property
    def lowest_trump(self) -> Card:
        """The deck's, wherever it lies: the card that a swap gives."""
        return CARDS[self._position.lowest_trump()]

    @property
    def talon_size(self) -> int:
        return self._position.talon_size

    @cached_property
    def face_up(self) -> Card | None:
        return CARDS[self._position.talon[0]] if self.talon_size else None

    @cached_property
    def discard(self) -> tuple[Card, ...]:
        return cards_in(self._position.discard)

    @property
    def taking(self) -> bool:
        return self._position.taking

    @property
    def live(self) -> tuple[int, ...]:
        return seats_in(self._position.live)

    @property
    def throwers(self) -> tuple[int, ...]:
        """The seats that the rules allow to throw in on the present defender."""
        return () if self.to_act is None else seats_in(self._position.throwers())

    @property
    def room(self) -> int:
        """How many more attack cards the bout can hold against the present defender."""
        return 0 if self.defender is None else max(0, self._position.room_against(self.defender))

    def may_throw_in(self, seat: int) -> bool:
        """Whether the seat is one of the `throwers` and holds cards."""
        return self.to_act is not None and seat in self.live and self._position.may_throw_in(seat)

    def matches_table(self, card: Card) -> bool:
        """Whether a card of its rank lies on the table."""
        return bool(self._position.table_ranks() >> as_card(card) & 1)

    @property
    def bout_limit(self) -> int:
        """How many attack cards this bout may hold, whatever the defender's hand."""
        return self._position.bout_limit()

    @property
    def limiting_rule(self) -> str | None:
        """The name of the option that sets `bout_limit`, or None if only the hands limit the bout."""
        return {HAND_SIZE - 1: "opening_five", HAND_SIZE: "six_card_limit"}.get(self.bout_limit)

    @property
    def most_attacks(self) -> int:
        """How many attack cards this bout can come to hold, whoever ends up defending."""
        if not self.rules.transfer:
            attackers_cards = sum(size for seat, size in enumerate(self.hand_sizes) if seat != self.defender)
            return len(self.table) + min(self.room, attackers_cards)
        played = [play.move.seat for play in self.plays]
        sizes = [size + played.count(seat) for seat, size in enumerate(self.hand_sizes)]
        return min(self.bout_limit, max(sizes), sum(sizes) // 2)  # for each attack card the defender holds another

    def throw_in_refusal(self, cards: Iterable[Card]) -> Refusal | None:
        """Why this seat could not throw in all these cards of its hand when next asked, as the table now lies."""
        if self.to_act is None:
            return Refusal.GAME_OVER
        return later_throws_fault(self._position, self.seat, mask_of(as_cards(cards)))

    @property
    def awaits_defence(self) -> bool:
        """Whether a card is unbeaten and no take is declared."""
        return self._position.awaits_defence()

    @cached_property
    def bouts(self) -> int:
        """How many bouts have ended."""
        return bouts_in(self.events)

    @property
    def team(self) -> tuple[int, ...]:
        """This seat and its partners."""
        return self.rules.team_of(self.seat)

    @property
    def result(self) -> Result | None:
        last = self.events[-1]
        return last.result if isinstance(last, Ended) else None

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's honest moves; none when it is not to act."""
        return honest_moves(self._position) if self.to_act == self.seat else ()

    def refusal(self, move: Move | str) -> Refusal | None:
        """Why this seat may not make the move, or None if it goes through, as a cheat or a report may."""
        move = as_move(move)
        if move.seat != self.seat:
            raise DurakError(f"seat {self.seat} cannot know whether '{move}' is allowed")
        return refusal(self._position, self.plays, self.caught, move)

    def honest_refusal(self, move: Move | str) -> Refusal | None:
        """Like `refusal`, but a cheat is refused too, with what is false about it."""
        move = as_move(move)
        reason = self.refusal(move)
        if move.action is Action.REPORT or reason not in (None, Refusal.CAUGHT):
            return reason
        return fault(self._position, move)


def concealed_position(view: View) -> Position:
    """For the computer players: a whole position of their own, in which the unseen cards lie in a fixed order."""
    return view._position.copy()
