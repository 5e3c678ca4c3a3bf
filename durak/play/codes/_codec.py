"""From a payload to a code, and back."""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from enum import Enum
from functools import reduce
from itertools import islice
from operator import or_
from textwrap import wrap
from typing import TypeVar

import msgspec

from durak.translatable import N_

PREFIX = "DURAK"
_MOST_BYTES = 250  # of a payload
_MOST_LETTERS = (_MOST_BYTES + 4) * 8 // 5 + 1
_MOST_PREFIXES = 200  # so many are tried in one text
_AFTER_PREFIX = re.compile(rf"(?={PREFIX}([A-Z2-7]{{0,{_MOST_LETTERS}}}))")


class Payload(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a code holds. A subclass names a `tag` of its own.

    1 is a night's, 2 a challenge's, 3 a set of rules', 4 a deal of the day's and 5 a position's.
    Its tag and the order of its fields are a stored format: a new field goes last, and has a default.
    """


_P = TypeVar("_P", bound=Payload)


class Problem(Enum):
    """Why a text was refused. The values are in English until they are shown."""

    NO_CODE = N_("There is no code in this text. A code begins with DURAK.")
    MISTYPED = N_("This code is mistyped, or a part of it is missing.")
    OTHER_KIND = N_("This code is for something else, or for a later version of the game.")


class CodeError(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.value)
        self.problem = problem


def encode(payload: Payload) -> str:
    data = msgspec.msgpack.encode(payload)
    if len(data) > _MOST_BYTES:
        raise ValueError(f"a code holds at most {_MOST_BYTES} bytes, not {len(data)}")
    return "-".join([PREFIX, *wrap(_letters(data), 5)])


def decode(text: str, *kinds: type[_P]) -> _P:
    """Return the first payload of one of these kinds in the text. Raise `CodeError` if there is none.

    Letter case, spaces, punctuation and any words around the code are ignored.
    """
    plain = re.sub("[^A-Z0-9]", "", text.upper())
    problem = Problem.MISTYPED if PREFIX in plain else Problem.NO_CODE
    for data in _checked_payloads(plain):
        try:
            payload: _P = msgspec.msgpack.decode(data, type=reduce(or_, kinds))
        except msgspec.DecodeError:
            problem = Problem.OTHER_KIND
        else:
            return payload
    raise CodeError(problem)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")


def _letters(data: bytes) -> str:
    return b32encode(data + _checksum(data)).decode().rstrip("=")


def _checked_payloads(plain: str) -> Iterator[bytes]:
    """Yield what follows each prefix. Other words may come straight after a code, so its checksum marks its end."""
    for match in islice(_AFTER_PREFIX.finditer(plain), _MOST_PREFIXES):
        letters = match[1]
        data = b32decode(letters + "A" * (-len(letters) % 8))
        for size in range(1, len(data) - 3):
            # The last letter has spare bits, which the checksum does not cover.
            if data[size : size + 4] == _checksum(data[:size]) and letters.startswith(_letters(data[:size])):
                yield data[:size]
