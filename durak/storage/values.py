"""The kinds of value that several stored things share, and how a value becomes JSON."""

import json
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import msgspec

if TYPE_CHECKING:
    Level = str
else:  # so that a stored level is checked as it is read. Importing `LEVELS` would delay the first frame
    Level = Literal["beginner", "casual", "skilled", "expert", "master"]
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Timestamp = Annotated[float, msgspec.Meta(ge=0, le=32e9)]  # since 1970, within what every system prints as a date
Shape = TypeVar("Shape")


def to_json(value: object) -> str:
    """Return the value as JSON. Half of a surrogate pair, which SQLite cannot store, becomes a question mark."""
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace").decode()
