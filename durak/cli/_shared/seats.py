"""Reading a record's `seat` and `people`, which are the only further keys that the commands use."""

from dataclasses import replace

from durak.play.game.details import Details, details_of
from durak.storage.documents import only_keys, printable
from durak.storage.records import Record
from durak.storage.settings import NAME_LENGTH


def _read(record: Record, *keys: str) -> Details:
    return details_of(replace(record, extras=only_keys(record.extras, keys)))


def own_seat(record: Record) -> int:
    return _read(record, "seat", "people").seat


def seat_names(record: Record) -> list[str]:
    """Name each seat by its person, without any control characters, or else by its number."""
    people = _read(record, "people").names
    return [printable(name[:NAME_LENGTH]) if name else f"Seat {seat}" for seat, name in enumerate(people)]
