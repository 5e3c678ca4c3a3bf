"""Importing the JSON files of releases 1.0 and 1.1 into the database, once. No other package knows those files.

`begin` imports the settings, which a window needs before it opens. `steps` imports the rest, and then moves the
old files into a subfolder. Either may be cut short by a kill, and is then run again at the next start.
"""

from collections.abc import Generator
from contextlib import closing

from durak.importer._folder import LeftOut, OldFolder, free_subfolder, has_old_files, move_old_files
from durak.importer._state import PLAYER, ImportState
from durak.storage import locks
from durak.storage.database import Database

__all__ = ["ImportState", "LeftOut", "begin", "has_old_files", "is_unfinished", "mark_as_told", "steps", "untold"]

LOCK_WAIT_SECONDS = 0.02  # in one step


def begin(database: Database) -> None:
    """Make a player with the old folder's settings, if it has not been imported yet."""
    state = ImportState.of(database)
    if state is None and has_old_files(database.folder):
        _import_settings(database)
    elif state and state.finished:
        _put_files_aside(database, state)


def is_unfinished(database: Database) -> bool:
    """Return whether `steps` has work left. No game may be played until it has none."""
    state = ImportState.of(database)
    return bool(state and not state.finished)


def steps(database: Database) -> Generator[float, None, None]:
    """Import the games and all progress, yielding the share done. If another process is importing, wait for it."""
    from durak.importer._transfer import transfer  # it loads the modes, which a usual start does without

    while not (lock := locks.claim(database.folder, "import", LOCK_WAIT_SECONDS)):
        yield 0.0
    with closing(lock):
        database.retry()
        state = ImportState.of(database)
        if state and not state.finished:
            # A backup from the middle of an import may have been restored after the files were moved.
            source = database.folder if has_old_files(database.folder) else database.folder / state.subfolder
            yield from transfer(database, OldFolder(source))
        begin(database)


def untold(database: Database) -> ImportState | None:
    """Return the finished import if it has left something out, and the window has not said so yet."""
    state = ImportState.of(database)
    return state if state and state.finished and state.left_out and not state.told else None


def mark_as_told(database: Database) -> None:
    ImportState.update(database, told=True)


def _import_settings(database: Database) -> None:
    from durak.importer._settings import add_old_player, read_settings

    folder = OldFolder(database.folder)
    settings, subfolder = read_settings(folder), free_subfolder(database.folder)

    def change() -> None:
        if ImportState.of(database) is None:  # another process may have been first
            add_old_player(database, PLAYER, settings)
            ImportState(subfolder).with_left_out(folder.left_out).store(database)

    database.write(change)


def _put_files_aside(database: Database, state: ImportState) -> None:
    """Move the old files into the subfolder, once, and only after the import has reached the disk."""
    if not (state.moved or database.failure) and move_old_files(database.folder, state.subfolder):
        ImportState.update(database, moved=True)
