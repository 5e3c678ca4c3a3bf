"""The user's folder, and the ways of reading and writing there that lose nothing."""

import errno
import os
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import platformdirs
from msgspec import Struct

from durak.storage.documents import MOST_BYTES, DocumentError, NewerFormatError, UnreadableError, read_bytes

LOCK_SECONDS = 1
HOLD_SECONDS = 2.0  # for which another program, such as a virus scanner, may hold a file
RETRY_SECONDS = 0.01

Content = TypeVar("Content")


class FileQuarantined(Struct, frozen=True):
    """A damaged file. `now` is where it lies; that is `path` still if it could not be moved."""

    path: Path
    now: Path
    cause: str


class FileLeft(Struct, frozen=True):
    """A file that is newer than this release, or that the system will not read. It stays, and is not written over."""

    path: Path
    cause: str
    newer: bool


class BadValues(Struct, frozen=True):
    """A file was read without these values, each given as its place and what stood there."""

    path: Path
    values: tuple[str, ...]


class WriteFailed(Struct, frozen=True):
    """A folder refused a write, which will be tried again."""

    folder: Path
    cause: str


class GameSetAside(Struct, frozen=True):
    """An unfinished game has made way for another."""


class SaveConflict(Struct, frozen=True):
    """The game being played has gone on, or ended, in another window. What was just done here does not count."""

    game_id: str


FileNotice = FileQuarantined | FileLeft | BadValues
Notice = FileNotice | WriteFailed | GameSetAside | SaveConflict


class FileLeftError(OSError):
    """A write was not tried, because the file there could not be used. The player has been told of that."""


