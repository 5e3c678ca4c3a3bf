"""A game in progress: who plays each seat, its history, undo and saving."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from durak.engine import Action, Card, Game, Move, Result, View
from durak.play.auto_done import AutoDone, StandingOrder, evident_done
from durak.play.game.details import Assist, Details
from durak.play.game.mode import Mode
from durak.play.game.saved import SavedGame
from durak.play.progress import saving
from durak.storage.profile import Profile
from durak.storage.records import Record

_PRACTICE = Mode()


class Session:
    """A game with people in it. Without a `profile` nothing is saved or counted, as for a lesson or a puzzle.

    `game` holds every card, and is for this layer alone. A screen asks for a `view`, or for `shown_hands`.
    """

    def __init__(
        self, record: Record, details: Details, mode: Mode = _PRACTICE, profile: Profile | None = None
    ) -> None:
        self.details, self.mode, self.rules = details, mode, record.rules
        self.seats, self.people = details.seats, details.people
        self.revision = 0  # grows whenever the game changes
        self.setup_at_start = profile.settings.current.setup if profile else None  # of the player's next game
        self._origin = record
        self._profile = profile
        self._undone: list[tuple[Move, ...]] = []  # what each undo took back, the latest last
        self._replay(map(Move.parse, record.moves))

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
        """What this seat may know. It is the same object until the game changes."""
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.game.moves

    @property
    def result(self) -> Result | None:
        return self.game.result

    @property
    def epaulette_ranks(self) -> tuple[int, ...]:
        return self.game.epaulette_ranks

    @property
    def may_see_all(self) -> bool:
        """Whether nobody could gain from seeing every hand: no person or partner of one is still in the game."""
        sides = {seat for person in self.people for seat in self.view(person).team}
        return self.result is not None or sides.isdisjoint(self.view(0).live)

    def shown_hands(self) -> list[tuple[Card, ...] | None]:
        """Return each hand that everyone at the screen may see, and None for the others. Practice shows them all."""
        everything = self.mode == _PRACTICE or self.may_see_all
        partners = self.people if self.details.open_hands else ()
        return [hand if everything or seat in partners else None for seat, hand in enumerate(self.game.hands)]

    def finished_game(self) -> SavedGame:
        """Return the whole game, with every card, once it is over."""
        if self.result is None:
            raise ValueError("the game is not over")
        return SavedGame.of(self.game, self.details, self.mode, self._origin)

    def would_end(self, *moves: Move) -> bool:
        """Whether the game would be over after these moves."""
        trial = self.game.copy()
        for move in moves:
            trial.play(move)
        return trial.result is not None

    def play(self, *moves: Move) -> None:
        self._undone.clear()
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
        """This person's order for the present bout, which is an empty one if they have given none."""
        order, bout = self._orders.get(seat), self.view(seat).bouts
        return order if order and order.bout == bout else StandingOrder(bout)

    def give_order(self, seat: int, order: StandingOrder) -> None:
        """Sets this person's order, until the bout ends or they make another move than it says."""
        self._orders[seat] = order
        self._apply(())

    def ask_again(self, seat: int) -> None:
        """Stops repeating this person's `done`, because they want to throw in a card after all."""
        if self._auto_done[seat].forget():
            self._apply(())

    @property
    def has_person_in_play(self) -> bool:
        return any(seat in self.view(seat).live for seat in self.people)

    @property
    def counts(self) -> bool:
        """Whether it counts for the profile's owner."""
        return self._profile is not None and self.mode.counts_for_owner

    def can_undo(self, seat: int) -> bool:
        """Whether this seat may take back a move. Friends may not, since the others have seen it."""
        own = bool(self._decisions) and self.people == (seat,)
        return own and self.mode.allows_undo and self.game.result is None

    def undo(self, seat: int) -> None:
        """Goes back to just before this person's last decision."""
        if not self.can_undo(seat):
            raise ValueError("there is nothing that may be undone")
        moves, last = self.game.moves, self._decisions[-1]
        self._undone.append(moves[last:])
        self._replay(moves[:last])
        if not self.mode.competitive:
            self._mark("undo")
        self.save()

    @property
    def can_redo(self) -> bool:
        """Whether an undo has been the last change."""
        return bool(self._undone)

    def redo(self) -> None:
        """Make again all the moves that the last undo took back."""
        self._apply(self._undone.pop())
        self.save()

    def assist(self, kind: Assist) -> None:
        if self.mode.competitive:
            raise ValueError("a competitive game has no assists")
        if kind not in self.details.assists and self.game.result is None:
            self._mark(kind)
            self.save()

    def _mark(self, *kinds: Assist) -> None:
        self.details = replace(self.details, assists=tuple(dict.fromkeys((*self.details.assists, *kinds))))

    def stamped(self) -> SavedGame:
        """Note the present time as that of the last move, and return the game as it is to be saved."""
        self.details = replace(self.details, played=round(time.time(), 3))
        return SavedGame.of(self.game, self.details, self.mode, self._origin)

    def save(self) -> None:
        if self._profile:
            saving.save(self._profile, self.stamped())
