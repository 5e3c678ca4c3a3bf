"""Locks between processes. Each is an empty database in a transaction that never ends, so a kill releases it."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from durak.storage.connections import FAILURES, code_of, connect, in_memory


def take(folder: Path, name: str, seconds: float = 0) -> sqlite3.Connection:
    """Take one of this folder's locks, or raise if another process holds it. Closing the connection releases it."""
    for place in filter(can_lock, _places(folder)):
        lock = in_memory()
        try:
            lock = connect(place / name, seconds=seconds)
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; PRAGMA user_version = 0")
            return lock
        except sqlite3.Error as error:
            lock.close()
            if code_of(error) == sqlite3.SQLITE_BUSY:
                raise
    return in_memory()  # no disk has locks, and that must not stop the game


def claim(folder: Path, name: str, seconds: float = 0) -> sqlite3.Connection | None:
    """Like `take`, but return None if another process holds the lock."""
    with suppress(sqlite3.OperationalError):
        return take(folder, name, seconds)
    return None


def can_lock(place: Path) -> bool | None:
    """Return whether locks work in this folder, or None if it cannot be written."""
    try:
        place.mkdir(exist_ok=True)
        with closing(connect(place / "probe")) as probe:  # nobody locks it, so "busy" means a disk without locks
            return bool(probe.execute("PRAGMA user_version"))
    except FAILURES as error:
        return False if code_of(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM) else None


def _places(folder: Path) -> Iterator[Path]:
    yield folder / "locks"
    from tempfile import gettempdir  # slow to import, and seldom needed

    with suppress(OSError):
        yield Path(gettempdir()) / f"durak-{zlib.crc32(os.fsencode(folder.resolve())):x}"
