"""A player's small values, each under a key: the purse, the career, the sums of the statistics and so on."""

from typing import TypeVar

from durak.storage.database import Database
from durak.storage.values import to_json

Shape = TypeVar("Shape")


class Notes:
    def __init__(self, database: Database, player: str) -> None:
        self._database, self._player = database, player

    def get(self, key: str, shape: type[Shape]) -> Shape | None:
        sql = "SELECT value FROM notes WHERE player = ? AND key = ?"
        return next(iter(self._database.read_json(shape, sql, self._player, key)), None)

    def set(self, key: str, value: object) -> None:
        sql, text = "REPLACE INTO notes VALUES (?, ?, ?)", to_json(value)
        self._database.write(lambda: self._database.execute(sql, self._player, key, text), ("note", self._player, key))
