"""Reading the game's JSON files."""

import json
import reprlib
from pathlib import Path
from typing import Any

MOST_BYTES = 5_000_000


class DocumentError(Exception):
    """A file that cannot be used; the message is one line that says why."""


class NewerFormatError(DocumentError):
    pass


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    """Reads just enough to tell whether the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise DocumentError(f"cannot be read: {error.strerror}") from error


def _tidy_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    tidied: dict[str, Any] = {}
    for name, value in pairs:
        key = name.strip().lower()
        if key in tidied:
            raise DocumentError(f"the key {reprlib.repr(key)} is given twice")
        tidied[key] = value
    return tidied


def parse_document(data: bytes, newest_format: int, limit: int = MOST_BYTES) -> dict[str, Any]:
    if len(data) > limit:
        raise DocumentError(f"larger than the limit of {limit // 1_000_000} MB")
    try:
        document = json.loads(data, object_pairs_hook=_tidy_keys)
    except RecursionError:
        raise DocumentError("too deeply nested") from None
    except ValueError as error:
        raise DocumentError(f"not valid JSON: {error}") from None
    if not isinstance(document, dict):
        raise DocumentError("not a JSON object")
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise DocumentError(f'"format" must be {newest_format}, not {reprlib.repr(version)}')
    if version > newest_format:
        raise NewerFormatError(f"format {reprlib.repr(version)} needs a newer version of Durak")
    return document
