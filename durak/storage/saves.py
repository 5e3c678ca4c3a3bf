"""The game in progress, the unfinished games set aside, and the finished ones."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from durak.engine import Game
from durak.storage.data_folder import DataFolder, GameSetAside
from durak.storage.details import Details, details_of, record_of
from durak.storage.documents import DocumentError, read_limited
from durak.storage.records import Record, parse_record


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
        self._aside = folder.path / "set-aside"
        self._filed = folder.path / "games"
        self._unwritten: dict[str, SavedGame | None] = {}  # oldest first; None for a deleted game
        self._last: SavedGame | None = None  # spares replaying the current game at every move

    def save(self, saved: SavedGame, *, announce: bool = False) -> None:
        """Makes it the current game. With `announce`, the player is told if another is set aside for it."""
        self._commit(saved.id, saved, announce)

    def delete(self, saved: SavedGame) -> None:
        if saved.details.competitive:
            raise ValueError("a ranked or career game can only be finished or abandoned")
        self._commit(saved.id, None)

    def find(self, game_id: str) -> SavedGame | None:
        """The game as it now stands, finished or not."""
        if filed := self._read_filed(game_id):
            return filed
        if game_id in self._unwritten:
            return self._unwritten[game_id]
        current = self._read_current()
        return current if current and current.id == game_id else self._read_aside(game_id)

    def unfinished_ids(self) -> list[str]:
        """Latest first. It reads none of those set aside, so `find` may yet refuse one."""
        current, times = self._read_current(), {}
        for name in _names_in(self._aside):
            with suppress(OSError):
                times[name] = os.lstat(f"{self._aside}/{name}.json").st_mtime_ns
        known = {current.id: current, **self._unwritten} if current else self._unwritten
        ids = [game_id for game_id, saved in reversed(known.items()) if saved and not saved.finished]
        ids += sorted(times.keys() - known.keys(), key=times.__getitem__, reverse=True)
        return [game_id for game_id in ids if not self._is_filed(game_id)]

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
        if current and current.finished and not self._is_filed(current.id):  # a kill came before its filing
            self._folder.commit("filing", self._file_current)
        return _names_in(self._filed)

    def unfiled(self) -> list[SavedGame]:
        """The finished games that the disk has not let be filed yet."""
        games = {saved.id: saved for saved in (self._read_current(), *self._unwritten.values()) if saved}
        return [saved for saved in games.values() if saved.finished and not self._is_filed(saved.id)]

    def export(self, saved: SavedGame) -> Path | None:
        path = self._folder.path / "exported" / f"durak-{saved.id}.json"
        self._folder.failing = False  # a button that does nothing must say why
        with self._folder.reporting(), self._folder.locked():
            self._folder.write(path, saved.data)
            return path
        return None

    def _commit(self, game_id: str, saved: SavedGame | None, announce: bool = False) -> None:
        def task() -> None:
            if saved:
                self._store(saved, announce)
            else:
                self._remove(game_id)
            del self._unwritten[game_id]

        self._unwritten.pop(game_id, None)
        self._unwritten[game_id] = saved
        self._folder.commit(("game", game_id), task)

    def _store(self, saved: SavedGame, announce: bool) -> None:
        """A game is always written to its new place before it leaves the old one."""
        other = self._file_current()
        if self._is_filed(saved.id):
            return
        if other and other.id != saved.id and not self._is_filed(other.id):
            self._folder.write(self._aside / f"{other.id}.json", other.data)
            if announce:
                self._folder.notices.append(GameSetAside())
        self._folder.write(self._current, saved.data)
        self._last = saved
        self._remove_aside(saved.id)
        self._file_current()

    def _remove(self, game_id: str) -> None:
        self._remove_aside(game_id)
        current = self._file_current()
        if current and current.id == game_id:
            self._current.unlink()

    def _remove_aside(self, game_id: str) -> None:
        if self._read_aside(game_id):
            (self._aside / f"{game_id}.json").unlink()

    def _file_current(self) -> SavedGame | None:
        """Files the current game if it is finished. Returns it either way."""
        current = self._read_current()
        if current and current.finished and not self._is_filed(current.id):
            self._folder.write(self._filed / f"{current.id}.json", current.data)
        return current

    def _is_filed(self, game_id: str) -> bool:
        return os.access(f"{self._filed}/{game_id}.json", os.F_OK)

    def _parse(self, data: bytes) -> SavedGame:
        if not self._last or self._last.data != data:
            self._last = SavedGame.parse(data)
        return self._last

    def _read_current(self) -> SavedGame | None:
        return self._folder.load(self._current, self._parse)

    def _read_filed(self, name: str) -> SavedGame | None:
        return self._folder.load(self._filed / f"{name}.json", SavedGame.parse)

    def _read_aside(self, game_id: str) -> SavedGame | None:
        def parse(data: bytes) -> SavedGame:
            saved = SavedGame.parse(data)
            if saved.id != game_id:
                raise DocumentError("its name is not the id of its game")
            return saved

        return self._folder.load(self._aside / f"{game_id}.json", parse)


def _names_in(folder: Path) -> set[str]:
    try:
        files = os.listdir(folder)  # noqa: PTH208 - ten times as fast as paths
    except OSError:
        return set()
    # A name with a leading dot is the system's own, such as macOS leaves on a memory stick.
    return {name[: -len(".json")] for name in files if name.endswith(".json") and name[0] != "."}
