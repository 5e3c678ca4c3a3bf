"""All that one player has stored."""

from pathlib import Path

from durak.storage.database import Database
from durak.storage.games import Records, Results
from durak.storage.notes import Notes
from durak.storage.players import add_player, find_player
from durak.storage.reviews import Reviews
from durak.storage.settings import SettingsStore


class Profile:
    def __init__(self, database: Database, player: str) -> None:
        self.database, self.player = database, player
        self.settings = SettingsStore(database, player)
        self.notes = Notes(database, player)
        self.records = Records(database, player)
        self.results = Results(database, player)
        self.reviews = Reviews(database, player)


def open_profile(folder: Path, name: str | None = None) -> Profile:
    """Open the profile of this name, or of whoever played last. A player who is not there yet is made."""
    database = Database(folder)
    player = find_player(database, name)
    return Profile(database, player.id if player else add_player(database, name=name or ""))
