"""The people who share the user's folder. A player's name and portrait are among their settings."""

import os
import unicodedata
from typing import NamedTuple

from durak.storage.database import Database
from durak.storage.schema import PLAYERS_TABLES
from durak.storage.settings import NAME_LENGTH, Settings, SettingsStore


class Player(NamedTuple):
    id: str
    number: int  # from 1, in the order in which the players were made
    settings: Settings

    @property
    def name(self) -> str:
        """The name by which commands know them, also if they have set none."""
        return self.settings.name[:NAME_LENGTH].strip() or f"Player {self.number}"


def name_key(name: str) -> str:
    """Return the same key for every spelling of one name: letter case and spacing do not matter."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def all_players(database: Database) -> list[Player]:
    """Whoever played last comes first."""
    rows = database.read("SELECT id, row_number() OVER (ORDER BY rowid) FROM players ORDER BY turn DESC, rowid")
    return [Player(player, number, SettingsStore(database, player).current) for player, number in rows]


def find_player(database: Database, name: str | None = None) -> Player | None:
    """Without a name, whoever played last."""
    return next((each for each in all_players(database) if name is None or name_key(each.name) == name_key(name)), None)


def add_player(database: Database, **settings: object) -> str:
    """Return the new player's id."""
    player = os.urandom(6).hex()

    def change() -> None:
        database.execute("INSERT INTO players VALUES (?, 0)", player)
        SettingsStore(database, player).set(**settings)

    database.write(change)
    return player


def mark_as_last(database: Database, player: str) -> None:
    sql = "UPDATE players SET turn = (SELECT max(turn) + 1 FROM players) WHERE id = ?"
    database.write(lambda: database.execute(sql, player), now_or_never=True)


def delete_player(database: Database, player: str) -> None:
    def change() -> None:
        database.execute("DELETE FROM players WHERE id = ?", player)
        for table in PLAYERS_TABLES:
            database.execute(f"DELETE FROM {table} WHERE player = ?", player)

    database.write(change)
