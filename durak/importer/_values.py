"""Reading a file's values one by one, so that a bad value costs only itself."""

import json
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Raw, Struct

from durak.importer._folder import OldFolder
from durak.storage.documents import DocumentError, convert, normalise_words, parse_document, printable

LONGEST_SHOWN = 80
MOST_LIST_BYTES = 200_000_000  # about a million games

Shape = TypeVar("Shape")
Report = Callable[[str, object], None]
"""Takes the place of a bad value, and the value."""


def reporter(folder: OldFolder, name: str) -> Report:
    def report(place: str, value: object) -> None:
        text = (
            bytes(value).decode(errors="replace") if isinstance(value, Raw) else json.dumps(value, ensure_ascii=False)
        )
        folder.leave_out_value(name, printable(f"{place}: {text}"[:LONGEST_SHOWN]))

    return report


def read_document(folder: OldFolder, name: str) -> dict[str, Any]:
    """Read a file with its keys and words, other than names, in lower case. It is empty if it cannot be used."""
    report = reporter(folder, name)

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        pairs = [(key.strip().lower(), value) for key, value in pairs]
        times = Counter(key for key, _value in pairs)
        for key, value in pairs:
            if times[key] > 1:
                report(key, value)
        return {key: value for key, value in pairs if times[key] == 1}

    def parse(data: bytes) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):  # `parse_document` names the cause
            data = json.dumps(json.loads(data, object_pairs_hook=without_repeats)).encode()
        return parse_document(data, newest_format=1)

    document: dict[str, Any] = normalise_words(folder.read(name, parse) or {}, keep=("name",))
    return document


def fits(value: object, shape: Any) -> bool:
    try:
        convert(value, shape)
    except DocumentError:
        return False
    return True


def valid_values(
    document: Mapping[str, Any], shape: type[Struct], report: Report, place: str = "", skip: tuple[str, ...] = ()
) -> dict[str, Any]:
    """Convert the values that the fields of `shape` accept, by name. Of a list or an object only bad entries go."""
    values = {}
    for field in msgspec.structs.fields(shape):
        if (key := field.encode_name) in document and field.name not in skip:
            value = document[key]
            kept = value if fits(value, field.type) else _valid_entries(value, field.type, report, place + key)
            if fits(kept, field.type):
                values[field.name] = convert(kept, field.type)
    return values


def _valid_entries(value: object, shape: Any, report: Report, place: str) -> object:
    """Return a list or an object without its bad entries. Anything else is reported, and returned as it is."""
    if isinstance(value, list) and fits([], shape):
        bad_places = {index for index, item in enumerate(value) if not fits([item], shape)}
        for index in sorted(bad_places):
            report(f"{place}[{index}]", value[index])
        return [item for index, item in enumerate(value) if index not in bad_places]
    if isinstance(value, dict) and fits({}, shape):
        bad_keys = [key for key, item in value.items() if not fits({key: item}, shape)]
        for key in bad_keys:
            report(f"{place}.{key}", value[key])
        return {key: item for key, item in value.items() if key not in bad_keys}
    report(place, value)
    return value


def read_rows(
    folder: OldFolder, name: str, key: str, shape: type[Shape], newest_format: int = 1
) -> Generator[None, None, list[Shape | None]]:
    """Read the long list under `key`, yielding at each row. A bad row is reported, and is None."""
    rows: list[Shape | None] = []
    decoder, report = msgspec.json.Decoder(shape), reporter(folder, name)
    for index, row in enumerate(folder.read(name, partial(_split, key, newest_format), MOST_LIST_BYTES) or ()):
        try:
            rows.append(_decode(row, decoder, shape))
        except DocumentError:
            report(f"{key}[{index}]", row)
            rows.append(None)
        yield
    return rows


def _split(key: str, newest_format: int, data: bytes) -> list[Any]:
    """Return the rows. A file as the game wrote it is split without decoding them, which is many times as fast."""
    formats: Any = Literal[tuple(range(1, newest_format + 1))]
    try:
        file = msgspec.json.decode(data, type=msgspec.defstruct("File", [("format", formats), (key, list[Raw])]))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        document = parse_document(data, newest_format, MOST_LIST_BYTES)
        file = convert(document, msgspec.defstruct("File", [(key, list)]))
    return list(getattr(file, key))


def _decode(row: object, decoder: "msgspec.json.Decoder[Shape]", shape: type[Shape]) -> Shape:
    if isinstance(row, Raw):
        try:
            return decoder.decode(row)
        except (msgspec.DecodeError, UnicodeError):  # it may have been edited by hand
            row = parse_document(b'{"format": 1, "row": %b}' % bytes(row), 1)["row"]
    return convert(row, shape)
