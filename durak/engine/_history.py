"""Plays moves on the core's position, and keeps what each seat saw happen. Compiled, for the speed of `Game.play`."""

from functools import lru_cache

import durak.engine._codes as codes
import durak.engine.core.move_codes as move_codes
from durak.engine._cards import CARDS, SUITS, Card
from durak.engine._events import Discarded, Drew, Event, HiddenTrumpDrawn, Moved, PickedUp, Swapped, WentOut
from durak.engine._moves import Move
from durak.engine._referee import Play
from durak.engine.core.constants import SWAP
from durak.engine.core.position import Position


@lru_cache(maxsize=16384)
def _event_and_plays(seat: int, code: int, false: bool) -> tuple[Moved, tuple[Play, ...]]:
    """Returns a move's event and its cards on the table. Cached, since making them costs more than the move."""
    move = codes.new_move(seat, code)
    return Moved(move), tuple([Play(card, move, false) for card in move.laid])


_drew = lru_cache(maxsize=4096)(Drew)


class History:
    """The moves and each seat's events. `last_bout` is the position before the latest bout's table was cleared."""

    def __init__(self, position: Position) -> None:
        self.position, self.last_bout = position, position.copy()
        self.moves: list[Move] = []
        self.events: list[list[Event]] = [[] for _ in range(position.rules.players)]
        self.plays: tuple[Play, ...] = ()
        self.went_out: tuple[tuple[int, ...], ...] = ()
        self.bouts = 0

    def copy(self) -> "History":
        other = History(self.position.copy())
        other.last_bout.copy_from(self.last_bout)
        other.moves, other.events = list(self.moves), [list(events) for events in self.events]
        other.plays, other.went_out, other.bouts = self.plays, self.went_out, self.bouts
        return other

    def tell(self, event: Event) -> None:
        for events in self.events:
            events.append(event)

    def make(self, move: Move, false: bool) -> bool:
        """Makes an accepted move, other than a report. Returns whether it ended the bout."""
        position, seat, code = self.position, move.seat, codes.to_code(move)
        event, plays = _event_and_plays(seat, code, false)
        self.moves.append(move)
        self.tell(event)
        if move_codes.kind_of(code) == SWAP:
            self.tell(Swapped(seat, CARDS[position.lowest_trump()], CARDS[position.face_up()]))
        self.plays += plays
        position.ask(seat)
        position.apply(code)
        if not position.bout_is_over():
            return False
        self.end_bout()
        return True

    def end_bout(self) -> None:
        before, position = self.last_bout, self.position
        before.copy_from(position)
        position.end_bout()
        self.plays = ()
        self.bouts += 1
        discarded = codes.cards_in(position.discard ^ before.discard)
        if before.taking:
            self.tell(PickedUp(before.defender, codes.cards_in(before.pick_up()), discarded))
        else:
            self.tell(Discarded(before.defender, discarded))
        self.tell_draws()
        if position.live != before.live:
            out = codes.seats_in(before.live & ~position.live)
            self.went_out += (out,)
            for seat in out:
                self.tell(WentOut(seat))

    def tell_draws(self) -> None:
        before, position = self.last_bout, self.position
        top, seat = before.talon_size, 0
        while top > position.talon_size:
            seat = 0
            while not position.hands[seat] >> before.talon[top - 1] & 1:
                seat += 1
            cards: list[Card] = []
            shown: list[Card | None] = []
            while top > position.talon_size and position.hands[seat] >> before.talon[top - 1] & 1:
                top -= 1
                cards.append(CARDS[before.talon[top]])
                shown.append(CARDS[before.talon[top]] if position.exposed >> before.talon[top] & 1 else None)
            public = _drew(seat, tuple(shown))
            for reader in range(position.rules.players):
                self.events[reader].append(_drew(seat, tuple(cards)) if reader == seat else public)
        if before.trumps_may_change() and not position.trumps_may_change():
            self.tell(HiddenTrumpDrawn(seat, CARDS[before.talon[0]], SUITS[before.trump]))
