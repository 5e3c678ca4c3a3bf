"""The game record: one JSON object that is the save file, the replay, the puzzle and the bug report."""

import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from durak.engine import Card, DurakError, Game, Move, Rules, Start, Suit
from durak.storage.documents import DocumentError, convert, document_bytes, parse_document, read_limited, unknown_keys

FORMAT = 1

# The keys that make the game or say who plays it, and what a value that was meant for each may look like.
_KEYS_THAT_MATTER: dict[str, tuple[type, ...]] = {
    "start": (dict,),
    "rules": (dict,),
    "moves": (list, str),
    "seat": (int,),
    "levels": (list, str),
    "people": (list,),
}
_OPTIONAL_IN_START = {"talon": list, "attacker": int}  # a misplaced brace would lose them without a word

_parse_move = lru_cache(maxsize=8192)(Move.parse)  # reading a move costs as much as making it

_Cards = Annotated[list[str], msgspec.Meta(max_length=54)]


class _StartFields(msgspec.Struct):
    hands: Annotated[list[_Cards], msgspec.Meta(max_length=6)]
    trump: str | None
    talon: _Cards = []
    attacker: int | None = None
    shown: str | None = None
    epaulette_ranks: Annotated[list[int], msgspec.Meta(max_length=6)] = []


class _Fields(msgspec.Struct):
    start: _StartFields
    rules: dict[str, Any] = {}
    moves: list[str] = []


@dataclass(frozen=True)
class Record:
    """`moves` are as written: they are read, and judged, only by playing them. `extras` are the further keys."""

    rules: Rules
    start: Start
    moves: tuple[str, ...] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)

    @staticmethod
    def of(game: Game, extras: Mapping[str, Any] | None = None) -> "Record":
        return Record(game.rules, game.start, tuple(map(str, game.moves)), extras or {})

    def positions(self) -> Iterator[Game]:
        """Yields one and the same game: at the start, and after each move."""
        try:
            game = Game(self.rules, self.start)
        except DurakError as error:
            raise DocumentError(str(error)) from None
        yield game
        for number, text in enumerate(self.moves, 1):
            try:
                game.play(_parse_move(text))
            except DurakError as error:
                raise DocumentError(f"move {number}: {error}") from None
            yield game

    def game(self) -> Game:
        *_, game = self.positions()
        return game

    def to_bytes(self) -> bytes:
        start: dict[str, Any] = {
            "hands": [list(map(str, hand)) for hand in self.start.hands],
            "talon": list(map(str, self.start.talon)),
            "trump": None if self.start.trump is None else self.start.trump.letter,
        }
        if self.start.attacker is not None:
            start["attacker"] = self.start.attacker
        if self.start.shown is not None:
            start["shown"] = str(self.start.shown)
        if self.start.epaulette_ranks:
            start["epaulette_ranks"] = self.start.epaulette_ranks
        document = {"rules": self.rules.to_dict(), "start": start, "moves": self.moves}
        return document_bytes(FORMAT, {**document, **self.extras})


def _is_slip(given: str, key: str) -> bool:
    """Whether one letter is added or dropped, two neighbours have changed places, or a long key has one wrong."""
    changed = len(key) > 4  # "sent" and "heat" are words of their own
    while key and given[:1] == key[0]:
        given, key = given[1:], key[1:]
    return key in (given[1:], given[1::-1] + given[2:]) or given == key[1:] or (changed and given[1:] == key[1:])


def _looks_like(value: object, kinds: tuple[type, ...]) -> bool:
    """A number may stand in quotes."""
    return isinstance(value, kinds) or (int in kinds and isinstance(value, str) and value.strip().isdecimal())


def _refuse_slips(document: Mapping[str, Any]) -> None:
    """A mistyped key that was passed over would leave another game than the one that was meant."""
    for key, kinds in _KEYS_THAT_MATTER.items():
        if key not in document:
            for given, value in document.items():
                if _looks_like(value, kinds) and _is_slip(given, key):
                    raise DocumentError(f"unknown key {reprlib.repr(given)}: is it meant to be {key!r}?")
    start = document.get("start")
    if not isinstance(start, dict):
        return
    for key, kind in _OPTIONAL_IN_START.items():
        if key not in start and _looks_like(document.get(key), (kind,)):
            raise DocumentError(f"the key {key!r} belongs inside 'start'")
    for given in start:
        if given not in _StartFields.__struct_fields__:
            keys = ", ".join(_StartFields.__struct_fields__)
            raise DocumentError(f"unknown key {reprlib.repr(given)} in 'start', whose keys are {keys}")


def parse_record(data: bytes) -> Record:
    document = parse_document(data, FORMAT)
    _refuse_slips(document)
    fields = convert(document, _Fields)
    try:
        start = Start(
            tuple(tuple(map(Card.parse, hand)) for hand in fields.start.hands),
            tuple(map(Card.parse, fields.start.talon)),
            None if fields.start.trump is None else Suit.parse(fields.start.trump),
            fields.start.attacker,
            None if fields.start.shown is None else Card.parse(fields.start.shown),
            tuple(fields.start.epaulette_ranks),
        )
        rules = Rules.from_dict(fields.rules)
    except DurakError as error:
        raise DocumentError(str(error)) from None
    return Record(rules, start, tuple(fields.moves), unknown_keys(document, _Fields.__struct_fields__))


def read_record(path: Path) -> Record:
    return parse_record(read_limited(path))
