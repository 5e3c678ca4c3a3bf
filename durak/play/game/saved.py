"""A game as it is stored or shared."""

from dataclasses import dataclass

import msgspec

from durak.engine import Game
from durak.play.game.details import KEYS, Details, details_of, keys_of
from durak.play.game.mode import Mode
from durak.storage.documents import DocumentError, convert, unknown_keys
from durak.storage.games import StoredRecord
from durak.storage.profile import Profile
from durak.storage.records import Record, parse_record


@dataclass(frozen=True)
class SavedGame:
    """A record that has been played through and found whole."""

    data: bytes
    record: Record
    details: Details
    mode: Mode
    game: Game

    @staticmethod
    def of(game: Game, details: Details, mode: Mode, earlier: Record | None = None) -> "SavedGame":
        """Write a game as a record. Unknown keys of an `earlier` state of that record are carried along."""
        foreign = unknown_keys(earlier.extras, KEYS) if earlier else {}
        record = Record.of(game, {**foreign, **keys_of(details), "mode": mode.key, **msgspec.to_builtins(mode)})
        return SavedGame(record.to_bytes(), record, details, mode, game.copy())

    @staticmethod
    def parse(data: bytes, mode: type[Mode] = Mode) -> "SavedGame":
        """Read a record as a game of this mode.

        Its own `mode` key is ignored: only the database says that a game is, say, ranked.
        """
        record = parse_record(data)
        return SavedGame(data, record, details_of(record), convert(dict(record.extras), mode), record.game())

    @staticmethod
    def load(profile: Profile, game_id: str, mode: type[Mode] = Mode) -> "SavedGame | None":
        """Read one of the player's stored games. Return None if its record is gone, or cannot be read."""
        stored = profile.records.get(game_id)
        return SavedGame.from_stored(stored, mode) if stored else None

    @staticmethod
    def from_stored(stored: StoredRecord, mode: type[Mode]) -> "SavedGame | None":
        """Read a record that has been fetched already. Return None if it cannot be read."""
        try:
            return SavedGame.parse(stored.data, mode)
        except DocumentError:
            return None

    @property
    def id(self) -> str:
        return self.details.id

    @property
    def finished(self) -> bool:
        return self.game.result is not None or self.details.abandoned
