"""The game in progress, the unfinished games set aside, and the finished ones."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from durak.engine import Game
from durak.storage.details import Details, details_of
from durak.storage.documents import DocumentError, read_limited
from durak.storage.home import Home, SetAside
from durak.storage.records import Record, parse_record


@dataclass(frozen=True)
class Saved:
    """A record that has been played through and found whole."""

    data: bytes
    record: Record
    details: Details
    game: Game

    @staticmethod
    def parse(data: bytes) -> "Saved":
        record = parse_record(data)
        return Saved(data, record, details_of(record), record.game())

    @staticmethod
    def read(path: Path) -> "Saved":
        return Saved.parse(read_limited(path))

    @property
    def finished(self) -> bool:
        return self.game.result is not None or self.details.abandoned

    @property
    def id(self) -> str:
        return self.details.id or _digest(self.data)


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()


class Saves:
    """A save names the state that it follows. Anything else found in its place is another game, and is set aside."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._current = home.folder / "current-game.json"
        self._aside = home.folder / "set-aside"
        self.finished_folder = home.folder / "games"

    def save(self, saved: Saved, follows: bytes | None) -> bool:
        with self._home.reporting(), self._home.locked():
            self._vacate(follows)
            self._home.write(self._current, saved.data)
            if follows:
                self._aside_path(follows).unlink(missing_ok=True)
            if saved.finished:
                self._file_away(saved)
            return True
        return False

    def unfinished(self) -> list[Saved]:
        """The current game first, then the others, latest first."""
        current = self._load(self._current)
        if current and current.finished:
            with self._home.reporting():
                self._file_away(current)  # a kill may have come between the save and the filing
        aside = [saved for path in self._aside.glob("*.json") if (saved := self._load(path))]
        aside.sort(key=lambda saved: -saved.details.played)
        distinct = {saved.data: saved for saved in (current, *aside) if saved and not saved.finished}
        return list(distinct.values())

    def delete(self, saved: Saved) -> None:
        with self._home.reporting(), self._home.locked():
            self._aside_path(saved.data).unlink(missing_ok=True)
            if self._holds(saved.data):
                self._current.unlink()

    def abandon(self, saved: Saved, ended: Saved) -> None:
        with self._home.reporting():
            self._file_away(ended)
            self.delete(saved)

    def finished(self, game_id: str) -> Saved | None:
        return self._load(self.finished_folder / f"{game_id}.json")

    def export(self, saved: Saved) -> Path | None:
        path = self._home.folder / "exported" / f"durak-{saved.id}.json"
        with self._home.reporting(), self._home.locked():
            self._home.write(path, saved.data)
            return path
        return None

    def _holds(self, data: bytes | None) -> bool:
        try:
            return read_limited(self._current) == data
        except DocumentError:
            return False

    def _vacate(self, follows: bytes | None) -> None:
        if self._holds(follows) or not self._current.exists():
            return
        try:
            other = Saved.read(self._current)
        except DocumentError as error:
            self._home.keep_aside(self._current, error)
            return
        if other.finished:
            self._file_away(other)
        else:
            self._home.write(self._aside_path(other.data), other.data)
            if follows is None:
                self._home.notices.append(SetAside())

    def _file_away(self, saved: Saved) -> None:
        """A game's first ending stands, should two windows play it out."""
        path = self.finished_folder / f"{saved.id}.json"
        if not path.exists():
            with self._home.locked():
                if not path.exists():
                    self._home.write(path, saved.data)

    def _aside_path(self, data: bytes) -> Path:
        return self._aside / f"{_digest(data)}.json"

    def _load(self, path: Path) -> Saved | None:
        with self._home.reporting():
            try:
                return Saved.read(path)
            except DocumentError as error:
                if path.exists() and not isinstance(error.__cause__, FileNotFoundError):
                    self._home.keep_aside(path, error)
        return None
