"""Which puzzles the player has solved."""

import json
from typing import Any

import msgspec

from durak.storage.documents import DocumentError, parse_document, read_limited
from durak.storage.home import Home

FORMAT = 1


class PuzzleProgress:
    """It only ever grows, so what two windows have solved is simply put together."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.folder / "puzzles.json"
        self._solved: set[str] = set()

    def solved(self) -> frozenset[str]:
        with self._home.reporting():
            self._read()
        return frozenset(self._solved)

    def add(self, puzzle_id: str) -> None:
        """What the disk refuses still counts in this run, and is written with the next puzzle."""
        self._solved.add(puzzle_id)
        with self._home.reporting(), self._home.locked():
            document = {**self._read(), "format": FORMAT, "solved": sorted(self._solved)}
            self._home.write(self._path, json.dumps(document, indent=1).encode() + b"\n")

    def _read(self) -> dict[str, Any]:
        """Returns the whole document, so that keys which mean nothing to us can be written back."""
        if self._path.exists():
            try:
                document = parse_document(read_limited(self._path), FORMAT)
                ids = msgspec.convert(document.get("solved"), list[str])
            except (DocumentError, msgspec.ValidationError, UnicodeError) as error:
                self._home.keep_aside(self._path, error)
            else:
                self._solved.update(each.strip().lower() for each in ids)
                return document
        return {}
