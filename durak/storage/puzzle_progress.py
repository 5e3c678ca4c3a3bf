"""Which puzzles the player has solved."""

from typing import Any

import msgspec

from durak.storage.data_folder import DataFolder
from durak.storage.documents import convert, document_bytes, parse_document, unknown_keys

FORMAT = 1


class _Fields(msgspec.Struct):
    solved: list[str]


def _parse(data: bytes) -> tuple[list[str], dict[str, Any]]:
    document = parse_document(data, FORMAT)
    return convert(document, _Fields).solved, unknown_keys(document, _Fields.__struct_fields__)


class PuzzleProgress:
    """It only ever grows, so what two windows have solved is simply put together."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.path / "puzzles.json"
        self._solved: set[str] = set()

    def solved(self) -> frozenset[str]:
        self._read()
        return frozenset(self._solved)

    def add(self, puzzle_id: str) -> None:
        self._solved.add(puzzle_id)
        self._folder.commit(self._path, self._write)

    def _read(self) -> dict[str, Any]:
        """Returns the keys that mean nothing to us, to be written back."""
        ids, further = self._folder.load(self._path, _parse) or ([], {})
        self._solved.update(each.strip().lower() for each in ids)
        return further

    def _write(self) -> None:
        further = self._read()
        self._folder.write(self._path, document_bytes(FORMAT, {"solved": sorted(self._solved), **further}, indent=1))
