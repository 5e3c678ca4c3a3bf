"""Passing one screen between people: whose cards it may show, and what each has missed."""

from collections.abc import Sequence
from dataclasses import replace

from durak.engine import Action, Card, Event, Move, Moved, View
from durak.play.pace.first_call import last_call
from durak.play.session import Session


class Handover:
    """Tracks who has the screen. `viewer` is the person who looked last. It begins with the curtain down."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.viewer = min(session.people, default=0) if session.awaited_seat is None else session.awaited_seat
        self.curtained = self._secret
        # How many events there were when each last looked. A resumed game tells only of their last card or take.
        self._seen = {seat: _events_up_to_own_move(session.view(seat)) for seat in session.people}

    @property
    def _view(self) -> View:
        return self._session.view(self.viewer)

    @property
    def _secret(self) -> bool:
        return self._session.needs_curtain(self._view)

    @property
    def curtain_is_due(self) -> bool:
        """Whether the hand must be covered now.

        It stays up while only computer players act, unless the others have to watch for false cards.
        """
        awaited, view = self._session.awaited_seat, self._view
        if self.curtained or not self._secret or awaited == self.viewer or view.result:
            return False
        return awaited is not None or view.rules.cheating or self.viewer not in view.live

    @property
    def seat_to_show(self) -> int | None:
        """Where no curtain is needed: the person whose hand should now be shown, unless it is already."""
        if self._secret or self._view.result:
            return None
        live = [seat for seat in self._session.people if seat in self._view.live]
        awaited = self._session.awaited_seat
        seat = awaited if awaited is not None else self.viewer if self.viewer in live or not live else live[0]
        return seat if self.curtained or seat != self.viewer else None

    def drop_curtain(self, seen: View) -> None:
        """Covers the hand. `seen` is the last view that the viewer was shown, perhaps from before their own move."""
        self.curtained, self._seen[self.viewer] = True, max(len(seen.events), _events_up_to_own_move(self._view))

    def lift_curtain(self, seat: int) -> None:
        if self._secret and seat != self._session.awaited_seat:
            raise ValueError("only the person who is asked to move may look")
        self.viewer, self.curtained = seat, False

    def missed_by(self, seat: int) -> Sequence[Event]:
        """The events since this person last looked."""
        return self._session.view(seat).events[self._seen[seat] :]

    def may_be_done(self) -> list[int]:
        """The people who can still be asked to throw in, or to report, in this bout."""
        view = self._view
        asked = (seat for seat in self._session.people if seat in view.live and view.table)
        return [
            seat
            for seat in asked
            if view.may_throw_in(seat) or (view.rules.cheating and not (seat == view.defender and view.awaits_defence))
        ]

    def is_done(self, seat: int) -> bool:
        return self._session.standing_order(seat).done

    def toggle_done(self, seat: int) -> None:
        """Orders a `done` at each of the seat's turns for the rest of the bout, or cancels that order."""
        session = self._session
        was_awaited, order = session.awaited_seat == seat, session.standing_order(seat)
        session.give_order(seat, replace(order, done=not order.done))
        if was_awaited and (move := session.automatic_move(session.view(seat))):
            session.play(last_call(session.game, move, session.details) or move)

    def throw_later(self, cards: Sequence[Card]) -> None:
        """Has the viewer's cards thrown in at their turns while others have the screen, or at once if they may."""
        for move in (Move(self.viewer, Action.ATTACK, (card,)) for card in cards):
            if move in self._view.early_moves:
                self._session.play(move)
        if cards := [card for card in cards if card in self._view.hand]:
            order = self._session.standing_order(self.viewer)
            self._session.give_order(self.viewer, replace(order, throws=tuple(cards)))

    def reporters(self, card: Card) -> list[int]:
        """The people who may report this card of the table."""
        reports = (Move(seat, Action.REPORT, (card,)) for seat in self._session.people)
        return [move.seat for move in reports if self._session.view(move.seat).refusal(move) is None]


def _events_up_to_own_move(view: View) -> int:
    """The number of events up to the seat's last move that cannot be made from behind the curtain."""
    moves = ((count, event.move) for count, event in enumerate(view.events, 1) if isinstance(event, Moved))
    own = (count for count, move in moves if move.seat == view.seat and move.action not in (Action.DONE, Action.REPORT))
    return max(own, default=0)
