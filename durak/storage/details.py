"""What a record says beyond the game itself: who sat where, and how the game counts."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from durak.engine import Game
from durak.storage.documents import DocumentError
from durak.storage.records import Record

Level = Literal["beginner", "casual", "skilled", "expert", "master"]
Assist = Literal["undo", "hint", "counter", "known_deal"]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Moment = Annotated[float, Meta(ge=0, le=32e9)]  # seconds since 1970, within what every system can print as a date


class Details(Struct, frozen=True, omit_defaults=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{0,64}\Z")] = ""
    seat: Annotated[int, Meta(ge=0)] = 0
    levels: tuple[Level, ...] = ()  # of the opponents, clockwise from the player
    faces: tuple[str, ...] = ()  # likewise
    seed: Annotated[int, Meta(ge=0, le=2**62)] = 0  # the opponents' own; it says nothing about the deal
    deal: Annotated[int, Meta(ge=1, lt=10**12)] | None = None
    table: str = ""  # the name of the player's own table, if it was one
    assists: tuple[Assist, ...] = ()
    opponent_rating: Annotated[int, Meta(ge=0, le=10_000)] | None = None  # only a ranked game has one
    abandoned: bool = False
    evening_games: Count = 0  # played before this one, at one sitting
    evening_duraks: tuple[Count, ...] = ()  # how often each seat lost those
    played: Moment = 0  # when the last move was made

    @property
    def ranked(self) -> bool:
        return self.opponent_rating is not None


def tidy_words(value: Any, keep: Collection[str], depth: int = 4) -> Any:
    """Reads the game's own words in any letter case; the player's text, under the keys in `keep`, stays as it is."""
    if isinstance(value, str):
        return value.strip().lower()
    if depth and isinstance(value, list):
        return [tidy_words(item, keep, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return {key: item if key in keep else tidy_words(item, keep, depth - 1) for key, item in value.items()}
    return value


def details_of(record: Record) -> Details:
    try:
        details = msgspec.convert(tidy_words(dict(record.extras), keep=("table",)), Details)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DocumentError(str(error)) from None
    if details.seat >= record.rules.players:
        raise DocumentError(f"the player's seat must be from 0 to {record.rules.players - 1}")
    return details


def record_of(game: Game, details: Details, earlier: Record | None = None) -> Record:
    """Keys of an `earlier` state of the record that mean nothing to us are carried along."""
    foreign = (
        {key: value for key, value in earlier.extras.items() if key not in Details.__struct_fields__} if earlier else {}
    )
    return Record.of(game, {**foreign, **msgspec.to_builtins(details)})
