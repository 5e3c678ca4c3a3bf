"""A game: the core's position, with named cards, events, reports and stakes on top."""

import copy
from dataclasses import replace
from itertools import groupby

from durak.engine._cards import CARDS, Card, cards_in
from durak.engine._events import (
    Discarded,
    Drew,
    Ended,
    Event,
    Judged,
    Moved,
    PickedUp,
    Started,
    Swapped,
    TrumpShown,
    WentOut,
)
from durak.engine._moves import Action, Move, as_move, honest_moves, to_code
from durak.engine._referee import Play, fault, refusal
from durak.engine._refusals import IllegalMoveError
from durak.engine._result import Result, payout
from durak.engine._rules import Rules, as_seat
from durak.engine._start import Start, hands_of, opening_position, talon_of
from durak.engine._view import Roles, Table, View, bouts_in, seats_in, table_of
from durak.engine.core.card_sets import same_ranks, suit_mask
from durak.engine.core.dealer import starting_card
from durak.engine.core.position import Position

MOST_EPAULETTES = 2


class Game(Roles):
    """Knows every card. Give a player, or a screen, only its `view`."""

    def __init__(self, rules: Rules, start: Start) -> None:
        self.rules = rules
        self.start = start
        self._position = opening_position(rules, start)
        self._moves: list[Move] = []
        self._events: list[list[Event]] = [[] for _ in range(rules.players)]
        self._fines = [0] * rules.players
        self._plays: list[Play] = []
        self._bout_moves: list[Move] = []  # less reports and what they undid
        self._before_cheat: dict[Card, tuple[Position, int]] = {}  # with how many of those came before
        self._caught: frozenset[int] = frozenset()
        self._unpunished: list[Move] = []
        self._went_out: list[tuple[int, ...]] = []
        self._result: Result | None = None
        if out := tuple(seat for seat, hand in enumerate(start.hands) if not hand):
            self._went_out.append(out)
        for seat, hand in enumerate(start.hands):
            if start.shown and start.shown in hand:
                self._tell(TrumpShown(seat, start.shown))
        if self.to_act is None:
            self._finish(self._position)
        else:
            shown = CARDS[starting_card(self._position)] if start.attacker is None else None
            self._tell(Started(self.to_act, shown))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return hands_of(self._position)

    @property
    def talon(self) -> tuple[Card, ...]:
        """Top first."""
        return talon_of(self._position)

    @property
    def table(self) -> Table:
        return table_of(self._position)

    @property
    def fines(self) -> tuple[int, ...]:
        return tuple(self._fines)

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def bouts(self) -> int:
        """How many bouts have ended."""
        return bouts_in(self._events[0])

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The honest moves of the seat to act: no cheats and no reports."""
        return honest_moves(self._position)

    def view(self, seat: int) -> View:
        seat = as_seat(seat, self.rules)
        events = tuple(self._events[seat])
        return View(seat, self.rules, self._position, tuple(self._plays), self._caught, self.fines, events)

    def copy(self) -> "Game":
        twin = copy.copy(self)
        twin._position = self._position.copy()
        twin._events = [list(events) for events in self._events]
        for name in ("_moves", "_fines", "_plays", "_bout_moves", "_before_cheat", "_unpunished", "_went_out"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def play(self, move: Move | str) -> None:
        """Makes the move, or raises `IllegalMoveError` and changes nothing."""
        move = as_move(move)
        position = self._position
        if reason := refusal(position, self._plays, self._caught, move):
            raise IllegalMoveError(move, reason)
        self._moves.append(move)
        self._tell(Moved(move))
        if move.action is Action.REPORT:
            self._judge(move.seat, move.cards[0])
            return
        if move.action is Action.SWAP:
            self._tell(Swapped(move.seat, CARDS[position.lowest_trump()], CARDS[position.talon[0]]))
        elif move.laid:
            false = self.rules.cheating and fault(position, move) is not None
            self._plays += [Play(card, move, false) for card in move.laid]
            if false:
                self._before_cheat[move.cards[0]] = position.copy(), len(self._bout_moves)
        self._bout_moves.append(move)
        position.apply(to_code(move))
        if position.bout_is_over():
            self._end_bout()

    def _tell(self, event: Event) -> None:
        for events in self._events:
            events.append(event)

    def _judge(self, reporter: int, card: Card) -> None:
        index = [play.card for play in self._plays].index(card)
        play = self._plays[index]
        verdict = Judged(reporter, play.move.seat, card, play.false, self.rules.fine, ())
        self._fines[verdict.owner if play.false else reporter] += verdict.fine
        if play.false:
            self._take_back(verdict, index)
        else:
            self._plays[index] = replace(play, judged=True)
            self._tell(verdict)
        self._position.resume_after_report()

    def _take_back(self, verdict: Judged, index: int) -> None:
        """Returns the bout to just before the false play at `index`. What has been seen stays seen."""
        position, (before, made) = self._position, self._before_cheat[verdict.card]
        undone = tuple(self._bout_moves[made:])
        returned = tuple((play.move.seat, play.card) for play in self._plays[index:])
        self._tell(replace(verdict, returned=returned, undone=undone))
        for move in undone:
            if move.action is Action.SWAP:
                self._tell(Swapped(move.seat, CARDS[before.talon[0]], CARDS[position.talon[0]], undone=True))
        exposed = position.exposed
        position.copy_from(before)
        position.exposed = exposed
        del self._plays[index:], self._bout_moves[made:]
        self._caught |= {verdict.owner}

    def _end_bout(self) -> None:
        before, position = self._position.copy(), self._position
        position.end_bout()
        self._unpunished += [play.move for play in self._plays if play.false]
        self._plays, self._bout_moves, self._before_cheat, self._caught = [], [], {}, frozenset()
        self._tell((PickedUp if before.taking else Discarded)(before.defender, cards_in(before.table)))
        self._tell_draws(before)
        if out := seats_in(before.live & ~position.live):
            self._went_out.append(out)
            for seat in out:
                self._tell(WentOut(seat))
        if position.is_over():
            self._finish(before)

    def _tell_draws(self, before: Position) -> None:
        hands = self._position.hands
        drawn = talon_of(before)[: before.talon_size - self._position.talon_size]
        for seat, group in groupby(drawn, lambda card: [hand >> card & 1 for hand in hands].index(1)):
            cards = tuple(group)
            public = Drew(seat, tuple(card if before.exposed >> card & 1 else None for card in cards))
            for reader, events in enumerate(self._events):
                events.append(Drew(seat, cards) if reader == seat else public)

    def _finish(self, last_bout: Position) -> None:
        position = self._position
        durak = seats_in(position.losers)
        epaulettes = 0
        if self.rules.epaulettes and last_bout.taking and last_bout.defender in durak:
            lowest_plain = same_ranks(1 << position.rules.lowest_card) & ~suit_mask(position.trump)
            epaulettes = min(MOST_EPAULETTES, (last_bout.unbeaten & lowest_plain).bit_count())
        self._result = Result(
            durak=durak,
            chips=payout(self.rules.stake, self._fines, durak),
            order=tuple(self._went_out),
            last_durak=min(seats_in(position.live), default=last_bout.defender) if durak else None,
            epaulettes=epaulettes,
            unpunished=tuple(self._unpunished),
            deadlock=position.live != 0 and not durak,
            epaulette_wearer=last_bout.defender if epaulettes else None,
        )
        self._tell(Ended(self._result))
