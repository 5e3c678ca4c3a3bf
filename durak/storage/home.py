"""The user's folder, and the ways of writing there that lose nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import platformdirs

from durak.storage.documents import NewerFormatError

LOCK_SECONDS = 2


@dataclass(frozen=True)
class KeptAside:
    """A file that could not be used. `now` is where it lies; that is `path` still if it could not be moved."""

    path: Path
    now: Path
    cause: str
    newer: bool


@dataclass(frozen=True)
class WriteFailed:
    cause: str


@dataclass(frozen=True)
class SetAside:
    """An unfinished game has made way for another."""


Notice = KeptAside | WriteFailed | SetAside


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        usual = platformdirs.user_data_dir("Durak", appauthor=False, roaming=True)
        self.folder = (folder or Path(os.environ.get("DURAK_HOME") or usual)).absolute()
        self.notices: list[Notice] = []
        self.failing = False

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Shuts other windows out meanwhile."""
        from filelock import FileLock  # slow to import, and not needed for the first frame

        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / ".lock", timeout=LOCK_SECONDS, is_singleton=True):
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
        """Atomic: a kill at any moment leaves the old file or the new. Call it while `locked`."""
        path.parent.mkdir(exist_ok=True)
        draft = self.folder / ".draft"
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        self.failing = False

    def keep_aside(self, path: Path, error: Exception) -> None:
        names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
        now = path
        try:
            now = path.rename(next(name for name in names if not name.exists()))
        finally:
            notice = KeptAside(path, now, str(error), isinstance(error, NewerFormatError))
            if now != path or not self.failing:
                self.notices.append(notice)
