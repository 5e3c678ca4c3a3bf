"""The one database in the user's folder. While the disk refuses it, play goes on in a copy in memory."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from durak.storage import backups, locks, schema

FILE_NAME = "durak.sqlite3"
BUSY_SECONDS = 2  # for which another process may hold the database
RETRY_BUSY_SECONDS = 0.01  # a retry must not hold up a frame

Answer = TypeVar("Answer")
Change = Callable[[], object]
_FAILURES = (sqlite3.Error, OSError, msgspec.DecodeError)


def user_folder() -> Path:
    usual = platformdirs.user_data_dir("Durak", appauthor=False, roaming=True)
    return Path(os.environ.get("DURAK_HOME") or usual).absolute()


class Database:
    """`failure` is why the file cannot be used now, and `notices` are what the player has yet to be told."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, Path(os.path.realpath(folder / FILE_NAME))
        self.failure: Exception | None = None
        self.notices: list[object] = []
        self._unsaved: dict[Hashable, Change] = {}
        self._writing = self._restored = False
        self._damage_mark = folder / "damage-found"
        # Where the folder has no locks, this computer's processes take turns by a lock of their own.
        lockless = locks.can_lock(folder / "locks") is False
        self._turns = locks.lock_file(folder, "database", BUSY_SECONDS) if lockless else None
        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        self._open_file(BUSY_SECONDS)
        if self.failure:
            self._move_to_memory()

    @property
    def unsaved(self) -> bool:
        return bool(self._unsaved)

    def read(self, sql: str, *values: object) -> list[Any]:
        return self._recovering(lambda: self._connection.execute(sql, values).fetchall())

    def read_json(self, shape: type[Answer], sql: str, *values: object) -> list[Answer]:
        """Decode the first column of each row. A value that does not fit counts as damage."""
        return self._recovering(lambda: [msgspec.json.decode(row[0], type=shape) for row in self.read(sql, *values)])

    def execute(self, sql: str, *values: object) -> None:
        self.write(lambda: self._connection.execute(sql, values))

    def write(self, change: Change, key: Hashable = None, *, now_or_never: bool = False) -> bool:
        """Run `change` as one transaction, or as part of the present one. Return whether it is on the disk.

        If the disk refuses, it is run in memory and again by `retry`, so it must change nothing but the database.
        It then replaces any waiting change with the same `key`. With `now_or_never` it is dropped instead.
        """
        if self._writing:
            change()
            return True
        if now_or_never:
            self.retry()
        self._recovering(lambda: None if self.failure and now_or_never else self._transact(change))
        if self.failure and not now_or_never:
            self._unsaved.pop(key, None)
            self._unsaved[key or object()] = change
        return not self.failure

    def retry(self) -> None:
        """If the file has failed, try to open it again and to write all that waits."""
        if self.failure:
            self._open_file(RETRY_BUSY_SECONDS)

    def copy_to(self, folder: Path) -> None:
        """Write all the data, saved or not, as the database of another folder."""
        with self._turn():
            backups.write_copy(self._connection, folder / FILE_NAME)

    def back_up(self) -> None:
        """Add a backup, unless the latest is up to date. Damage that this finds is mended at the next start."""
        if self.failure or not (lock := locks.claim(self.folder, "backup")):
            return
        with closing(lock), suppress(*_FAILURES), self._turn():
            latest = backups.newest_first(self.path)[:1]
            try:
                if not latest or latest[0].stat().st_mtime_ns != self.path.stat().st_mtime_ns:
                    backups.add(self._connection, self.path)
            except sqlite3.DatabaseError as error:
                if backups.is_damage(error):
                    self._damage_mark.touch()

    def close(self) -> None:
        self._connection.close()

    def _transact(self, *changes: Change) -> None:
        self._writing = True
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for change in changes:
                    change()
        finally:
            self._writing = False

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._turns or self._turns.in_transaction:
            yield
            return
        locks.take(self._turns)
        try:
            yield
        finally:
            self._turns.commit()

    def _recovering(self, action: Callable[[], Answer]) -> Answer:
        """Run an action. If the file fails, run it again on the restored file, or else in memory."""
        while not (self._writing or self.failure):
            try:
                with self._turn():
                    return action()
            except _FAILURES as error:
                self.failure = error
                if backups.is_damage(error) and not self._restored:
                    self._open_file(BUSY_SECONDS, damaged=True)
                if self.failure:
                    self._move_to_memory()
        return action()

    def _open_file(self, seconds: float, *, damaged: bool = False) -> None:
        """Connect to the file and write what waits. If that fails, the present connection stays."""
        before = self._connection
        try:
            with self._turn():
                lost = not (self.path.exists() and self.path.stat().st_size) and backups.newest_first(self.path)
                if not self._restored and (damaged or lost or self._damage_mark.exists()):
                    if not self._unsaved:
                        before.close()  # Windows cannot rename an open file
                    self.notices.append(backups.restore(self.path))
                    self._restored = True
                    self._damage_mark.unlink(missing_ok=True)
                self.folder.mkdir(parents=True, exist_ok=True)
                self._connection = backups.connect(self.path, "nolock=1" * bool(self._turns), seconds)
                schema.version_of(self._connection)  # a newer file is left before anything is set
                self._connection.executescript("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = NORMAL")
                schema.migrate(self._connection)
                if self._unsaved:
                    self._transact(*self._unsaved.values())
        except _FAILURES as error:
            if self._connection is not before:
                self._connection.close()
            self._connection, self.failure = before, error
            if backups.is_damage(error) and not (damaged or self._restored):
                self._open_file(seconds, damaged=True)
        else:
            before.close()
            self._connection.execute(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")
            self.failure, self._unsaved = None, {}

    def _move_to_memory(self) -> None:
        """Go on with a copy of the file if it can be read, else of the latest backup, else with an empty database."""
        self._connection.close()
        assert self.failure
        sources = [self.path] * (not backups.is_damage(self.failure)) + backups.newest_first(self.path)
        for source in [] if isinstance(self.failure, schema.NewerFormatError) else sources:
            self._connection = sqlite3.connect(":memory:", isolation_level=None)
            with suppress(*_FAILURES), self._turn():
                with closing(backups.connect(source, "mode=rw" + "&nolock=1" * bool(self._turns))) as file:
                    backups.copy(file, self._connection)
                return schema.migrate(self._connection)
        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        return schema.migrate(self._connection)
