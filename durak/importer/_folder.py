"""The files of an old folder: finding them, reading them, and moving them into a subfolder."""

import os
from collections.abc import Callable
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path
from typing import Literal, TypeVar

from msgspec import Struct

from durak.storage.documents import MOST_BYTES, DocumentError, printable, read_limited

SUBFOLDER = "before-2.0"
_DATA = (
    *("settings.json", "statistics.json", "ledger.json", "purchases.json", "friends.json"),
    *("puzzles.json", "reviews.json", "mistakes.json"),
    *("current-game.json", "games", "games.*.json", "set-aside", "set-aside.*.json"),
)
_LEFTOVERS = ("*.json.kept-*", ".lock", ".draft")  # damaged files that a release had renamed, and its scratch files

Content = TypeVar("Content")


class LeftOut(Struct, frozen=True):
    """A whole file or folder that could not be imported, or one value in a file."""

    kind: Literal["file", "value"]
    file: str  # its path inside the folder
    detail: str  # why the file was left out, or the value with its place


class OldFolder:
    """Reads an old folder without changing it, and lists in `left_out` whatever cannot be used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.left_out: list[LeftOut] = []

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def read(self, name: str, parse: Callable[[bytes], Content], limit: int = MOST_BYTES) -> Content | None:
        """Return None if the file is missing or cannot be used."""
        try:
            return parse(read_limited(self.path / name, limit)) if self.has(name) else None
        except DocumentError as error:
            self.leave_out(name, str(error))
            return None

    def leave_out(self, name: str, cause: str) -> None:
        self.left_out.append(LeftOut("file", printable(name), cause))

    def leave_out_value(self, name: str, value: str) -> None:
        self.left_out.append(LeftOut("value", name, value))

    def records_in(self, shelf: str) -> list[tuple[str, str]]:
        """List the path of each record in `games` or `set-aside`, with the id that its name stands for.

        A record that its folder refused lies beside it, as `games.ID.json`. It is the newer copy, and comes first.
        """
        beside = sorted(name for name in _names_in(self.path) if fnmatchcase(name, f"{shelf}.*.json"))
        try:
            inside = sorted(os.listdir(self.path / shelf)) if self.has(shelf) else []  # noqa: PTH208 - far faster
        except OSError as error:
            self.leave_out(shelf, f"cannot be read: {error.strerror}")
            inside = []
        # A name with a leading dot is the system's own, such as macOS leaves on a memory stick.
        inside = [name for name in inside if name.endswith(".json") and not name.startswith(".")]
        return [
            *((name, name.removeprefix(f"{shelf}.").removesuffix(".json")) for name in beside),
            *((f"{shelf}/{name}", name.removesuffix(".json")) for name in inside),
        ]


def _names_in(folder: Path, patterns: tuple[str, ...] = _DATA) -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []
    return [name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)]


def has_old_files(folder: Path) -> bool:
    return bool(_names_in(folder))


def free_subfolder(folder: Path) -> str:
    """Return a name for the subfolder that is not taken, so that nothing is ever moved over another file."""
    names = (f"{SUBFOLDER}-{number}" if number > 1 else SUBFOLDER for number in count(1))
    return next(name for name in names if not os.path.lexists(folder / name))


def move_old_files(folder: Path, subfolder: str) -> bool:
    """Return whether all have been moved."""
    moved = True
    for name in _names_in(folder, (*_DATA, *_LEFTOVERS)):
        try:
            (folder / subfolder).mkdir(exist_ok=True)
            _move(folder / name, folder / subfolder / name)
        except OSError:
            moved = False
    return moved


def _move(old: Path, new: Path) -> None:
    """Move a file or folder without overwriting any. A relative link is made anew, so that it keeps its target."""
    if old.is_symlink() and not old.readlink().is_absolute():
        target = ".." / old.readlink()
        if not os.path.lexists(new):
            new.symlink_to(target, old.is_dir())
        if new.readlink() == target:
            old.unlink()
    elif not os.path.lexists(new):
        old.rename(new)
