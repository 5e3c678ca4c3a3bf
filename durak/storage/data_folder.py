"""The user's folder, and the ways of reading and writing there that lose nothing."""

import errno
import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import platformdirs
from msgspec import Struct

from durak.storage.documents import MOST_BYTES, DocumentError, NewerFormatError, read_limited

LOCK_SECONDS = 1

Content = TypeVar("Content")


class FileQuarantined(Struct, frozen=True):
    """A file that could not be used. `now` is where it lies; that is `path` still if it could not be moved."""

    path: Path
    now: Path
    cause: str
    newer: bool


class WriteFailed(Struct, frozen=True):
    """The disk refused a write, which will be tried again."""

    cause: str


class GameSetAside(Struct, frozen=True):
    """An unfinished game has made way for another."""


class SaveConflict(Struct, frozen=True):
    """The game being played has gone on, or ended, in another window. What was just done here does not count."""

    game_id: str


Notice = FileQuarantined | WriteFailed | GameSetAside | SaveConflict


class DataFolder:
    """The folder of the player's files: atomic writes under a lock, retried if the disk fails."""

    def __init__(self, path: Path | None = None) -> None:
        usual = platformdirs.user_data_dir("Durak", appauthor=False, roaming=True)
        self.path = (path or Path(os.environ.get("DURAK_HOME") or usual)).absolute()
        self.notices: list[Notice] = []
        self.failing = False
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._unmoved: set[Path] = set()

    def load(self, path: Path, parse: Callable[[bytes], Content], limit: int = MOST_BYTES) -> Content | None:
        """None if the file is missing, or if `parse` refuses it; then it is kept aside, and the player is told."""
        told = path in self._unmoved
        self._unmoved.discard(path)
        try:
            return parse(read_limited(path, limit))
        except DocumentError as error:
            fault = error
        now = path
        if not os.path.lexists(path):
            return None
        with suppress(OSError), self.locked():
            if not os.path.lexists(path):
                return None
            with suppress(DocumentError):  # another window may have put a good one there meanwhile
                return parse(read_limited(path, limit))
            names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
            now = path.rename(next(name for name in names if not os.path.lexists(name)))
        if now == path:
            self._unmoved.add(path)
        if not told or now != path:
            self.notices.append(FileQuarantined(path, now, str(fault), isinstance(fault, NewerFormatError)))
        return None

    def commit(self, key: Hashable, task: Callable[[], object]) -> None:
        """Runs a task that writes. If the disk fails, it waits for the next `flush`, or for a task of the same key."""
        self._waiting.pop(key, None)
        self._waiting[key] = task
        self.flush()

    def flush(self) -> None:
        if not self._waiting:
            return
        with self.reporting(), self.locked():
            for key, task in list(self._waiting.items()):
                with self.reporting():
                    task()
                    del self._waiting[key]
        self.failing = bool(self._waiting)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Shuts other windows out meanwhile."""
        from filelock import FileLock  # slow to import, and not needed for the first frame

        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".lock", timeout=LOCK_SECONDS, is_singleton=True):
            yield

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A failing disk ends the block, with one notice for a whole run of failures."""
        try:
            yield
        except OSError as error:
            if not self.failing:
                self.notices.append(WriteFailed(error.strerror or str(error)))
            self.failing = True

    def write(self, path: Path, data: bytes) -> None:
        """Atomic: a kill at any moment leaves the old file or the new. Call it while `locked`, as a task is."""
        if path in self._unmoved:
            raise FileExistsError(errno.EEXIST, f"{path.name} could not be moved aside")
        path.parent.mkdir(exist_ok=True)
        draft = self.path / ".draft"
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
