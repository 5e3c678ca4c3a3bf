"""The game record: one JSON object that is the save file, the replay, the puzzle and the bug report."""

import json
import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from durak.engine import Card, DurakError, Game, Move, Rules, Start, Suit
from durak.storage.documents import DocumentError, convert, parse_document, read_limited, tidy, unknown_keys

FORMAT = 1
# The keys that make the game or say who plays it, and what a value that was meant for each may look like.
_VITAL: dict[str, Any] = {
    "start": dict,
    "rules": dict,
    "moves": list | str,
    "seat": int,
    "levels": list | str,
    "people": list,
}

_parse_move = lru_cache(maxsize=8192)(Move.parse)  # reading a move costs as much as making it
_Cards = Annotated[list[str], Meta(max_length=54)]


class _StartFields(Struct):
    hands: Annotated[list[_Cards], Meta(max_length=6)]
    trump: str | None
    talon: _Cards = []
    attacker: int | None = None
    shown: str | None = None
    epaulette_ranks: Annotated[tuple[int, ...], Meta(max_length=6)] = ()


class _Fields(Struct):
    start: _StartFields
    rules: dict[str, Any] = {}
    moves: tuple[str, ...] = ()


@dataclass(frozen=True)
class Record:
    """A game as written down. Its `moves` are checked only when they are played. `extras` are the further keys."""

    rules: Rules
    start: Start
    moves: tuple[str, ...] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)

    @staticmethod
    def of(game: Game, extras: Mapping[str, Any] | None = None) -> "Record":
        return Record(game.rules, game.start, tuple(map(str, game.moves)), extras or {})

    def positions(self) -> Iterator[Game]:
        """Yield one and the same game: at the start, and after each move."""
        place = ""
        try:
            yield (game := Game(self.rules, self.start))
            for number, text in enumerate(self.moves, 1):
                place = f"move {number}: "
                game.play(_parse_move(text))
                yield game
        except DurakError as error:
            raise DocumentError(f"{place}{error}") from None

    def game(self) -> Game:
        return list(self.positions())[-1]

    def to_bytes(self) -> bytes:
        """Return the JSON in UTF-8, in which a lone surrogate becomes its escape."""
        start, shown = self.start, None if self.start.shown is None else str(self.start.shown)
        cards = {"hands": [list(map(str, hand)) for hand in start.hands], "talon": list(map(str, start.talon))}
        optional = {"attacker": start.attacker, "shown": shown, "epaulette_ranks": start.epaulette_ranks or None}
        fields = {**cards, "trump": None if start.trump is None else start.trump.letter}
        fields |= {key: value for key, value in optional.items() if value is not None}
        document = {"format": FORMAT, "rules": self.rules.to_dict(), "start": fields, "moves": self.moves}
        return json.dumps({**document, **self.extras}, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def _is_slip(given: str, key: str) -> bool:
    """Whether one letter is added or dropped, two neighbours have changed places, or a long key has one wrong."""
    changed = len(key) > 4  # "sent" and "heat" are words of their own
    while key and given[:1] == key[0]:
        given, key = given[1:], key[1:]
    return key in (given[1:], given[1::-1] + given[2:]) or given == key[1:] or (changed and given[1:] == key[1:])


def _refuse_slips(document: Mapping[str, Any]) -> None:
    """Raise for a mistyped or misplaced key, since ignoring it would give another game than was meant."""
    values, known = {tidy(key): value for key, value in document.items()}, _StartFields.__struct_fields__
    start = [*map(tidy, values["start"])] if isinstance(values.get("start"), dict) else known
    for given, value in values.items():
        kind = int if isinstance(value, str) and value.strip().isdecimal() else type(value)
        for key in _VITAL.keys() - values.keys():
            if issubclass(kind, _VITAL[key]) and _is_slip(given, key):
                raise DocumentError(f"unknown key {reprlib.repr(given)}: is it meant to be {key!r}?")
        if (given, kind) in (("talon", list), ("attacker", int)) and given not in start:  # a misplaced brace
            raise DocumentError(f"the key {given!r} belongs inside 'start'")
    if unknown := [given for given in start if given not in known]:
        raise DocumentError(f"unknown key {reprlib.repr(unknown[0])} in 'start', whose keys are {', '.join(known)}")


def parse_record(data: bytes) -> Record:
    document = parse_document(data, FORMAT)
    _refuse_slips(document)
    fields = convert(document, _Fields)
    try:
        *hands, talon = (tuple(map(Card.parse, cards)) for cards in (*fields.start.hands, fields.start.talon))
        trump = None if fields.start.trump is None else Suit.parse(fields.start.trump)
        shown = None if fields.start.shown is None else Card.parse(fields.start.shown)
        start = Start(tuple(hands), talon, trump, fields.start.attacker, shown, fields.start.epaulette_ranks)
        rules = Rules.from_dict(fields.rules)
    except DurakError as error:
        raise DocumentError(str(error)) from None
    return Record(rules, start, fields.moves, unknown_keys(document, _Fields.__struct_fields__))


def read_record(path: Path) -> Record:
    return parse_record(read_limited(path))
