"""What one seat may know."""

from collections.abc import Iterable
from copy import copy

from durak.engine._cards import CARDS, Card, Suit, Table, checked_cards
from durak.engine._codes import cards_in, honest_moves, is_listed, mask_of, seats_in, table_of
from durak.engine._errors import DurakError, require
from durak.engine._events import Ended, Event
from durak.engine._moves import Action, Move, as_move
from durak.engine._referee import Play, fault, later_throws_fault, refusal
from durak.engine._refusals import Refusal
from durak.engine._result import Result
from durak.engine._rules import Rules, require_seat
from durak.engine._start import trump_of
from durak.engine.core.constants import NO_CARD, NOBODY
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position


class Roles:
    """Whose turn it is and who attacks whom, each None once the game is over; and which suit is trumps."""

    _position: Position

    @property
    def to_act(self) -> int | None:
        seat = self._position.to_act
        return None if seat == NOBODY else seat

    @property
    def attacker(self) -> int | None:
        seat = self._position.attacker
        return None if seat == NOBODY else seat

    @property
    def defender(self) -> int | None:
        seat = self._position.defender
        return None if seat == NOBODY else seat

    @property
    def trump(self) -> Suit | None:
        """The suit that is trumps now, or None where the rules have none."""
        return trump_of(self._position)

    def is_trump(self, card: Card) -> bool:
        """Whether it is of the suit that is trumps now, or the joker of that colour."""
        require(card, Card, "a card")
        return bool(self._position.trumps >> card & 1)


class View(Roles):
    """A snapshot from `Game.view`. The cards that the seat has not seen are not in it, even privately."""

    _legal_moves: tuple[Move, ...] | None = None

    def __init__(
        self,
        seat: int,
        rules: Rules,
        concealed: Position,
        plays: tuple[Play, ...],
        caught: frozenset[int],
        fines: tuple[int, ...],
        events: tuple[Event, ...],
        bouts: int,
        unpunished: tuple[Move, ...],
    ) -> None:
        self.seat = seat
        self.rules = rules
        self.plays = plays
        self.caught = caught
        self.fines = fines
        self.events = events
        self.bouts = bouts
        self.unpunished = unpunished  # the cheats of the ended bouts that nobody reported, which everyone saw
        self._position = concealed

    @property
    def hand(self) -> tuple[Card, ...]:
        return cards_in(self._position.hand(self.seat))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple([self._position.hand(seat).bit_count() for seat in range(self.rules.players)])

    def known_cards(self, seat: int) -> tuple[Card, ...]:
        """The cards that everyone saw go into this seat's hand, and that are still there."""
        require_seat(seat, self.rules)
        return cards_in(self._position.hand(seat) & self._position.exposed)

    @property
    def table(self) -> Table:
        return table_of(self._position)

    @property
    def lowest_trump(self) -> Card | None:
        """The deck's lowest trump, wherever it lies: the card that a swap gives. None where there are no trumps."""
        return CARDS[self._position.lowest_trump()] if self._position.trumps else None

    @property
    def talon_size(self) -> int:
        return self._position.talon_size

    @property
    def face_up(self) -> Card | None:
        card = self._position.face_up()
        return None if card == NO_CARD else CARDS[card]

    @property
    def trumps_may_change(self) -> bool:
        """Whether the talon's last card is a hidden trump."""
        return self._position.trumps_may_change()

    @property
    def discard(self) -> tuple[Card, ...]:
        return cards_in(self._position.discard)

    @property
    def taking(self) -> bool:
        return self._position.taking

    @property
    def pick_up(self) -> tuple[Card, ...]:
        """The cards on the table that a take gives the defender."""
        return cards_in(self._position.pick_up())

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
        require(card, Card, "a card")
        return bool(self._position.table_ranks() >> card & 1)

    @property
    def bout_limit(self) -> int:
        """How many attack cards this bout may hold, whatever the defender's hand."""
        return self._position.bout_limit()

    @property
    def limiting_rule(self) -> str | None:
        """The name of the option that sets `bout_limit`, or None if only the hands limit the bout."""
        if self._position.is_opening():
            return "opening_five"
        return "six_card_limit" if self.rules.six_card_limit else None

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
        return later_throws_fault(self._position, self.seat, mask_of(checked_cards(cards)))

    @property
    def awaits_defence(self) -> bool:
        """Whether a card is unbeaten and no take is declared."""
        return self._position.awaits_defence()

    @property
    def team(self) -> tuple[int, ...]:
        """This seat and its partners."""
        return self.rules.team_of(self.seat)

    @property
    def result(self) -> Result | None:
        last = self.events[-1]
        return last.result if isinstance(last, Ended) else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's honest moves; none when it is not to act. Leads of pairs and one can come to thousands."""
        if self._legal_moves is None:
            self._legal_moves = honest_moves(self._position) if self._position.to_act == self.seat else ()
        return self._legal_moves

    @property
    def has_choice(self) -> bool:
        """Whether there are several `legal_moves`. It is quick however many there are."""
        listed = MoveList()
        listed.fill_from(self._position, 0)  # a hand with a pair has several single cards to lead as well
        return self.to_act == self.seat and listed.size > 1

    def is_legal(self, move: Move | str) -> bool:
        """Whether it is one of the `legal_moves`. It is quick however many there are."""
        move = as_move(move)
        return move.seat == self.seat == self.to_act and is_listed(self._position, move)

    def cards_beside(self, chosen: Iterable[Card]) -> tuple[Card, ...]:
        """The other cards of the `legal_moves` that hold all the chosen ones. It is quick however many there are."""
        if self.to_act != self.seat:
            return ()
        listed, mask = MoveList(), mask_of(checked_cards(chosen))
        listed.fill(self._position)
        return cards_in(listed.cards_beside(mask) & ~mask)

    @property
    def early_throwers(self) -> tuple[int, ...]:
        """The seats that may now throw in out of turn under `early_throw_in`, if they have a card for it."""
        return seats_in(self._position.early_throwers())

    @property
    def early_moves(self) -> tuple[Move, ...]:
        """The honest throw-ins that this seat may make out of turn."""
        cards = filter(self.matches_table, self.hand if self.seat in self.early_throwers else ())
        return tuple(Move(self.seat, Action.ATTACK, (card,)) for card in cards)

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
    """Returns a copy of the view's position, in which the unseen cards lie in a fixed order."""
    return view._position.copy()


def as_if_asked(view: View) -> View:
    """Returns an early thrower's view as if it were his turn. In it, `done` means that he waits."""
    asked = copy(view)
    asked._position, asked._legal_moves = view._position.copy(), None
    asked._position.ask(view.seat)
    return asked
