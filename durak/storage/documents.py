"""Reading and writing the game's JSON files."""

import json
import reprlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

MOST_BYTES = 5_000_000
MOST_DEPTH = 50
LONGEST_MESSAGE = 240

Shape = TypeVar("Shape")


class DocumentError(Exception):
    """A file that cannot be used; the message is one short line that says why, whatever it quotes."""

    def __init__(self, message: str) -> None:
        if len(message) > LONGEST_MESSAGE:
            half = LONGEST_MESSAGE // 2
            message = f"{message[: half - 3]}...{message[-half:]}"
        super().__init__("".join(letter if letter.isprintable() else "?" for letter in message))


class NewerFormatError(DocumentError):
    pass


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    """Reads just enough to tell whether the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise DocumentError(f"cannot be read: {error.strerror}") from None


def _normalise_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    tidied: dict[str, Any] = {}
    for name, value in pairs:
        key = name.strip().lower()
        if key in tidied:
            raise DocumentError(f"the key {reprlib.repr(key)} is given twice")
        tidied[key] = value
    return tidied


def _whole_if_possible(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def parse_document(data: bytes, newest_format: int, limit: int = MOST_BYTES) -> dict[str, Any]:
    if len(data) > limit:
        raise DocumentError(f"larger than the limit of {limit // 1_000_000} MB")
    try:
        document = json.loads(data, object_pairs_hook=_normalise_keys, parse_float=_whole_if_possible)
    except RecursionError:
        raise DocumentError("too deeply nested") from None
    except ValueError as error:
        raise DocumentError(f"not valid JSON: {error}") from None
    if not isinstance(document, dict):
        raise DocumentError("not a JSON object")
    if "format" not in document:
        raise DocumentError('not a file of this game: it has no "format"')
    version = document["format"]
    with suppress(DocumentError):
        version = convert(version, int)
    if type(version) is not int or version < 1:
        raise DocumentError(f'"format" must be {newest_format}, not {reprlib.repr(version)}')
    if version > newest_format:
        raise NewerFormatError(f"format {reprlib.repr(version)} needs a newer version of Durak")
    return document


def convert(value: object, shape: type[Shape]) -> Shape:
    """A number or a switch may stand in quotes."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DocumentError(str(error)) from None


def normalise_words(value: Any, keep: Collection[str], depth: int = 5) -> Any:
    """Reads the game's own words in any letter case; the player's text, under the keys in `keep`, stays as it is."""
    if isinstance(value, str):
        return value.strip().lower()
    if depth and isinstance(value, list):
        return [normalise_words(item, keep, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return {key: item if key in keep else normalise_words(item, keep, depth - 1) for key, item in value.items()}
    return value


def unknown_keys(document: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The keys beside the `known` ones. They will be written back, so they must be shallow enough for that."""
    further = {key: value for key, value in document.items() if key != "format" and key not in known}
    level: list[Any] = [further]
    for _ in range(MOST_DEPTH):
        inside = (item for outer in level for item in (outer.values() if isinstance(outer, dict) else outer))
        level = [item for item in inside if isinstance(item, (dict, list))]
        if not level:
            return further
    raise DocumentError("too deeply nested")


def document_bytes(version: int, content: Mapping[str, Any], indent: int | None = None) -> bytes:
    """UTF-8, in which a lone surrogate becomes its JSON escape."""
    text = json.dumps({"format": version, **content}, ensure_ascii=False, indent=indent)
    return text.encode(errors="backslashreplace") + b"\n"
