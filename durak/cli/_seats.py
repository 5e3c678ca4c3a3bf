"""Who sits where in a record, read as the window reads it. Its other further keys are no business of a command."""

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
    """A person's name, which cannot act on the terminal, or else the seat's number."""
    people = _read(record, "people").names
    return [printable(name[:NAME_LENGTH]) if name else f"Seat {seat}" for seat, name in enumerate(people)]
