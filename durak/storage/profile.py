"""All that one player has stored."""

from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from durak.storage import locks
from durak.storage.connections import in_memory
from durak.storage.database import Database, PlayerRows
from durak.storage.games import Records, Results
from durak.storage.players import add_player, find_player, inherited_from, tidy_name
from durak.storage.settings import SettingsStore
from durak.storage.values import Shape, to_json
from durak.storage.variations import Variations

if TYPE_CHECKING:
    from durak.storage.reviews import Reviews


class Notes(PlayerRows):
    """Small values, each under a key: the purse, the career, the sums of the statistics and so on."""

    def get(self, key: str, shape: type[Shape]) -> Shape | None:
        return next(self._decode(shape, "SELECT json(value) FROM notes WHERE player = ? AND key = ?", key), None)

    def set(self, key: str, value: object) -> None:
        self._execute("REPLACE INTO notes VALUES (?, ?, ?)", key, to_json(value), key=("note", self._player, key))


class Profile:
    def __init__(self, database: Database, player: str) -> None:
        self.database, self.player = database, player
        self.settings = SettingsStore(database, player)
        self.notes = Notes(database, player)
        self.records = Records(database, player)
        self.results = Results(database, player)
        self.variations = Variations(database, player)

    @cached_property
    def reviews(self) -> "Reviews":
        from durak.storage.reviews import Reviews  # the first frame does not wait for the coach's code

        return Reviews(self.database, self.player)


def open_profile(place: Path | Database, name: str | None = None) -> Profile:
    """Open the profile of this name, or of whoever played last. A player who is not there yet is made."""
    database = place if isinstance(place, Database) else Database(place)
    with closing(locks.claim(database.folder, "players", 5) or in_memory()):  # two starts at once make one player
        if player := find_player(database, name):
            return Profile(database, player.id)
        inherited = inherited_from(last.settings) if (last := find_player(database)) else {}
        return Profile(database, add_player(database, name=tidy_name(name or ""), **inherited))
