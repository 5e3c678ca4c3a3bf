"""How far the import of this folder has come. It is a note in the database that belongs to no player."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from durak.importer._folder import LeftOut
from durak.storage.database import Database
from durak.storage.profile import Notes

PLAYER = "imported"  # a fixed id, so that an import in memory and another on the disk make the same player
MOST_LISTED = 200
_NOTE = "import"


class ImportState(Struct, frozen=True):
    """How far the import has come. Its fields are a stored format."""

    subfolder: str  # where the old files are kept
    finished: bool = False
    moved: bool = False  # the files are in the subfolder
    left_out: tuple[LeftOut, ...] = ()
    unlisted: int = 0  # how many more were left out
    told: bool = False

    @staticmethod
    def of(database: Database) -> "ImportState | None":
        return Notes(database, "").get(_NOTE, ImportState)

    def store(self, database: Database) -> None:
        Notes(database, "").set(_NOTE, self)

    @staticmethod
    def update(database: Database, **values: bool) -> None:
        def change() -> None:
            if state := ImportState.of(database):
                replace(state, **values).store(database)

        database.write(change)

    def with_left_out(self, more: Sequence[LeftOut]) -> "ImportState":
        listed = (*self.left_out, *more)
        return replace(self, left_out=listed[:MOST_LISTED], unlisted=self.unlisted + len(listed[MOST_LISTED:]))
