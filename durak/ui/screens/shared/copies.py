"""Telling a copy of the database from a game's record."""

import os
from pathlib import Path


def is_copy(path: Path) -> bool:
    """Whether a path is to be read as a copy of the database, or as the folder of one."""
    return path.suffix == ".sqlite3" or os.path.isdir(path)  # noqa: PTH112, since it never raises
