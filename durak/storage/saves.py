"""The game in progress, the unfinished games set aside, and the finished ones."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from durak.engine import Game, Move
from durak.storage.data_folder import DataFolder, FileLeftError, GameSetAside, SaveConflict
from durak.storage.details import Details, details_of, record_of
from durak.storage.documents import DocumentError, read_limited
from durak.storage.records import Record, parse_record
from durak.storage.shelf import Shelf

History = tuple[Move, ...]


@dataclass(frozen=True)
class SavedGame:
    """A record that has been played through and found whole."""

    data: bytes
    record: Record
    details: Details
    game: Game

    @staticmethod
    def of(game: Game, details: Details, earlier: Record | None = None) -> "SavedGame":
        record = record_of(game, details, earlier)
        return SavedGame(record.to_bytes(), record, details, game.copy())

    @staticmethod
    def parse(data: bytes) -> "SavedGame":
        record = parse_record(data)
        return SavedGame(data, record, details_of(record), record.game())

    @staticmethod
    def read(path: Path) -> "SavedGame":
        return SavedGame.parse(read_limited(path))

    @property
    def finished(self) -> bool:
        return self.game.result is not None or self.details.abandoned

    @property
    def id(self) -> str:
        if self.details.id:
            return self.details.id
        from hashlib import blake2b  # slow to import, and needed only for a record that the game did not write

        return blake2b(self.data, digest_size=8).hexdigest()


class Saves:
    """Each game has one history, under its id, and its first ending stands.

    What the disk refuses is held in memory, and is found there, until it can be written.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._current = folder.path / "current-game.json"
        self._aside = Shelf(folder, "set-aside")
        self._filed = Shelf(folder, "games")
        self._unwritten: dict[str, SavedGame | None] = {}  # oldest first; None for a deleted game
        self._replaces: dict[str, set[History]] = {}  # for each of those, what it is meant to take the place of
        self._last: SavedGame | None = None  # spares replaying the current game at every move

    def save(self, saved: SavedGame, *, replaces: History = (), announce: bool = False) -> None:
        """Makes it the current game. With `announce`, the player is told if another is set aside for it.

        It is written only over an earlier state of itself, or over the moves that it `replaces`, as after an undo.
        """
        self._commit(saved.id, saved, replaces, announce)

    def delete(self, saved: SavedGame) -> None:
        if saved.details.competitive:
            raise ValueError("a ranked or career game can only be finished or abandoned")
        self._commit(saved.id, None, (self.find(saved.id) or saved).game.moves)

    def find(self, game_id: str) -> SavedGame | None:
        """The game as it now stands, finished or not."""
        if filed := self._filed.load(game_id, SavedGame.parse):
            return filed
        return self._unwritten[game_id] if game_id in self._unwritten else self._read_unfiled(game_id)

    def unfinished_ids(self) -> list[str]:
        """Latest first. It reads none of those set aside, so `find` may yet refuse one."""
        aside, current = self._aside.names(), self._read_current()
        known = {current.id: current, **self._unwritten} if current else self._unwritten
        ids = [game_id for game_id, saved in reversed(known.items()) if saved and not saved.finished]
        ids += sorted(aside - known.keys(), key=self._aside.written_at, reverse=True)
        return [game_id for game_id in ids if game_id not in self._filed]

    def unfinished(self, most: int | None = None, *, skip: int = 0, prefix: str = "") -> list[SavedGame]:
        """Latest first; only as many are read as are asked for. `prefix` picks them by their ids."""
        found = (self.find(game_id) for game_id in self.unfinished_ids()[skip:] if game_id.startswith(prefix))
        return list(islice((saved for saved in found if saved and not saved.finished), most))

    def finished(self, game_id: str) -> SavedGame | None:
        saved = self.find(game_id)
        return saved if saved and saved.finished else None

    def filed_names(self) -> set[str]:
        """The names that `finished` may be asked for."""
        current = self._read_current()
        if current and current.finished and current.id not in self._filed:  # a kill came before its filing
            self._folder.commit("filing", self._file_current)
        return self._filed.names()

    def unfiled(self) -> list[SavedGame]:
        """The finished games that the disk has not let be filed yet."""
        games = {saved.id: saved for saved in (self._read_current(), *self._unwritten.values()) if saved}
        return [saved for saved in games.values() if saved.finished and saved.id not in self._filed]

    def export(self, saved: SavedGame) -> Path | None:
        path = self._folder.path / "exported" / f"durak-{saved.id}.json"
        return path if self._folder.write_once(path, saved.data) else None

    def _commit(self, game_id: str, saved: SavedGame | None, replaces: History, announce: bool = False) -> None:
        def task() -> None:
            stored = self._read_unfiled(game_id)
            if stored and not self._may_replace(stored, saved):
                self._folder.notices.append(SaveConflict(game_id))
            elif saved:
                self._store(_with_assists_of(stored, saved), announce)
            else:
                self._remove(game_id)
            del self._unwritten[game_id], self._replaces[game_id]

        self._unwritten.pop(game_id, None)
        self._unwritten[game_id] = saved
        self._replaces.setdefault(game_id, set()).add(replaces)
        self._folder.commit(("game", game_id), task)

    def _may_replace(self, stored: SavedGame, saved: SavedGame | None) -> bool:
        """Asked under the lock at each try, since another window may have played on while a save waited."""
        moves = stored.game.moves
        if stored.details.abandoned:
            return saved is not None and saved.details.abandoned
        return moves in self._replaces[stored.id] or (saved is not None and saved.game.moves[: len(moves)] == moves)

    def _store(self, saved: SavedGame, announce: bool) -> None:
        """A game is always written to its new place before it leaves the old one."""
        other = self._file_current()
        if saved.id in self._filed:
            return
        if other and other.id != saved.id and other.id not in self._filed:
            self._shelve(self._read_unfiled(other.id) or other)
            if announce:
                self._folder.notices.append(GameSetAside())
        try:
            self._folder.write(self._current, saved.data)
        except FileLeftError:
            self._shelve(saved)
            return
        except OSError:
            with suppress(OSError):
                self._shelve(saved)
            raise
        self._last = saved
        self._file_current()
        self._drop_aside(saved.id)

    def _shelve(self, saved: SavedGame) -> None:
        (self._filed if saved.finished else self._aside).write(saved.id, saved.data)
        if saved.finished:
            self._drop_aside(saved.id)

    def _drop_aside(self, game_id: str) -> None:
        """Of a game that is stored elsewhere. A copy that stays behind is older, and so is passed over."""
        with suppress(OSError):
            self._aside.remove(game_id, partial(_parse_aside, game_id))

    def _remove(self, game_id: str) -> None:
        self._aside.remove(game_id, partial(_parse_aside, game_id))
        current = self._file_current()
        if current and current.id == game_id:
            self._folder.remove(self._current)

    def _file_current(self) -> SavedGame | None:
        """Files the current game if it is finished. Returns it either way."""
        current = self._read_current()
        if current and current.finished and current.id not in self._filed:
            self._filed.write(current.id, current.data)
        return current

    def _parse(self, data: bytes) -> SavedGame:
        if not self._last or self._last.data != data:
            self._last = SavedGame.parse(data)
        return self._last

    def _read_current(self) -> SavedGame | None:
        return self._folder.load(self._current, self._parse)

    def _read_unfiled(self, game_id: str) -> SavedGame | None:
        """The later, where trouble with the disk has left the game both current and set aside."""
        found = (self._read_current(), self._aside.load(game_id, partial(_parse_aside, game_id)))
        copies = (saved for saved in found if saved and saved.id == game_id)
        return max(copies, key=lambda saved: (saved.finished, saved.details.played), default=None)


def _parse_aside(game_id: str, data: bytes) -> SavedGame:
    saved = SavedGame.parse(data)
    if saved.id != game_id:
        raise DocumentError("its name is not the id of its game")
    return saved


def _with_assists_of(stored: SavedGame | None, saved: SavedGame) -> SavedGame:
    """A hint that was taken in another window still counts."""
    assists = tuple(dict.fromkeys((*saved.details.assists, *(stored.details.assists if stored else ()))))
    if assists == saved.details.assists:
        return saved
    return SavedGame.of(saved.game, replace(saved.details, assists=assists), saved.record)
