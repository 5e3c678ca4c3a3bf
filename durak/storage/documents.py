"""Reading and writing the game's JSON files."""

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

    is_damage = True  # false where the file may be sound, and only this release or this moment cannot read it

    def __init__(self, message: str) -> None:
        if len(message) > LONGEST_MESSAGE:
            half = LONGEST_MESSAGE // 2
            message = f"{message[: half - 3]}...{message[-half:]}"
        super().__init__(printable(message))


class NewerFormatError(DocumentError):
    is_damage = False


class UnreadableError(DocumentError):
    is_damage = False

    @classmethod
    def of(cls, error: OSError) -> "UnreadableError":
        return cls(f"cannot be read: {error.strerror}")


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


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads just enough to tell whether the file is too large."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    try:
        return read_bytes(path, limit)
    except OSError as error:
        raise UnreadableError.of(error) from None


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
        raise NewerFormatError(f"format {reprlib.repr(version)} needs a newer version of Durak")
    if any(depth > MOST_DEPTH for depth, _ in enumerate(_levels(document), 1)):
        raise DocumentError("too deeply nested")
    return document


def parse_strictly(data: bytes, shape: type[Shape], newest_format: int, limit: int) -> Shape:
    """For a long file that nobody types. It is several times as fast as `parse_document`."""
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        parse_document(data, newest_format, limit)  # names the cause better, and knows a newer format
        raise DocumentError(str(error)) from None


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


def bad_value(place: str, value: object) -> str:
    """For `DataFolder.report_bad_values`."""
    return str(DocumentError(f"{place}: {json.dumps(value, ensure_ascii=False)}"[:80]))


def sound_values(
    document: Mapping[str, Any], shape: type[msgspec.Struct], bad: list[str], place: str = ""
) -> dict[str, Any]:
    """The values that `shape` takes, each of whose fields has a default. The others are added to `bad`.

    Of a list or an object, only the bad entries go.
    """
    sound = {}
    for key in shape.__struct_encode_fields__:
        if key not in document:
            continue
        if _fits(only_keys(document, [key]), shape):
            sound[key] = document[key]
            continue
        rest, left_out = _sound_entries(key, document[key], shape)
        if rest and left_out and _fits({key: rest}, shape):
            sound[key] = rest
        else:
            left_out = {"": document[key]}
        bad += [bad_value(f"{place}{key}{where}", value) for where, value in left_out.items()]
    return sound


def _fits(value: object, shape: type) -> bool:
    try:
        convert(value, shape)
    except DocumentError:
        return False
    return True


def _sound_entries(key: str, value: object, shape: type) -> tuple[object, dict[str, Any]]:
    """The entries that would do as the only one under `key`, and the others by their places."""
    if isinstance(value, list):
        wrong = {index for index, item in enumerate(value) if not _fits({key: [item]}, shape)}
        rest = [item for index, item in enumerate(value) if index not in wrong]
        return rest, {f"[{index}]": value[index] for index in sorted(wrong)}
    if isinstance(value, dict):
        kept = {name: item for name, item in value.items() if _fits({key: {name: item}}, shape)}
        return kept, {f".{name}": item for name, item in value.items() if name not in kept}
    return None, {}


def sound_items(items: Iterable[object], shape: type[Shape], bad: list[str], place: str) -> list[Shape]:
    """The items that have this `shape`. The others are added to `bad`."""
    sound = []
    for index, item in enumerate(items):
        try:
            sound.append(convert(item, shape))
        except DocumentError:
            bad.append(bad_value(f"{place}[{index}]", item))
    return sound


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


def document_bytes(version: int, content: Mapping[str, Any], indent: int | None = None) -> bytes:
    """UTF-8, in which a lone surrogate becomes its JSON escape."""
    text = json.dumps({"format": version, **content}, ensure_ascii=False, indent=indent)
    return text.encode(errors="backslashreplace") + b"\n"
