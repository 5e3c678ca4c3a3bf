"""The people who share the user's folder. A player's name and portrait are among their settings."""

import os
from typing import NamedTuple

from durak.storage.database import Database
from durak.storage.documents import printable
from durak.storage.schema import PLAYERS_TABLES
from durak.storage.settings import NAME_LENGTH, Settings, SettingsStore

# What belongs to the computer and the room rather than to one person.
INHERITED = ("language", "window", "maximised", "fullscreen", "volume", "music_volume", "ambience_volume", "muted")


class Player(NamedTuple):
    id: str
    number: int  # from 1, in the order in which the players were made
    settings: Settings

    @property
    def name(self) -> str:
        """The name by which commands know them, also if they have set none."""
        return tidy_name(self.settings.name) or f"Player {self.number}"


def tidy_name(name: str) -> str:
    return printable(" ".join(name.split()))[:NAME_LENGTH].strip()


def name_key(name: str) -> str:
    """Return the same key for every spelling of one name: letter case and spacing do not matter."""
    import unicodedata  # not wanted for the first frame

    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def all_players(database: Database) -> list[Player]:
    """List the players. Whoever played last comes first."""
    rows = database.read("SELECT id, row_number() OVER (ORDER BY rowid) FROM players ORDER BY turn DESC, rowid")
    return [Player(player, number, SettingsStore(database, player).current) for player, number in rows]


def find_player(database: Database, name: str | None = None) -> Player | None:
    """Return the player of this name or, without a name, whoever played last."""
    name = tidy_name(name or "")
    return next((each for each in all_players(database) if not name or name_key(name) == name_key(each.name)), None)


def add_player(database: Database, player: str = "", /, **settings: object) -> str:
    """Return the player's id, which is a new one unless it is given."""
    player = player or os.urandom(6).hex()

    def change() -> None:
        database.execute("INSERT OR IGNORE INTO players VALUES (?, 0)", player)
        SettingsStore(database, player).set(**settings)

    database.write(change)
    return player


def inherited_from(settings: Settings) -> dict[str, object]:
    """Return the language, window and sound, with which a new player begins."""
    return {key: getattr(settings, key) for key in INHERITED}


def mark_as_last(database: Database, player: str) -> None:
    sql = "UPDATE players SET turn = (SELECT max(turn) + 1 FROM players) WHERE id = ?"
    database.write(lambda: database.execute(sql, player), now_or_never=True)


def delete_player(database: Database, player: str) -> bool:
    """Overwrite all their data in the file. Return False, and delete nothing, if the disk refuses."""

    def change() -> None:
        for rows in ("players WHERE id", *(f"{table} WHERE player" for table in PLAYERS_TABLES)):
            database.execute(f"DELETE FROM {rows} = ?", player)

    return database.write(change, now_or_never=True)
