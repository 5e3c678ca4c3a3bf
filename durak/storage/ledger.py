"""What each finished game did for the career and the achievements, so that neither must read every record."""

from collections.abc import Callable, Generator
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from durak.ai.outcome import Outcome
from durak.storage.data_folder import DataFolder
from durak.storage.details import CareerSeat, Count, Timestamp
from durak.storage.documents import parse_strictly
from durak.storage.saves import SavedGame, Saves
from durak.storage.statistics import MOST_BYTES

FORMAT: Final = 1
GAMES_A_WRITE = 1000  # so that closing the window during a long catch-up does not waste all of it


class Entry(Struct, frozen=True, array_like=True):
    """One finished game. It is stored as an array, so the fields' order is the format."""

    id: str
    played: Timestamp
    outcome: Outcome
    chips: Annotated[int, Meta(ge=-(10**12), le=10**12)]
    counts: bool  # for the achievements: it was the owner's own game, with cards that nobody knew
    career: CareerSeat | None
    feats: dict[str, Count]


class _File(Struct):
    format: Literal[1]
    games: list[Entry]


def parse_ledger(data: bytes) -> list[Entry]:
    return parse_strictly(data, _File, FORMAT, MOST_BYTES).games


class Ledger:
    """The filed records are the truth, and an entry is kept under its game's id, so each counts exactly once.

    Whatever a kill or another window keeps out of the file is found among the records again.
    """

    def __init__(self, folder: DataFolder, saves: Saves) -> None:
        self._folder, self._saves = folder, saves
        self._path = folder.path / "ledger.json"
        self._entries: dict[str, Entry] = {}
        self._seen_names: set[str] = set()
        self._loaded = False
        self._unwritten = 0

    def entries(self, entry_of: Callable[[SavedGame], Entry], prefix: str = "") -> Generator[float, None, list[Entry]]:
        """In no order. Each step reads one new record, and yields the share done. `prefix` picks by id."""
        if not self._loaded:
            self._read()
            self._loaded = True
            yield 0.0
        names = [name for name in self._saves.filed_names() - self._entries.keys() if name.startswith(prefix)]
        for done, name in enumerate(names):
            if name not in self._seen_names and (saved := self._saves.finished(name)):
                self._add(entry_of(saved))
            self._seen_names.add(name)
            yield done / len(names)
        if self._unwritten:
            self._store()
        unfiled = {saved.id: entry_of(saved) for saved in self._saves.unfiled()}
        return [entry for game_id, entry in (unfiled | self._entries).items() if game_id.startswith(prefix)]

    def _add(self, entry: Entry) -> None:
        if entry.id not in self._entries:
            self._entries[entry.id] = entry
            self._unwritten += 1
        if self._unwritten >= GAMES_A_WRITE:
            self._store()

    def _store(self) -> None:
        self._unwritten = 0
        self._folder.commit(self._path, self._write)

    def _read(self) -> None:
        stored = self._folder.load(self._path, parse_ledger, MOST_BYTES) or []
        self._entries = {entry.id: entry for entry in stored} | self._entries

    def _write(self) -> None:
        self._read()
        self._folder.write(self._path, msgspec.json.encode(_File(FORMAT, list(self._entries.values()))))
