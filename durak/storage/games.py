"""A player's game records, finished or not, and the result of each finished game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from durak.ai.outcome import Outcome
from durak.storage.database import PlayerRows
from durak.storage.values import Level, Timestamp, to_json


class StoredRecord(NamedTuple):
    id: str
    mode: str
    finished: bool
    data: bytes


class GameSummary(Struct, frozen=True, omit_defaults=True):
    """The facts of a finished game, from the player's seat. They are stored as it ends, and never worked out again."""

    id: str
    mode: str
    played: Timestamp
    outcome: Outcome
    players: int
    chips: int = 0
    preset: str = ""  # empty where the rules are no preset's
    setup_name: str = ""  # of the player's own setup, if it was one
    teams: bool = False
    levels: tuple[Level, ...] = ()  # of the computer players, clockwise from the player
    faces: tuple[str, ...] = ()  # likewise, where they are known
    duraks: tuple[str, ...] = ()  # those of them who lost
    epaulettes: int = 0
    assisted: bool = False
    achievements: tuple[str, ...] = ()  # that this game earned
    payout: dict[str, Any] = {}  # what its mode paid, in that mode's own shape


class Records(PlayerRows):
    """The player's game records, in the order in which they were last saved, whatever the clock says."""

    def put(self, record: StoredRecord) -> None:
        turn = "(SELECT coalesce(max(turn), 0) + 1 FROM records WHERE player = ?1)"
        self._execute(f"REPLACE INTO records VALUES (?1, ?2, {turn}, ?3, ?4, ?5)", *record)

    def rewrite(self, game_id: str, data: bytes) -> None:
        """Change a record without making it the last saved."""
        self._execute("UPDATE records SET record = ?3 WHERE player = ?1 AND id = ?2", game_id, data)

    def delete(self, game_id: str) -> None:
        self._execute("DELETE FROM records WHERE player = ? AND id = ?", game_id)

    def get(self, game_id: str) -> StoredRecord | None:
        return next(iter(self._select("AND id = ?", game_id)), None) if game_id.isascii() else None

    def last_saved(self) -> StoredRecord | None:
        return next(iter(self._select("ORDER BY turn DESC LIMIT 1")), None)

    def unfinished(self, most: int, skip: int = 0, mode: str | None = None) -> list[StoredRecord]:
        """List the unfinished games, the last saved first."""
        sql = "AND NOT finished AND mode = coalesce(?, mode) ORDER BY turn DESC LIMIT ? OFFSET ?"
        return self._select(sql, mode, most, skip)

    def unfinished_count(self) -> int:
        return self._number("SELECT count(*) FROM records WHERE player = ? AND NOT finished")

    def ids(self) -> list[str]:
        """List the ids of all games, the last saved last."""
        return [row[0] for row in self._read("SELECT id FROM records WHERE player = ? ORDER BY turn")]

    def _select(self, rest: str, *values: object) -> list[StoredRecord]:
        sql = f"SELECT id, mode, finished, record FROM records WHERE player = ? {rest}"
        return [StoredRecord(*row) for row in self._read(sql, *values)]


class Results(PlayerRows):
    """The summaries of finished games, numbered from 1 in the order in which they ended, whatever the clock says."""

    def add(self, summary: GameSummary) -> None:
        number = "(SELECT coalesce(max(number), 0) + 1 FROM results WHERE player = ?1)"
        sql = f"INSERT INTO results VALUES (?1, {number}, ?2, ?3, ?4)"
        self._execute(sql, summary.id, summary.mode, to_json(summary))

    def rewrite(self, summary: GameSummary) -> None:
        self._execute("UPDATE results SET summary = ?3 WHERE player = ?1 AND id = ?2", summary.id, to_json(summary))

    def count(self) -> int:
        return self._number("SELECT max(number) FROM results WHERE player = ?")

    def get(self, game_id: str) -> GameSummary | None:
        return next(iter(self._select("AND id = ?", game_id)), None)

    def latest(self, most: int, skip: int = 0) -> list[GameSummary]:
        """List the results, the latest first."""
        return self._select("AND number <= ? ORDER BY number DESC LIMIT ?", self.count() - skip, most)

    def latest_of(self, mode: str, most: int) -> list[GameSummary]:
        return self._select("AND mode = ? ORDER BY number DESC LIMIT ?", mode, most)

    def latest_among(self, modes: Sequence[str], most: int) -> list[GameSummary]:
        """List the latest results of these modes, the latest first, without reading those of any other mode."""
        of_a_mode = (
            "SELECT * FROM (SELECT number FROM results WHERE player = ?1 AND mode = ?{} ORDER BY 1 DESC LIMIT ?2)"
        )
        numbers = " UNION ALL ".join(of_a_mode.format(place) for place, _ in enumerate(modes, 3))
        return self._select(f"AND number IN ({numbers}) ORDER BY number DESC LIMIT ?2", most, *modes)

    def _select(self, rest: str, *values: object) -> list[GameSummary]:
        return list(self._decode(GameSummary, f"SELECT json(summary) FROM results WHERE player = ? {rest}", *values))
