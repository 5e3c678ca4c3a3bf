"""A subfolder of records that loses none while it cannot be written."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from durak.storage.data_folder import Content, DataFolder, FileLeftError
from durak.storage.records import parse_record


class Shelf:
    """Records by name. One that `games/NAME.json` refuses waits beside the folder, as `games.NAME.json`."""

    def __init__(self, folder: DataFolder, name: str) -> None:
        self._folder = folder
        self._path = folder.path / name

    def names(self) -> set[str]:
        if self._waiting():
            self._folder.commit(self._path, self._move_in)
        return self._waiting() | self._folder.names_in(self._path)

    def __contains__(self, name: str) -> bool:
        return any(os.access(f"{self._path}{joint}{name}.json", os.F_OK) for joint in "/.")

    def written_at(self, name: str) -> int:
        for joint in "./":
            with suppress(OSError):
                return os.lstat(f"{self._path}{joint}{name}.json").st_mtime_ns
        return 0

    def load(self, name: str, parse: Callable[[bytes], Content]) -> Content | None:
        return self._folder.load(self._beside(name), parse) or self._folder.load(self._inside(name), parse)

    def write(self, name: str, data: bytes) -> None:
        """Call it in a task, as `remove` too."""
        if not self._beside(name).exists():  # or that older one would be read first
            with suppress(OSError):
                return self._folder.write(self._inside(name), data)
        self._folder.write(self._beside(name), data)
        return self._folder.commit(self._path, self._move_in)

    def remove(self, name: str, parse: Callable[[bytes], object]) -> None:
        """Only what `parse` can read is removed, the older file first."""
        for path in (self._inside(name), self._beside(name)):
            if self._folder.load(path, parse):
                self._folder.remove(path)

    def _inside(self, name: str) -> Path:
        return self._path / f"{name}.json"

    def _beside(self, name: str) -> Path:
        return self._path.with_name(f"{self._path.name}.{name}.json")

    def _waiting(self) -> set[str]:
        prefix = f"{self._path.name}."
        return {name[len(prefix) :] for name in self._folder.names_in(self._folder.path) if name.startswith(prefix)}

    def _move_in(self) -> None:
        for name in sorted(self._waiting()):
            data = self._folder.load(self._beside(name), _checked)
            self._folder.load(self._inside(name), _checked)  # so that a newer one there is left alone
            if data:
                with suppress(FileLeftError):
                    self._folder.write(self._inside(name), data)
                    self._folder.remove(self._beside(name))


def _checked(data: bytes) -> bytes:
    parse_record(data)
    return data
