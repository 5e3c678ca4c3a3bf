"""Opening and copying SQLite databases, and telling a disk that refuses from a file that is damaged."""

import os
import sqlite3
from pathlib import Path
from urllib.parse import quote

FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)
_REFUSALS = [getattr(sqlite3, f"SQLITE_{name}") for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "READONLY")]
_PAGES_A_STEP = 500  # another window can save between two steps of a copy


def code_of(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_refusal(error: Exception) -> bool:
    """Whether the cause lies outside the file. After any other failure the file may be damaged."""
    return isinstance(error, OSError) or code_of(error) in _REFUSALS


def in_memory() -> sqlite3.Connection:
    return connect(Path("/"), "mode=memory")


def connect(path: Path, options: str = "", seconds: float = 0) -> sqlite3.Connection:
    """Open a database with the `options` of SQLite's URIs. SQLite refuses a network path from `Path.as_uri`."""
    path = path.absolute()  # on Windows this may add the drive
    name = quote(os.fsencode("/" * path.drive.endswith(":") + path.as_posix()), safe="/:")
    connection = sqlite3.connect(f"file://{name}?{options}", seconds, isolation_level=None, uri=True)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> sqlite3.Connection:
    def stop_if_busy(status: int, *_pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # `backup` would wait for ever
            raise TimeoutError("database is locked")

    source.backup(target, pages=_PAGES_A_STEP, progress=stop_if_busy)
    return target
