"""Locks between processes. Each is an empty database in an exclusive transaction, so a kill releases it."""

import os
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

_REFUSED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR)


def lock_file(folder: Path, name: str, seconds: float = 0) -> sqlite3.Connection:
    """Open a lock of this folder without taking it. It lies on this computer if the folder cannot hold locks."""
    place = folder / "locks"
    if can_lock(place) is not True:
        from tempfile import gettempdir  # slow to import, and seldom needed

        place = Path(gettempdir()) / f"durak-{zlib.crc32(os.fsencode(folder.resolve())):x}"
        if can_lock(place) is not True:
            return sqlite3.connect(":memory:", isolation_level=None)
    return sqlite3.connect(place / name, seconds, isolation_level=None)


def take(lock: sqlite3.Connection) -> None:
    lock.execute("PRAGMA journal_mode = OFF")  # a full disk has no room for one
    lock.execute("BEGIN EXCLUSIVE")


def claim(folder: Path, name: str, seconds: float = 0) -> sqlite3.Connection | None:
    """Take a lock, or return None if another process holds it. Closing the connection releases it."""
    lock = lock_file(folder, name, seconds)
    try:
        take(lock)
    except sqlite3.OperationalError:
        lock.close()
        return None
    return lock


def can_lock(place: Path) -> bool | None:
    """Try to lock a new file, since SQLite reports a disk without locks as busy. None: no file can be made here."""
    probe = place / os.urandom(6).hex()
    try:
        place.mkdir(parents=True, exist_ok=True)
        probe.touch()
    except OSError:
        return None
    try:
        with closing(sqlite3.connect(probe, 0, isolation_level=None)) as lock:
            take(lock)
    except sqlite3.OperationalError as error:
        return False if error.sqlite_errorcode & 0xFF in _REFUSED else None
    finally:
        probe.unlink()
    return True
