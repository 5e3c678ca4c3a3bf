"""The variations that a player has tried on the analysis board."""

from collections.abc import Sequence

from msgspec import Struct

from durak.storage.database import PlayerRows
from durak.storage.values import Count, to_json


class Variation(Struct, frozen=True):
    """The moves from the game to one end of its tree, in the record's notation."""

    after: Count  # so many moves of the game
    moves: tuple[str, ...]


class Variations(PlayerRows):
    """`game` is a digest of the rules, cards and moves, since an opened file or a set-up position has no id."""

    def get(self, game: str) -> list[Variation]:
        sql = "SELECT json(tree) FROM variations WHERE player = ? AND game = ?"
        return next(self._decode(list[Variation], sql, game), [])

    def set(self, game: str, variations: Sequence[Variation]) -> None:
        key = "variations", self._player, game
        if variations:
            self._execute("REPLACE INTO variations VALUES (?, ?, ?)", game, to_json(variations), key=key)
        else:
            self._execute("DELETE FROM variations WHERE player = ? AND game = ?", game, key=key)
