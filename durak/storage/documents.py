"""Reading and writing JSON files that people may have typed or saved in any way."""

import json
import reprlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

MOST_BYTES = 5_000_000
MOST_DEPTH = 50
LONGEST_MESSAGE = 240

Shape = TypeVar("Shape")


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


class DocumentError(Exception):
    """A file that cannot be used; the message is one short line that says why, whatever it quotes."""

    def __init__(self, message: str) -> None:
        if len(message) > LONGEST_MESSAGE:
            half = LONGEST_MESSAGE // 2
            message = f"{message[: half - 3]}...{message[-half:]}"
        super().__init__(printable(message))


class _Object(dict[str, Any]):
    """A JSON object, whose keys are looked up in lower case. `pairs` are as they were spelt, repeats and all."""

    def __init__(self, pairs: Iterable[tuple[str, Any]]) -> None:
        self.pairs = list(pairs)
        super().__init__((_tidy(name), value) for name, value in self.pairs)


def _tidy(word: str) -> str:
    return word.strip().lower()


def _pairs(document: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
    return document.pairs if isinstance(document, _Object) else document.items()


def only_keys(document: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
    return _Object(pair for pair in _pairs(document) if _tidy(pair[0]) in keys)


def _levels(value: Any) -> Iterator[list[Any]]:
    """The lists and objects in a value, by depth."""
    level = [value]
    while level := [item for item in level if isinstance(item, (dict, list))]:
        yield level
        inside = ((item for _, item in _pairs(outer)) if isinstance(outer, dict) else outer for outer in level)
        level = [item for items in inside for item in items]


def _refuse_repeats(keys: Iterable[str]) -> None:
    seen = set()
    for key in keys:
        if key in seen:
            raise DocumentError(f"the key {reprlib.repr(key)} is given twice")
        seen.add(key)


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    """Read just enough to tell whether the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise DocumentError(f"cannot be read: {error.strerror}") from None


def _whole_if_possible(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def parse_document(data: bytes, newest_format: int, limit: int = MOST_BYTES) -> dict[str, Any]:
    if len(data) > limit:
        raise DocumentError(f"larger than the limit of {limit // 1_000_000} MB")
    try:
        document = json.loads(data, object_pairs_hook=_Object, parse_float=_whole_if_possible)
    except RecursionError:
        raise DocumentError("too deeply nested") from None
    except ValueError as error:
        raise DocumentError(f"not valid JSON: {error}") from None
    if not isinstance(document, dict):
        raise DocumentError("not a JSON object")
    if "format" not in document:
        raise DocumentError('not a file of this game: it has no "format"')
    _refuse_repeats(key for name, _ in _pairs(document) if (key := _tidy(name)) == "format")
    version = document["format"]
    with suppress(DocumentError):
        version = convert(version, int)
    if type(version) is not int or version < 1:
        raise DocumentError(f'"format" must be {newest_format}, not {reprlib.repr(version)}')
    if version > newest_format:
        raise DocumentError(f"format {reprlib.repr(version)} needs a newer version of Durak")
    if any(depth > MOST_DEPTH for depth, _ in enumerate(_levels(document), 1)):
        raise DocumentError("too deeply nested")
    return document


def convert(value: object, shape: type[Shape]) -> Shape:
    """A number or a switch may stand in quotes. A key that `shape` reads may not be given twice."""
    if isinstance(value, dict) and (known := getattr(shape, "__struct_encode_fields__", None)):
        value = only_keys(value, known)
    for level in _levels(value):
        for each in level:
            if isinstance(each, _Object) and len(each) < len(each.pairs):
                _refuse_repeats(_tidy(name) for name, _ in each.pairs)
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DocumentError(str(error)) from None


def normalise_words(value: Any, keep: Collection[str], depth: int = 5) -> Any:
    """Reads the game's own words in any letter case; the player's text, under the keys in `keep`, stays as it is."""
    if isinstance(value, str):
        return _tidy(value)
    if depth and isinstance(value, list):
        return [normalise_words(item, keep, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return _Object(
            (name, item if _tidy(name) in keep else normalise_words(item, keep, depth - 1))
            for name, item in _pairs(value)
        )
    return value


def _as_spelt(value: Any) -> Any:
    if isinstance(value, dict):
        _refuse_repeats(name for name, _ in _pairs(value))
        return {name: _as_spelt(item) for name, item in _pairs(value)}
    return list(map(_as_spelt, value)) if isinstance(value, list) else value


def unknown_keys(document: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The keys beside the `known` ones, as they were spelt, to be written back."""
    further: dict[str, Any] = _as_spelt(only_keys(document, {*map(_tidy, document)} - {"format", *known}))
    return further


def document_bytes(version: int, content: Mapping[str, Any]) -> bytes:
    """UTF-8, in which a lone surrogate becomes its JSON escape."""
    text = json.dumps({"format": version, **content}, ensure_ascii=False)
    return text.encode(errors="backslashreplace") + b"\n"
