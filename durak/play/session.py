"""A game in progress: who plays each seat, its history, undo and saving."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from durak.engine import Action, Game, Move, View
from durak.play.auto_done import AutoDone, StandingOrder, evident_done
from durak.play.seats import seats_of
from durak.storage.data_folder import SaveConflict
from durak.storage.details import Assist, Details
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.storage.saves import SavedGame


class Session:
    """Without a `profile` nothing is saved or counted, as for a lesson or a puzzle."""

    def __init__(self, record: Record, details: Details, profile: Profile | None = None) -> None:
        self.seats = seats_of(details, record.rules)
        self.people = details.people_seats
        self.details = details
        self.rules = record.rules
        self.revision = 0  # grows whenever the game changes
        self.setup_at_start = profile.settings.current.setup if profile else None  # of the player's next game
        self._origin = record
        self._profile = profile
        self._replay(map(Move.parse, record.moves))
        self._saved_moves = self.game.moves

    def _replay(self, moves: Iterable[Move]) -> None:
        self.game = Game(self._origin.rules, self._origin.start)
        self._auto_done = {seat: AutoDone() for seat in self.people}
        self._orders: dict[int, StandingOrder] = {}
        self._decisions: list[int] = []  # the indices of the moves that a person chose
        self._apply(moves)

    def _apply(self, moves: Iterable[Move]) -> None:
        for index, move in enumerate(moves, len(self.game.moves)):
            if move.seat in self.people:
                view = self.game.view(move.seat)
                if move != self.automatic_move(view):
                    self._decisions.append(index)
                    self._auto_done[move.seat].note(view, move)
                    if move.action is not Action.REPORT:
                        self._orders.pop(move.seat, None)
            self.game.play(move)
        self.revision += 1
        self._views: dict[int, View] = {}
        seat = self.game.to_act
        asked = seat is not None and seat in self.people and self.automatic_move(self.view(seat)) is None
        self.awaited_seat = seat if asked else None  # of the person who must decide before the game can go on

    def view(self, seat: int) -> View:
        """The same object until the game changes."""
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def play(self, *moves: Move) -> None:
        self._apply(moves)
        self.save()

    def automatic_move(self, view: View) -> Move | None:
        """The move that is made for the person whose view this is, or None if it is for them to decide."""
        if (order := self._orders.get(view.seat)) and (move := order.move(view)):
            return move
        if self.needs_curtain(view):  # to skip a person because of their cards would tell the others
            return evident_done(view)
        return self._auto_done[view.seat].automatic_move(view)

    def needs_curtain(self, view: View) -> bool:
        """Whether several people are in play who may not see each other's cards. Any seat's view will do."""
        return sum(seat in view.live for seat in self.people) > 1 and not self.details.open_hands

    def standing_order(self, seat: int) -> StandingOrder:
        """This person's for the present bout, which may be an empty one."""
        order, bout = self._orders.get(seat), self.view(seat).bouts
        return order if order and order.bout == bout else StandingOrder(bout)

    def give_order(self, seat: int, order: StandingOrder) -> None:
        """It stands until the bout ends, or the person makes another move than it says."""
        self._orders[seat] = order
        self._apply(())

    def ask_again(self, seat: int) -> None:
        """This person wants to throw in a card after all, so their earlier `done` is no longer repeated for them."""
        if self._auto_done[seat].forget():
            self._apply(())

    @property
    def has_person_in_play(self) -> bool:
        return any(seat in self.view(seat).live for seat in self.people)

    @property
    def counts(self) -> bool:
        """Whether it counts for the profile's owner."""
        return self._profile is not None and self.details.solo

    def can_undo(self, seat: int) -> bool:
        """Not among friends: the others have seen the move."""
        own = bool(self._decisions) and self.people == (seat,)
        return own and not self.details.competitive and self.game.result is None

    def undo(self, seat: int) -> None:
        """Goes back to just before this person's last decision."""
        if not self.can_undo(seat):
            raise ValueError("there is nothing that may be undone")
        self._replay(self.game.moves[: self._decisions[-1]])
        self._mark("undo")
        self.save()

    def assist(self, kind: Assist) -> None:
        if self.details.competitive:
            raise ValueError("a ranked or career game has no assists")
        if kind not in self.details.assists and self.game.result is None:
            self._mark(kind)
            self.save()

    def _mark(self, *kinds: Assist) -> None:
        self.details = replace(self.details, assists=tuple(dict.fromkeys((*self.details.assists, *kinds))))

    def saved(self) -> SavedGame:
        return SavedGame.of(self.game, self.details, self._origin)

    def save(self, *, announce: bool = False) -> None:
        """If another window has taken the game further, that stands, and a notice says so instead."""
        if self._profile is None:
            return
        if stored := self._profile.saves.find(self.details.id):
            if stored.details.abandoned or stored.game.moves not in (self._saved_moves, self.game.moves):
                self._profile.folder.notices.append(SaveConflict(stored.id))
                return
            self._mark(*stored.details.assists)
        self.details = replace(self.details, played=round(time.time(), 3))
        replaced, self._saved_moves = self._saved_moves, self.game.moves
        self._profile.saves.save(self.saved(), replaces=replaced, announce=announce)
