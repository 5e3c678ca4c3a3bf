"""The game record: one JSON object that is the save file, the replay, the puzzle and the bug report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from durak.engine import Card, DurakError, Game, Move, Rules, Start, Suit
from durak.storage.documents import DocumentError, convert, document_bytes, parse_document, read_limited, unknown_keys

FORMAT = 1

_parse_move = lru_cache(maxsize=8192)(Move.parse)  # reading a move costs as much as making it

_Cards = Annotated[list[str], msgspec.Meta(max_length=52)]


class _StartFields(msgspec.Struct):
    hands: Annotated[list[_Cards], msgspec.Meta(max_length=6)]
    trump: str
    talon: _Cards = []
    attacker: int | None = None
    shown: str | None = None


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
            "trump": self.start.trump.letter,
        }
        if self.start.attacker is not None:
            start["attacker"] = self.start.attacker
        if self.start.shown is not None:
            start["shown"] = str(self.start.shown)
        document = {"rules": self.rules.to_dict(), "start": start, "moves": self.moves}
        return document_bytes(FORMAT, {**document, **self.extras})


def parse_record(data: bytes) -> Record:
    document = parse_document(data, FORMAT)
    fields = convert(document, _Fields)
    try:
        start = Start(
            tuple(tuple(map(Card.parse, hand)) for hand in fields.start.hands),
            tuple(map(Card.parse, fields.start.talon)),
            Suit.parse(fields.start.trump),
            fields.start.attacker,
            None if fields.start.shown is None else Card.parse(fields.start.shown),
        )
        rules = Rules.from_dict(fields.rules)
    except DurakError as error:
        raise DocumentError(str(error)) from None
    return Record(rules, start, tuple(fields.moves), unknown_keys(document, _Fields.__struct_fields__))


def read_record(path: Path) -> Record:
    return parse_record(read_limited(path))
