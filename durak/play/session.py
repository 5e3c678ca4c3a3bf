"""A game with a person in it: its history, undo and saving."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from durak.engine import Game, Move, View
from durak.play.asking import Asking
from durak.storage.details import Assist, Details, Level, record_of
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.storage.saves import Saved


class Session:
    """Without a `profile` nothing is saved or counted, as for a lesson or a puzzle."""

    def __init__(
        self, record: Record, details: Details, profile: Profile | None = None, stored: bytes | None = None
    ) -> None:
        self.details = details
        self.seat = details.seat
        self.rules = record.rules
        self._origin = record
        self._profile = profile
        self._stored = stored
        self._replay(map(Move.parse, record.moves))

    def _replay(self, moves: Iterable[Move]) -> None:
        self.game = Game(self._origin.rules, self._origin.start)
        self.asking = Asking()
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
        self._replay(self.game.moves[: self._decisions[-1]])
        self._mark("undo")
        self.save()

    def assist(self, kind: Assist) -> None:
        if kind not in self.details.assists and self.view.result is None:
            self._mark(kind)
            self.save()

    def _mark(self, kind: Assist) -> None:
        self.details = replace(self.details, assists=tuple(dict.fromkeys((*self.details.assists, kind))))

    def place_of(self, seat: int) -> int:
        """An opponent's index in the details' lists."""
        return (seat - self.seat) % self.rules.players - 1

    def level_of(self, seat: int) -> Level:
        return self.details.levels[self.place_of(seat)]

    def saved(self) -> Saved:
        record = record_of(self.game, self.details, self._origin)
        return Saved(record.to_bytes(), record, self.details, self.game)

    def save(self) -> None:
        if self._profile is None:
            return
        self.details = replace(self.details, played=round(time.time(), 3))
        saved = self.saved()
        if self._profile.saves.save(saved, follows=self._stored):
            self._stored = saved.data
        if saved.finished:
            self._profile.statistics.count(saved)
