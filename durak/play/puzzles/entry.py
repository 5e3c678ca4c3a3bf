"""One line of a file of puzzles: a game record with further keys."""

from pathlib import Path
from typing import Self

import msgspec

from durak.storage.records import Record, parse_record


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    """The further keys. The game is read only when it is wanted, since reading them all would hold up a screen."""

    id: str = msgspec.field(name="puzzle")
    """Made from the position, so it stays the same whatever else the file holds."""
    rating: int
    line: bytes = b""

    @property
    def record(self) -> Record:
        return parse_record(self.line)

    @classmethod
    def read_all(cls, path: Path) -> tuple[Self, ...]:
        decode = msgspec.json.Decoder(cls).decode
        return tuple(msgspec.structs.replace(decode(line), line=line) for line in path.read_bytes().splitlines())
