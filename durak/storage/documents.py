"""Reading JSON files that people may have typed or saved in any way."""

import json
import reprlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import msgspec

from durak.storage.values import Shape

MOST_BYTES = 5_000_000
MOST_DEPTH = 50
LONGEST_MESSAGE = 240


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


class DocumentError(Exception):
    """A file that cannot be used; the message is one short line that says why, whatever it quotes."""

    def __init__(self, message: str) -> None:
        half = LONGEST_MESSAGE // 2
        super().__init__(printable(f"{message[: half - 3]}...{message[-half:]}" if message[2 * half :] else message))


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    """Read just enough to tell whether the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise DocumentError(f"cannot be read: {error.strerror}") from None


def parse_document(data: bytes, newest_format: int, limit: int = MOST_BYTES) -> dict[str, Any]:
    """Return the object with its keys as they are spelt. `only_keys` and `convert` read them in any letter case."""
    if len(data) > limit:
        raise DocumentError(f"larger than the limit of {limit // 1_000_000} MB")
    try:
        document = json.loads(data, object_pairs_hook=_object, parse_float=_whole_if_possible)
    except RecursionError:
        raise DocumentError("too deeply nested") from None
    except ValueError as error:
        raise DocumentError(f"not valid JSON: {error}") from None
    if not isinstance(document, dict):
        raise DocumentError("not a JSON object")
    if _is_deeper(document, MOST_DEPTH):
        raise DocumentError("too deeply nested")
    if not (found := only_keys(document, ["format"])):
        raise DocumentError('not a file of this game: it has no "format"')
    version, text = reprlib.repr(found["format"]), str(found["format"]).strip()
    if not (text.isdecimal() and float(text)):
        raise DocumentError(f'"format" must be {newest_format}, not {version}')
    if float(text) > newest_format:
        raise DocumentError(f"format {version} needs a newer version of Durak")
    return document


def only_keys(document: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """Return these keys and their values, with every key at every depth in lower case."""
    return _object([(tidy(key), _tidy_keys(value)) for key, value in document.items() if tidy(key) in keys])


def unknown_keys(document: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """Return the other keys, as they are spelt."""
    return {key: value for key, value in document.items() if tidy(key) not in ("format", *known)}


def convert(value: object, shape: type[Shape]) -> Shape:
    """Read a value as `shape`. A number or a switch may stand in quotes."""
    if isinstance(value, dict) and (known := getattr(shape, "__struct_encode_fields__", None)):
        value = only_keys(value, known)
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DocumentError(str(error)) from None


def normalise_words(value: Any, keep: Collection[str]) -> Any:
    """Put the game's own words in lower case. The player's text, under the keys in `keep`, stays as it is."""
    if isinstance(value, list):
        return [normalise_words(item, keep) for item in value]
    if isinstance(value, dict):
        return {key: item if tidy(key) in keep else normalise_words(item, keep) for key, item in value.items()}
    return tidy(value) if isinstance(value, str) else value


def tidy(word: str) -> str:
    return word.strip().lower()


def _tidy_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return only_keys(value, set(map(tidy, value)))
    return list(map(_tidy_keys, value)) if isinstance(value, list) else value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = {}
    for key, value in pairs:
        if key in made:
            raise DocumentError(f"the key {reprlib.repr(key)} is given twice")
        made[key] = value
    return made


def _whole_if_possible(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def _is_deeper(value: dict[str, Any] | list[Any], most: int) -> bool:
    inside = value.values() if isinstance(value, dict) else value
    return not most or any(_is_deeper(item, most - 1) for item in inside if isinstance(item, (dict, list)))
