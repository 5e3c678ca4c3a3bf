"""A summary of each finished game among friends, from which their tally is counted."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from durak.storage.data_folder import DataFolder
from durak.storage.details import FRIENDS_PREFIX, Timestamp
from durak.storage.documents import convert, document_bytes, parse_document
from durak.storage.saves import SavedGame, Saves
from durak.storage.statistics import MOST_BYTES, preset_of

FORMAT = 1


class FriendsGame(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
    played: Timestamp
    preset: str
    people: tuple[str | None, ...]  # by seat, as in the record
    durak: tuple[int, ...]
    last_durak: Annotated[int, Meta(ge=0, le=5)] | None
    chips: tuple[Annotated[int, Meta(ge=-(10**12), le=10**12)], ...]  # by seat; empty if the game was broken off
    evening_lost: bool = False  # the durak was given aces as rising epaulettes

    @staticmethod
    def of(saved: SavedGame) -> "FriendsGame":
        details, result = saved.details, saved.game.result
        ending = (
            (result.durak, result.last_durak, result.chips, result.evening_lost) if result else ((), None, (), False)
        )
        return FriendsGame(saved.id, details.played, preset_of(saved.record.rules), details.people, *ending)


class _Fields(Struct):
    games: list[FriendsGame]


def _parse(data: bytes) -> list[FriendsGame]:
    return convert(parse_document(data, FORMAT, MOST_BYTES), _Fields).games


class FriendsGames:
    """As with the statistics, the filed records are the truth, and the file only spares reading them again."""

    def __init__(self, folder: DataFolder, saves: Saves) -> None:
        self._folder, self._saves = folder, saves
        self._path = folder.path / "friends.json"
        self._games: dict[str, FriendsGame] = {}

    def all(self) -> list[FriendsGame]:
        """Oldest first."""
        stored = self._read()
        names = {name for name in self._saves.filed_names() if name.startswith(FRIENDS_PREFIX)} - self._games.keys()
        filed = filter(None, map(self._saves.finished, sorted(names)))
        self._games.update((saved.id, FriendsGame.of(saved)) for saved in filed)
        if len(self._games) > stored:
            self._folder.commit(self._path, self._write)
        unfiled = {saved.id: FriendsGame.of(saved) for saved in self._saves.unfiled() if not saved.details.solo}
        return sorted((unfiled | self._games).values(), key=lambda game: game.played)

    def _read(self) -> int:
        """Returns how many games the file holds."""
        stored = {game.id: game for game in self._folder.load(self._path, _parse, MOST_BYTES) or ()}
        self._games |= stored
        return len(stored)

    def _write(self) -> None:
        self._read()
        self._folder.write(self._path, document_bytes(FORMAT, msgspec.to_builtins(_Fields([*self._games.values()]))))
