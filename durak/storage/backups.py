"""Checked copies of the database, and putting one in the database's place."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from durak.storage import schema
from durak.storage.connections import FAILURES, connect, copy, in_memory, is_refusal

KEPT = 3


class Restored(NamedTuple):
    """A notice: the damaged database now lies at `damaged`, and a backup of this time has taken its place."""

    damaged: Path | None  # None if it was missing or empty
    backup_time: float | None  # None if there was no sound backup


def load(path: Path) -> sqlite3.Connection:
    """Copy a file into memory, in this release's format, whoever holds it. Raise if it is not sound."""
    with closing(connect(path, "mode=ro&immutable=1")) as file:
        return schema.migrate(schema.check(copy(file, in_memory())))


def write_copy(source: sqlite3.Connection, path: Path, set_aside_as: str = "replaced") -> Path | None:
    """Write a checked copy, whole or not at all. A file that is in the way is renamed; return its new path."""
    draft, aside = path.with_name(".draft"), None
    path.parent.mkdir(exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft, "nolock=1")) as target:
            target.execute("PRAGMA journal_mode = OFF")
            schema.check(copy(source, target))
        if path.exists() and path.stat().st_size:
            aside = path.rename(free_name(path.parent, set_aside_as + "-{}.sqlite3"))
        Path(f"{path}-journal").unlink(missing_ok=True)  # it must not be rolled back into the copy
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return aside


def free_name(folder: Path, pattern: str) -> Path:
    return next(path for number in count(1) if not (path := folder / pattern.format(number)).exists())


def newest_first(database: Path) -> list[Path]:
    """List the backups by their numbers, which a wrong clock cannot upset."""
    return sorted(database.parent.glob(f"backups/{'[0-9]' * 6}.sqlite3"), reverse=True)


def add(source: sqlite3.Connection, database: Path) -> None:
    """Make a backup, unless the latest is up to date, and delete the oldest. It bears the database's time."""
    earlier, written = newest_first(database), database.stat().st_mtime_ns
    if not earlier or earlier[0].stat().st_mtime_ns != written:
        backup = database.parent / "backups" / f"{int(earlier[0].stem) + 1 if earlier else 1:06}.sqlite3"
        write_copy(source, backup)
        for old in earlier[KEPT - 1 :]:
            old.unlink()
        with suppress(OSError):  # some network folders refuse it
            os.utime(backup, ns=(written, written))


def load_latest(database: Path) -> tuple[sqlite3.Connection, float | None]:
    """Return the latest sound backup, in memory, and its time; or else an empty database."""
    for backup in newest_first(database):
        try:
            return load(backup), backup.stat().st_mtime
        except FAILURES as error:
            if is_refusal(error):
                raise
    return schema.migrate(in_memory()), None
