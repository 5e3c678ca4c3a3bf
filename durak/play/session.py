"""A game with a person in it: its history, undo and saving."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from durak.engine import Game, Move, View
from durak.play.auto_done import AutoDone
from durak.storage.data_folder import SaveConflict
from durak.storage.details import Assist, Details, Level
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.storage.saves import SavedGame


class Session:
    """Without a `profile` nothing is saved or counted, as for a lesson or a puzzle."""

    def __init__(self, record: Record, details: Details, profile: Profile | None = None) -> None:
        self.details = details
        self.seat = details.seat
        self.rules = record.rules
        self._origin = record
        self._profile = profile
        self._replay(map(Move.parse, record.moves))
        self._saved_moves = self.game.moves

    def _replay(self, moves: Iterable[Move]) -> None:
        self.game = Game(self._origin.rules, self._origin.start)
        self.asking = AutoDone()
        self._decisions: list[int] = []
        self._apply(moves)

    def _apply(self, moves: Iterable[Move]) -> None:
        for number, move in enumerate(moves, len(self.game.moves)):
            if move.seat == self.seat:
                view = self.game.view(self.seat)
                if move != self.asking.automatic_move(view):
                    self._decisions.append(number)
                    self.asking.note(view, move)
            self.game.play(move)
        self.view: View = self.game.view(self.seat)

    def play(self, *moves: Move) -> None:
        self._apply(moves)
        self.save()

    @property
    def awaits_player(self) -> bool:
        return self.view.to_act == self.seat and self.asking.automatic_move(self.view) is None

    @property
    def counts(self) -> bool:
        return self._profile is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions) and not self.details.ranked and self.view.result is None

    def undo(self) -> None:
        """Goes back to just before the player's last decision."""
        if not self.can_undo:
            raise ValueError("there is nothing that may be undone")
        self._replay(self.game.moves[: self._decisions[-1]])
        self._mark("undo")
        self.save()

    def assist(self, kind: Assist) -> None:
        if self.details.ranked:
            raise ValueError("a ranked game has no assists")
        if kind not in self.details.assists and self.view.result is None:
            self._mark(kind)
            self.save()

    def _mark(self, *kinds: Assist) -> None:
        self.details = replace(self.details, assists=tuple(dict.fromkeys((*self.details.assists, *kinds))))

    def place_of(self, seat: int) -> int:
        """An opponent's index in the details' lists."""
        return (seat - self.seat) % self.rules.players - 1

    def level_of(self, seat: int) -> Level:
        return self.details.levels[self.place_of(seat)]

    def saved(self) -> SavedGame:
        return SavedGame.of(self.game, self.details, self._origin)

    def save(self, *, announce: bool = False) -> None:
        """If another window has taken the game further, its course stands, and a notice says so instead."""
        if self._profile is None:
            return
        if stored := self._profile.saves.find(self.details.id):
            if stored.details.abandoned or stored.game.moves not in (self._saved_moves, self.game.moves):
                self._profile.folder.notices.append(SaveConflict(stored.id))
                return
            self._mark(*stored.details.assists)
        self.details = replace(self.details, played=round(time.time(), 3))
        self._saved_moves = self.game.moves
        self._profile.saves.save(self.saved(), announce=announce)
