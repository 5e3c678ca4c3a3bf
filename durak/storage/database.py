"""The one database in the user's folder. While the disk refuses it, play goes on in a copy in memory."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from durak.storage import backups, locks, schema
from durak.storage.connections import FAILURES, connect, copy, in_memory, is_refusal
from durak.storage.values import Shape

FILE_NAME = "durak.sqlite3"
BUSY_SECONDS = 0.5  # for which another process may hold the database
# With a rollback journal, unlike a write-ahead log, read-only, full and network folders can be read.
_PRAGMAS = "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"


def user_folder() -> Path:
    usual = platformdirs.user_data_dir("Durak", appauthor=False, roaming=True)
    return Path(os.environ.get("DURAK_HOME") or usual).absolute()


class Database:
    """The open database. `failure` is why its file cannot be used now; `notices` are still to be shown."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, Path(os.path.realpath(folder / FILE_NAME))
        self.failure: Exception | None = None
        self.notices: list[object] = []
        self.partial = False  # whether the copy in memory lacks what the file holds
        self._unsaved: dict[Hashable, Callable[[], object]] = {}
        self._writing = self._has_opened = self._lockless = False
        self._damage_mark = folder / "damage-found"
        self._connection = in_memory()
        self._open(BUSY_SECONDS)
        if self.failure:
            self._recover(self.failure)

    @property
    def unsaved(self) -> bool:
        return bool(self._unsaved)

    def read(self, sql: str, *values: object) -> list[Any]:
        return self._attempt(lambda: self._connection.execute(sql, values).fetchall())

    def execute(self, sql: str, *values: object, key: Hashable = None) -> None:
        self.write(lambda: self.read(sql, *values), key)

    def write(self, change: Callable[[], object], key: Hashable = None, *, now_or_never: bool = False) -> bool:
        """Run `change` as one transaction, or as part of the present one. Return whether it is on the disk.

        If the disk refuses, it is run in memory and again by `retry`, so it must change nothing but the database.
        It then replaces any waiting change with the same `key`. With `now_or_never` it is dropped instead.
        """
        if self._writing:
            change()
            return True
        if now_or_never:
            self.retry(BUSY_SECONDS)
        self._attempt(lambda: None if self.failure and now_or_never else self._transact(change))
        if self.failure and not now_or_never:
            self._unsaved.pop(key, None)
            self._unsaved[key or object()] = change
        return not self.failure

    def retry(self, seconds: float = 0) -> None:
        """If the file has failed, open it again and write all that waits. Another process may hold it for `seconds`."""
        if self.failure:
            self._open(seconds)

    def copy_to(self, folder: Path) -> Path:
        """Write all the data, saved or not, into a new folder inside this one, and return the new folder."""
        path = backups.free_name(folder, "Durak copy {}/" + FILE_NAME)
        with self._turn(BUSY_SECONDS):
            backups.write_copy(self._connection, path)
        return path.parent

    def take_back(self, path: Path) -> Path | None:
        """Put a copy in the database's place, dropping whatever is unsaved. Return where the old file now lies."""
        with closing(backups.load(path)) as taken, closing(locks.take(self.folder, "backup", BUSY_SECONDS)):
            self._move_to_memory(InterruptedError())
            aside = backups.write_copy(taken, self.path)
        self._unsaved = {}
        self._open(BUSY_SECONDS)
        return aside

    def back_up(self) -> None:
        """Add a backup, from any thread. Damage that this finds is mended at the next start."""
        if self._has_opened and not self.unsaved:
            with suppress(*FAILURES), closing(locks.take(self.folder, "backup")), self._turn(BUSY_SECONDS):
                try:
                    with closing(self._connect("rw", BUSY_SECONDS)) as file:
                        backups.add(file, self.path)
                except FAILURES as error:
                    if not is_refusal(error):
                        self._damage_mark.touch()

    def close(self) -> None:
        self._connection.close()

    def _connect(self, mode: str, seconds: float) -> sqlite3.Connection:
        return connect(self.path, f"mode={mode}&nolock={int(self._lockless)}", seconds)

    def _turn(self, seconds: float) -> AbstractContextManager[object]:
        """Hold a lock in the temporary folder, if the user's folder has no locks, so that processes take turns."""
        return closing(locks.take(self.folder, "database", seconds)) if self._lockless else nullcontext()

    def _transact(self, *changes: Callable[[], object]) -> None:
        self._writing = True
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                schema.version_of(self._connection)  # a later release may have opened the file meanwhile
                for change in changes:
                    change()
        finally:
            self._writing = False

    def _attempt(self, action: Callable[[], Shape]) -> Shape:
        """Run an action on the file. If that fails, run it on the mended file, or else in memory."""
        for recover in (self._recover, self._move_to_memory):
            if not (self._writing or self.failure):
                try:
                    with self._turn(BUSY_SECONDS):
                        return action()
                except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
                    raise  # the game's own mistakes
                except FAILURES as error:
                    recover(error)
        return action()

    def _recover(self, failure: Exception) -> None:
        self._move_to_memory(failure)
        if not is_refusal(failure):
            self._open(BUSY_SECONDS)

    def _move_to_memory(self, failure: Exception) -> None:
        """Go on with a copy of the file if it is sound, else of the latest backup, else with an empty database."""
        self.failure, last = failure, self._connection
        with closing(last), suppress(*FAILURES):
            if self._has_opened and is_refusal(failure):  # an open file can be read even if its folder has gone
                last.execute("PRAGMA busy_timeout = 0")
                self._connection = schema.migrate(copy(last, in_memory()))
                return
        try:
            self._connection = backups.load(self.path)
        except FAILURES:
            self._connection, self.partial = schema.migrate(in_memory()), True
            with suppress(*FAILURES):
                self._connection = backups.load_latest(self.path)[0]

    def _open(self, seconds: float) -> None:
        """Connect to the file and write what waits. If that fails, the copy in memory stays in use."""
        memory = self._connection
        try:
            if not self._has_opened:  # later, a missing folder is a disk that may come back
                self.folder.mkdir(parents=True, exist_ok=True)
            self._lockless = locks.can_lock(self.folder / "locks") is False
            with self._turn(seconds):
                if self._may_be_damaged():
                    self._restore_if_damaged(seconds)
                self._connection = self._connect("rw" if self._has_opened else "rwc", seconds)
                if 0 < schema.version_of(self._connection) < len(schema.MIGRATIONS):
                    with closing(locks.take(self.folder, "backup", seconds)):
                        backups.add(self._connection, self.path)
                self._connection.executescript(_PRAGMAS)
                schema.migrate(self._connection)
                if self._unsaved:
                    self._transact(*self._unsaved.values())
            self._connection.execute(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS:.0f}")
            self.failure, self._unsaved, self._has_opened, self.partial = None, {}, True, False
        except Exception as error:  # whatever a waiting change raises, the copy in memory must not be lost
            self.failure, self._connection, memory = error, memory, self._connection
        if memory is not self._connection:
            memory.close()

    def _may_be_damaged(self) -> bool:
        if not self.path.exists() or not self.path.stat().st_size:
            return bool(backups.newest_first(self.path)) or (self._has_opened and self.path.exists())
        return self._damage_mark.exists() or bool(self.failure and not is_refusal(self.failure))

    def _restore_if_damaged(self, seconds: float) -> None:
        with closing(locks.take(self.folder, "backup", seconds)):
            try:
                with closing(self._connect("rwc", seconds)) as file:
                    schema.check(file)
            except FAILURES as error:
                if is_refusal(error):
                    raise
                backup, time = backups.load_latest(self.path)
                self.notices.append(backups.Restored(backups.write_copy(backup, self.path, "damaged"), time))
            self._damage_mark.unlink(missing_ok=True)


class PlayerRows:
    """One player's rows of a table. The first parameter of each statement is the player."""

    def __init__(self, database: Database, player: str) -> None:
        self._database, self._player = database, player

    def _read(self, sql: str, *values: object) -> list[Any]:
        return self._database.read(sql, self._player, *values)

    def _decode(self, shape: type[Shape], sql: str, *values: object) -> Iterator[Shape]:
        """Yield the rows that fit `shape`. The query must select `json(column)`, so that SQLite finds any damage."""
        for (text,) in self._read(sql, *values):
            with suppress(msgspec.DecodeError):
                yield msgspec.json.decode(text, type=shape)

    def _number(self, sql: str, *values: object) -> int:
        return self._read(sql, *values)[0][0] or 0

    def _execute(self, sql: str, *values: object, key: Hashable = None) -> None:
        self._database.execute(sql, self._player, *values, key=key)
