"""Gives the mixer real files. It would read a Python object with the audio locked, and wait for Python meanwhile."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from durak.paths import packed_file

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory


@cache
def _temporary_folder() -> "TemporaryDirectory[str]":
    from tempfile import TemporaryDirectory  # not wanted for the first frame

    return TemporaryDirectory(prefix="durak-", ignore_cleanup_errors=True)


def temporary_file(name: str, content: bytes) -> Path:
    """Write a file that lasts until the program ends."""
    path = Path(_temporary_folder().name, name)
    path.write_bytes(content)
    return path


def read_recording(name: str) -> bytes:
    file = packed_file(name)
    return file.read_bytes() if isinstance(file, Path) else file.getvalue()


@cache  # a copy must not be written again while it is playing
def recording_path(name: str) -> Path:
    """Return the recording's own file, or a copy of one that is packed into the executable."""
    file = packed_file(name)
    return file if isinstance(file, Path) else temporary_file(Path(name).name, file.getvalue())
