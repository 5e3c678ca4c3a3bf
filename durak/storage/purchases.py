"""What the player has bought with the career's chips."""

from typing import Any

import msgspec

from durak.storage.data_folder import DataFolder
from durak.storage.details import Count
from durak.storage.documents import convert, document_bytes, parse_document, sound_values, unknown_keys

FORMAT = 1


class _Fields(msgspec.Struct):
    bought: dict[str, Count] = {}


def _parse(data: bytes) -> tuple[dict[str, int], dict[str, Any], list[str]]:
    """The goods with their prices, the unknown keys, and the entries that were left out."""
    bad: list[str] = []
    document = parse_document(data, FORMAT)
    fields = convert(sound_values(document, _Fields, bad), _Fields)
    return fields.bought, unknown_keys(document, _Fields.__struct_fields__), bad


class Purchases:
    """A good and its price are one entry, so nothing is ever paid for without being owned, or paid for twice."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.path / "purchases.json"
        self._bought: dict[str, int] = {}

    def bought(self) -> dict[str, int]:
        """The price that was paid, by the good's key."""
        self._read()
        return dict(self._bought)

    def add(self, key: str, price: int) -> None:
        self._bought.setdefault(key, price)
        self._folder.commit(self._path, self._write)

    def _read(self) -> dict[str, Any]:
        """Returns the keys that mean nothing to us, to be written back."""
        bought, further, bad = self._folder.load(self._path, _parse) or ({}, {}, [])
        self._folder.report_bad_values(self._path, bad)
        self._bought.update(bought)
        return further

    def _write(self) -> None:
        further = self._read()
        self._folder.write(self._path, document_bytes(FORMAT, {"bought": self._bought, **further}, indent=1))
