"""What the reviews of a player's games found: accuracy and errors for the statistics, and blunders to practise on."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.storage.database import PlayerRows
from durak.storage.values import Count, to_json

State = Literal["new", "failed", "mended"]


class Blunder(Struct, frozen=True):
    """The moves are in the record's notation."""

    game: str  # its id
    index: int  # of the move in the record, from 0
    played: str
    best: str
    cost: float
    proved: bool  # by the solver: an endgame was thrown away
    accepted: tuple[str, ...]  # the best move, and those that are no inaccuracy either


class GradedError(Struct, frozen=True):
    """A move that gave away chances, however few."""

    index: Count  # of the move in the record, from 0
    kind: ErrorKind
    phase: Phase
    cost: Annotated[float, Meta(gt=0, le=1)]
    chance: Annotated[float, Meta(ge=0, le=1)]  # after the move
    better: str  # the best move, in the record's notation


class GameErrors(Struct, frozen=True):
    game: str  # its id
    errors: tuple[GradedError, ...]


class Reviews(PlayerRows):
    def add(self, game: str, accuracy: float, luck: float, blunders: Sequence[Blunder]) -> None:
        """Keep a finished game's review in the place of any earlier one. A blunder found again keeps its state."""

        def change() -> None:
            sql = "SELECT number, json_extract(summary, '$.assisted') IS 1 FROM results WHERE player = ? AND id = ?"
            number, assisted = next(iter(self._read(sql, game)), (0, None))
            self._execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", game, number, assisted, accuracy, luck)
            sql = "DELETE FROM blunders WHERE player = ? AND game = ? AND move NOT IN (SELECT value FROM json_each(?))"
            self._execute(sql, game, to_json([blunder.index for blunder in blunders]))
            sql = "INSERT INTO blunders VALUES (?1, ?2, ?3, 'new', ?4, ?5) ON CONFLICT DO UPDATE SET blunder = ?5"
            for blunder in blunders if number else ():
                self._execute(sql, game, blunder.index, -number, to_json(blunder))

        self._database.write(change)

    def has(self, game: str) -> bool:
        return bool(self._read("SELECT 1 FROM reviews WHERE player = ? AND game = ?", game))

    def count(self) -> int:
        return self._number("SELECT count(*) FROM reviews WHERE player = ?")

    def accuracies(self, assisted: bool, most: int) -> list[float]:
        """List the accuracies of the latest reviewed games, the oldest first."""
        sql = "SELECT accuracy FROM reviews WHERE player = ? AND assisted = ? ORDER BY number DESC LIMIT ?"
        return [row[0] for row in reversed(self._read(sql, assisted, most))]

    def set_errors(self, found: GameErrors) -> None:
        number = "coalesce((SELECT number FROM results WHERE player = ?1 AND id = ?2), 0)"
        self._execute(f"REPLACE INTO errors VALUES (?1, ?2, {number}, ?3)", found.game, to_json(found))

    def errors_of(self, game: str) -> GameErrors | None:
        """Return None if the game has had no review, or only one from release 1.1."""
        sql = "SELECT json(errors) FROM errors WHERE player = ? AND game = ?"
        return next(self._decode(GameErrors, sql, game), None)

    def latest_errors(self, most: int) -> list[GameErrors]:
        """List the errors of the latest reviewed games, the oldest game first."""
        sql = "SELECT json(errors) FROM errors WHERE player = ? ORDER BY number DESC LIMIT ?"
        return list(self._decode(GameErrors, sql, most))[::-1]

    def blunders(self, state: State, most: int) -> list[Blunder]:
        """List the blunders in this state: the failed ones oldest first, and the others latest first."""
        sql = "SELECT json(blunder) FROM blunders WHERE player = ? AND state = ? ORDER BY place, move LIMIT ?"
        return list(self._decode(Blunder, sql, state, most))

    def blunder_count(self, state: State) -> int:
        """Count the blunders in this state. It stops at 9,999, since counting them all would hold up a screen."""
        return self._number(
            "SELECT count(*) FROM (SELECT 1 FROM blunders WHERE player = ? AND state = ? LIMIT 9999)", state
        )

    def note_practice(self, game: str, index: int, *, mended: bool) -> None:
        state, place = ("mended", "min(place) - 1") if mended else ("failed", "max(place) + 1")
        place = f"(SELECT coalesce({place}, 0) FROM blunders WHERE player = ?1 AND state = ?2)"
        sql = f"UPDATE blunders SET state = ?2, place = {place} WHERE player = ?1 AND game = ?3 AND move = ?4"
        self._execute(sql, state, game, index)