class DataFolder:
    """The folder of the player's files: atomic writes under a lock, retried if the disk fails."""

    def __init__(self, path: Path | None = None) -> None:
        usual = platformdirs.user_data_dir("Durak", appauthor=False, roaming=True)
        self.path = (path or Path(os.environ.get("DURAK_HOME") or usual)).absolute()
        self.notices: list[Notice] = []
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._flushing = False
        self._failing: set[Path] = set()  # the folders of which the player has been told
        self._left: set[Path] = set()  # the files that must not be written over
        self._bad_values: dict[Path, tuple[str, ...]] = {}
        self._denied: dict[tuple[str, Path], Path] = {}  # by action and folder, the file that was waited for in vain

    def load(self, path: Path, parse: Callable[[bytes], Content], limit: int = MOST_BYTES) -> Content | None:
        """None if the file is missing or cannot be used. The player is told of that, and a damaged one is renamed."""
        told = path in self._left
        self._left.discard(path)
        try:
            return self._read(path, parse, limit)
        except DocumentError as error:
            fault = error
        if fault.is_damage:
            with suppress(OSError), self.locked():
                try:
                    return self._read(path, parse, limit)  # another window may have put a good one there meanwhile
                except DocumentError as error:
                    fault = error
                if fault.is_damage:
                    self.notices.append(FileQuarantined(path, self._quarantine(path), str(fault)))
                    return None
        self._left.add(path)
        if not told:
            cause, newer = str(fault), isinstance(fault, NewerFormatError)
            self.notices.append(FileQuarantined(path, path, cause) if fault.is_damage else FileLeft(path, cause, newer))
        return None

    def names_in(self, folder: Path) -> set[str]:
        """Of the JSON files there, without the suffix."""
        try:
            files = os.listdir(folder)  # noqa: PTH208 - ten times as fast as paths
        except OSError as error:
            if folder not in self._left and folder != self.path and os.path.lexists(folder):
                self._left.add(folder)
                self.notices.append(FileLeft(folder, str(UnreadableError.of(error)), newer=False))
            return set()
        self._left.discard(folder)
        # A name with a leading dot is the system's own, such as macOS leaves on a memory stick.
        return {name[: -len(".json")] for name in files if name.endswith(".json") and name[0] != "."}

    def report_bad_values(self, path: Path, values: Sequence[str]) -> None:
        """Call it after each `load` that may leave values out. The next `write` keeps a copy of the file as it is."""
        if values and tuple(values) != self._bad_values.get(path):
            self.notices.append(BadValues(path, tuple(values)))
        self._bad_values[path] = tuple(values)

    def commit(self, key: Hashable, task: Callable[[], object]) -> None:
        """Runs a task that writes. If the disk fails, it waits for the next `flush`, or for a task of the same key.

        So a task may run long after another window has written: it must `load` the file, and build on what it finds.
        """
        self._waiting.pop(key, None)
        self._waiting[key] = task
        self.flush()

    def flush(self) -> None:
        if self._flushing or not self._waiting:
            return
        failed: set[Path] = set()
        tried: set[Hashable] = set()
        self._flushing = True
        try:
            with self._reporting(failed), self.locked():
                while keys := [key for key in self._waiting if key not in tried]:  # a task may commit another
                    tried.add(keys[0])
                    with self._reporting(failed):
                        self._waiting[keys[0]]()
                        del self._waiting[keys[0]]
                self._failing = failed
        finally:
            self._flushing = False

    def write_once(self, path: Path, data: bytes) -> bool:
        """For a button: it is not tried again, and every failure is told."""
        try:
            with self.locked():
                self.write(path, data)
        except OSError as error:
            self.notices.append(self._failure(error))
            return False
        return True

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Shuts other windows out meanwhile."""
        from filelock import FileLock  # slow to import, and not needed for the first frame

        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".lock", timeout=LOCK_SECONDS, is_singleton=True):
            yield

    def write(self, path: Path, data: bytes) -> None:
        """Atomic: a kill at any moment leaves the old file or the new. Call it while `locked`, as a task is."""
        if path in self._left:
            raise FileLeftError(errno.EEXIST, f"{path.name} is in the way")
        file = _behind_link(path)
        draft = file.with_name(".draft" if file == path else f".{file.name}.draft")  # a rename stays on one disk
        with self._changing(file):
            if not os.path.lexists(path.parent):
                path.parent.mkdir()
            if self._bad_values.get(path) and file.exists():
                self._replace(_kept_name(file), file.read_bytes(), draft)
                self._bad_values[path] = ()
            self._replace(file, data, draft)

    def remove(self, path: Path) -> None:
        """Call it while `locked`."""
        file = _behind_link(path)
        with self._changing(file):
            self._patiently("remove", file, lambda: file.unlink(missing_ok=True))

    def _read(self, path: Path, parse: Callable[[bytes], Content], limit: int) -> Content | None:
        if not os.path.exists(path):  # noqa: PTH110 - a path's own method raises in a folder that is shut
            return None
        if path.is_dir():
            raise DocumentError("it is a folder")
        try:
            data = self._patiently("read", path, lambda: read_bytes(path, limit))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise UnreadableError.of(error) from None
        return parse(data)

    def _quarantine(self, path: Path) -> Path:
        file = _behind_link(path)
        return self._patiently("rename", file, lambda: file.rename(_kept_name(file)))

    def _replace(self, file: Path, data: bytes, draft: Path) -> None:
        with self._patiently("create", draft, lambda: draft.open("wb")) as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        self._patiently("replace", file, lambda: draft.replace(file))

    def _patiently(self, action: str, path: Path, call: Callable[[], Content]) -> Content:
        """Windows denies access to a file while another program holds it, just as it does for good.

        After one wait in vain, the action is not waited for again in that folder until that file has given way.
        """
        key = action, path.parent
        deadline = time.monotonic() + (0 if key in self._denied else HOLD_SECONDS)
        while True:
            try:
                answer = call()
            except PermissionError:
                if time.monotonic() >= deadline:
                    self._denied.setdefault(key, path)
                    raise
                time.sleep(RETRY_SECONDS)
            else:
                if self._denied.get(key) == path:
                    del self._denied[key]
                return answer

    @contextmanager
    def _changing(self, file: Path) -> Iterator[None]:
        """Has an error name the file, which that of a full disk does not."""
        try:
            yield
        except OSError as error:
            raise _ChangeError(error.errno, error.strerror or str(error), file) from error

    def _failure(self, error: OSError) -> WriteFailed:
        folder = error.filename.parent if isinstance(error, _ChangeError) else self.path
        return WriteFailed(folder, error.strerror or str(error))

    @contextmanager
    def _reporting(self, failed: set[Path]) -> Iterator[None]:
        """A failing disk ends the block, with one notice for a folder's whole run of failures."""
        try:
            yield
        except FileLeftError:
            pass
        except OSError as error:
            notice = self._failure(error)
            failed.add(notice.folder)
            if notice.folder not in self._failing:
                self._failing.add(notice.folder)
                self.notices.append(notice)


class _ChangeError(OSError):
    """Its `filename` is the path that could not be written or removed."""


def _behind_link(path: Path) -> Path:
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 - as for `exists` above


def _kept_name(file: Path) -> Path:
    names = (file.with_name(f"{file.name}.kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
