"""Keeping the news of a backup that a command has restored, until a window can tell the player."""

from pathlib import Path

from durak.storage.backups import Restored
from durak.storage.database import Database
from durak.storage.profile import Notes

_NOTE = "restored"


def keep_untold(database: Database, notice: Restored) -> None:
    Notes(database, "").set(_NOTE, [(str(notice.damaged or ""), notice.backup_time)])


def take_untold(database: Database) -> list[Restored]:
    notes = Notes(database, "")
    kept = notes.get(_NOTE, list[tuple[str, float | None]]) or []
    if kept:
        notes.set(_NOTE, [])
    return [Restored(Path(damaged) if damaged else None, time) for damaged, time in kept]
