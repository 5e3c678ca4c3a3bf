"""The game record: one JSON object that is the save file, the replay, the puzzle and the bug report."""

import json
import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from durak.engine import Card, DurakError, Game, Move, Rules, Start, Suit
from durak.engine.unknown import PartialGame, PartialStart, Pile
from durak.storage.documents import DocumentError, convert, parse_document, read_limited, tidy, unknown_keys

FORMAT = 1
UNKNOWN = "?"
# The keys that make the game or say who plays it, and what a value that was meant for each may look like.
_VITAL: dict[str, Any] = {
    "start": dict,
    "rules": dict,
    "moves": list | str,
    "seat": int,
    "levels": list | str,
    "people": list,
}
_OF_THE_START = (("talon", list), ("attacker", int))  # a misplaced brace may put these outside it

_parse_move = lru_cache(maxsize=8192)(Move.parse)  # reading a move costs as much as making it
_Cards = Annotated[list[str], Meta(max_length=54)]


class _StartFields(Struct):
    hands: Annotated[list[_Cards], Meta(max_length=6)]
    trump: str | None
    talon: _Cards = []
    attacker: int | None = None
    shown: str | None = None
    epaulette_ranks: Annotated[tuple[int, ...], Meta(max_length=6)] = ()
    known: _Cards = []
    discard: _Cards = []


class _Fields(Struct):
    start: _StartFields
    rules: dict[str, Any] = {}
    moves: tuple[str, ...] = ()


class UnknownCardsError(DocumentError):
    def __init__(self) -> None:
        super().__init__('this needs every card, and the record has "?" for unknown ones; `hint` and `play` take it')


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
        return _to_bytes(self)


@dataclass(frozen=True)
class PartialRecord:
    """A record that may have unknown cards."""

    rules: Rules
    start: PartialStart
    moves: tuple[str, ...] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)

    def whole(self) -> Record:
        """Raise `UnknownCardsError` unless every card of the hands and the talon is named."""
        start = self.start
        if not start.is_whole:
            self.game()  # a fault in the record is told first
            raise UnknownCardsError
        if start.discard:
            self._played(start, ())
        return Record(self.rules, start.with_cards(start.hands, start.talon), self.moves, self.extras)

    def game(self) -> PartialGame:
        """Play the moves. Without an attacker the lowest named trump starts or, if that cannot be, the first mover."""
        try:
            return self._played(self.start, self.moves)
        except DocumentError:
            if self.start.attacker is not None or self.start.is_whole or not self.moves:
                raise
        try:
            first = _parse_move(self.moves[0]).seat
        except DurakError as error:
            raise DocumentError(f"move 1: {error}") from None
        return self._played(replace(self.start, attacker=first), self.moves)

    def game_seen_by(self, seat: int) -> PartialGame:
        """Play the moves, with every card that the start names in another hand known to this seat."""
        game = self.game()
        played = {card for move in game.game.moves for card in move.cards}
        others = (card for number, hand in enumerate(self.start.hands) if number != seat for card in hand if card)
        return self._played(replace(game.start, known=(*self.start.known, *sorted(set(others) - played))), self.moves)

    def _played(self, start: PartialStart, moves: tuple[str, ...]) -> PartialGame:
        place = ""
        try:
            game = PartialGame(self.rules, start)
            for number, text in enumerate(moves, 1):
                place = f"move {number}: "
                game.play(_parse_move(text))
        except DurakError as error:
            raise DocumentError(f"{place}{error}") from None
        return game

    def to_bytes(self) -> bytes:
        return _to_bytes(self, self.start.discard)


def _to_bytes(record: Record | PartialRecord, discard: Pile = ()) -> bytes:
    """Return the JSON in UTF-8, in which a lone surrogate becomes its escape."""
    start = record.start
    fields = {"hands": list(map(_names, start.hands)), "talon": _names(start.talon)}
    optional = {
        "attacker": start.attacker,
        "shown": start.shown and str(start.shown),
        "epaulette_ranks": start.epaulette_ranks or None,
        "known": _names(start.known) or None,
        "discard": _names(discard) or None,
    }
    trump = {"trump": None if start.trump is None else start.trump.letter}
    given = {key: value for key, value in optional.items() if value is not None}
    document = {"format": FORMAT, "rules": record.rules.to_dict(), "start": {**fields, **trump, **given}}
    text = json.dumps({**document, "moves": record.moves, **record.extras}, ensure_ascii=False)
    return text.encode(errors="backslashreplace") + b"\n"


def _names(cards: Pile) -> list[str]:
    return [str(card) if card else UNKNOWN for card in cards]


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
        if (given, kind) in _OF_THE_START and given not in start:
            raise DocumentError(f"the key {given!r} belongs inside 'start'")
    if unknown := [given for given in start if given not in known]:
        raise DocumentError(f"unknown key {reprlib.repr(unknown[0])} in 'start', whose keys are {', '.join(known)}")


def _read_pile(names: list[str]) -> Pile:
    return tuple(None if name.strip() in (UNKNOWN, UNKNOWN * 2) else Card.parse(name) for name in names)


def parse_partial_record(data: bytes) -> PartialRecord:
    document = parse_document(data, FORMAT)
    _refuse_slips(document)
    fields = convert(document, _Fields)
    given = fields.start
    try:
        start = PartialStart(
            hands=tuple(map(_read_pile, given.hands)),
            talon=_read_pile(given.talon),
            trump=None if given.trump is None else Suit.parse(given.trump),
            attacker=given.attacker,
            shown=None if given.shown is None else Card.parse(given.shown),
            epaulette_ranks=given.epaulette_ranks,
            known=tuple(map(Card.parse, given.known)),
            discard=tuple(filter(None, _read_pile(given.discard))),  # the number of unknown ones follows from the rest
        )
        rules = Rules.from_dict(fields.rules)
    except DurakError as error:
        raise DocumentError(str(error)) from None
    if not (start.is_whole or start.discard) and isinstance(document.get("discard"), list):
        raise DocumentError("the key 'discard' belongs inside 'start'")  # with every card named, it changes nothing
    return PartialRecord(rules, start, fields.moves, unknown_keys(document, _Fields.__struct_fields__))


def parse_record(data: bytes) -> Record:
    """Read a record in which every card is named."""
    return parse_partial_record(data).whole()


def read_record(path: Path) -> Record:
    return parse_record(read_limited(path))
