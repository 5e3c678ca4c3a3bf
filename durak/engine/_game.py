"""A game: the core's position and its history, with named cards, reports and stakes on top."""

import copy
from dataclasses import replace

from durak.engine._cards import CARDS, Card, Table
from durak.engine._codes import hands_of, honest_moves, is_listed, table_of, talon_of
from durak.engine._events import Ended, Judged, Moved, Started, Swapped, TrumpShown
from durak.engine._history import History
from durak.engine._moves import Action, Move, as_move
from durak.engine._referee import fault, refusal
from durak.engine._refusals import IllegalMoveError
from durak.engine._result import Result, result_of
from durak.engine._rules import Rules, require_seat
from durak.engine._start import Start, epaulette_ranks_of, opening_position
from durak.engine._view import Roles, View
from durak.engine.core.dealer import concealed, starting_card
from durak.engine.core.position import Position


class Game(Roles):
    """A whole game, with every card known. Give a player or a screen only its `view`."""

    def __init__(self, rules: Rules, start: Start) -> None:
        self.rules = rules
        self.start = start
        self._position = position = opening_position(rules, start)
        self._history = history = History(position)
        self._fines = (0,) * rules.players
        self._bout_moves: list[Move] = []  # under `cheating`: the bout's moves, without reports and undone moves
        self._before_cheat: dict[Card, tuple[Position, int]] = {}  # the position, and the length of `_bout_moves`
        self._caught: frozenset[int] = frozenset()
        self._unpunished: tuple[Move, ...] = ()
        self._result: Result | None = None
        if out := tuple(seat for seat, hand in enumerate(start.hands) if not hand):
            history.went_out = (out,)
        for seat, hand in enumerate(start.hands):
            if start.shown and start.shown in hand:
                history.tell(TrumpShown(seat, start.shown))
        if position.is_over():
            self._finish()
        else:
            seats = range(rules.players)
            shown = CARDS[starting_card(position)] if start.attacker is None else None
            known = ((seat, card) for card in sorted(set(start.known)) for seat in seats if card in start.hands[seat])
            history.tell(Started(position.to_act, shown, tuple(known)))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._history.moves)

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
        return self._fines

    @property
    def epaulette_ranks(self) -> tuple[int, ...]:
        """Under `rising_epaulettes`, the rank that each seat is to be given in this game."""
        return epaulette_ranks_of(self.rules, self.start) if self.rules.rising_epaulettes else ()

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def bouts(self) -> int:
        """How many bouts have ended."""
        return self._history.bouts

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The honest moves of the seat to act: no cheats, no reports and no early throw-ins."""
        return honest_moves(self._position)

    def view(self, seat: int) -> View:
        require_seat(seat, self.rules)
        history = self._history
        position, events = concealed(self._position, seat), tuple(history.events[seat])
        plays, bouts = history.plays, history.bouts
        return View(seat, self.rules, position, plays, self._caught, self._fines, events, bouts, self._unpunished)

    def copy(self) -> "Game":
        other = copy.copy(self)
        other._history = self._history.copy()
        other._position = other._history.position
        other._bout_moves, other._before_cheat = self._bout_moves.copy(), self._before_cheat.copy()
        return other

    def play(self, move: Move | str) -> None:
        """Makes the move, or raises `IllegalMoveError` and changes nothing."""
        if not isinstance(move, Move):
            move = as_move(move)
        history, position = self._history, self._position
        listed = is_listed(position, move)
        if not listed and (reason := refusal(position, history.plays, self._caught, move)):
            raise IllegalMoveError(move, reason)
        if not self.rules.cheating:
            history.make(move, False)
        elif move.action is Action.REPORT:
            self._judge(move)
        else:
            self._make_reportable(move, false=not listed and fault(position, move) is not None)
        if position.is_over():
            self._finish()

    def _make_reportable(self, move: Move, *, false: bool) -> None:
        """Makes a move under `cheating`, and keeps what a report would need to undo it."""
        if false:
            self._before_cheat[move.cards[0]] = self._position.copy(), len(self._bout_moves)
        self._bout_moves.append(move)
        plays = self._history.plays  # complete, since under `cheating` a bout always ends with a `done`
        if self._history.make(move, false):
            self._unpunished += tuple(play.move for play in plays if play.false)
            self._bout_moves, self._before_cheat, self._caught = [], {}, frozenset()

    def _judge(self, report: Move) -> None:
        history = self._history
        history.moves.append(report)
        history.tell(Moved(report))
        index = [play.card for play in history.plays].index(report.cards[0])
        play = history.plays[index]
        verdict = Judged(report.seat, play.move.seat, play.card, play.false, self.rules.fine, ())
        payer = verdict.owner if play.false else report.seat
        self._fines = tuple(paid + verdict.fine * (seat == payer) for seat, paid in enumerate(self._fines))
        if play.false:
            self._take_back(verdict, index)
        else:
            history.plays = (*history.plays[:index], replace(play, judged=True), *history.plays[index + 1 :])
            history.tell(verdict)
        self._position.resume_after_report()

    def _take_back(self, verdict: Judged, index: int) -> None:
        """Returns the bout to just before the false play at `index`. What has been seen stays seen."""
        history, position, (before, made) = self._history, self._position, self._before_cheat[verdict.card]
        undone = tuple(self._bout_moves[made:])
        returned = tuple((play.move.seat, play.card) for play in history.plays[index:])
        history.tell(replace(verdict, returned=returned, undone=undone))
        for move in undone:
            if move.action is Action.SWAP:
                history.tell(Swapped(move.seat, CARDS[before.face_up()], CARDS[position.face_up()], undone=True))
        exposed = position.exposed
        position.copy_from(before)
        position.exposed = exposed
        history.plays = history.plays[:index]
        del self._bout_moves[made:]
        self._caught |= {verdict.owner}

    def _finish(self) -> None:
        history = self._history
        self._result = result_of(
            self.rules, self.start, self._position, history.last_bout, history.went_out, self._fines, self._unpunished
        )
        history.tell(Ended(self._result))
