"""Copies of the database, made by SQLite's backup interface, and putting the latest in the place of a damaged file."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from msgspec import DecodeError

KEPT = 3
PAGES_A_STEP = 500  # another window can save between two steps


class Restored(NamedTuple):
    """A notice: the damaged database now lies at `damaged`, and a backup of this time has taken its place."""

    damaged: Path | None  # None if it was missing
    backup_time: float | None  # None if there was no sound backup


def connect(path: Path, options: str = "", seconds: float = 0) -> sqlite3.Connection:
    """`options` are those of SQLite's URIs. Not `Path.as_uri`, whose form of a network path SQLite refuses."""
    name = quote(os.fsencode("/" * path.drive.endswith(":") + path.absolute().as_posix()), safe="/:")
    return sqlite3.connect(f"file://{name}?{options}", seconds, isolation_level=None, uri=True)


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    source.execute("SELECT count(*) FROM sqlite_master")  # raises where `backup` would wait for ever
    source.backup(target, pages=PAGES_A_STEP, sleep=0.01)


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """Write a checked copy, whole or not at all. Raises `DamageError` if the source is not sound."""
    draft = path.with_name(".draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft, "nolock=1")) as target:
            target.execute("PRAGMA journal_mode = OFF")
            copy(source, target)
            if (fault := target.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise DamageError(fault)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class DamageError(sqlite3.DatabaseError):
    """Damage that was found by a check, and not by SQLite as it read."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, (DamageError, DecodeError)) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def newest_first(database: Path) -> list[Path]:
    """List the backups by their numbers, which a wrong clock cannot upset."""
    return sorted(database.parent.glob(f"backups/{'[0-9]' * 6}.sqlite3"), reverse=True)


def add(source: sqlite3.Connection, database: Path) -> None:
    """Make a backup, with the time at which the database was last written, and delete the oldest."""
    earlier, written = newest_first(database), database.stat().st_mtime_ns
    backup = database.parent / "backups" / f"{int(earlier[0].stem) + 1 if earlier else 1:06}.sqlite3"
    write_copy(source, backup)
    os.utime(backup, ns=(written, written))
    for old in earlier[KEPT - 1 :]:
        old.unlink()


def restore(database: Path) -> Restored:
    """Rename the database, and put the latest sound backup in its place."""
    names = (database.with_name(f"damaged-{number}.sqlite3") for number in count(1))
    damaged = next(name for name in names if not name.exists()) if database.exists() else None
    if damaged:
        with suppress(FileNotFoundError):  # it must not be applied to the backup
            Path(f"{database}-journal").rename(f"{damaged}-journal")
        database.rename(damaged)
    for backup in newest_first(database):
        try:
            with closing(connect(backup, "immutable=1")) as source:
                write_copy(source, database)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
        else:
            return Restored(damaged, backup.stat().st_mtime)
    return Restored(damaged, None)
