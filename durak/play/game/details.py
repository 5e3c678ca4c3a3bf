"""What a record says beyond the game itself: who sat where, and how it was played."""

from typing import Annotated, Any, Literal, Protocol

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from durak.engine import Game, Rules
from durak.play.seats import Computer, Person, Seat, fill_seats
from durak.storage.documents import DocumentError, convert, normalise_words, only_keys
from durak.storage.records import Record
from durak.storage.values import Count, Level, Timestamp

Assist = Literal["undo", "hint", "counter", "known_deal"]


class _PlainKeys(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The details that are written into a record just as they are."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{0,64}\Z")] = ""
    seat: Annotated[int, Meta(ge=0)] = 0  # the owner's, or the first person's
    open_hands: bool = False  # the people are partners, and have agreed to see each other's cards
    seed: Annotated[int, Meta(ge=0, le=2**62)] = 0  # the opponents' own; it says nothing about the deal
    deal: Annotated[int, Meta(ge=1, lt=10**12)] | None = None
    setup_name: str = field(default="", name="table")  # of the player's own setup, if it was one
    assists: tuple[Assist, ...] = ()
    abandoned: bool = False  # resigned: it is over, and a loss
    evening_games: Count = 0  # played before this one, at one sitting
    evening_duraks: tuple[Count, ...] = ()  # how often each seat lost those
    played: Timestamp = 0  # when the last move was made


class _SeatKeys(Struct, frozen=True, omit_defaults=True):
    """The seats as a record lists them."""

    people: tuple[str | None, ...] = ()  # by seat: a name, or None for a computer player. Empty: the owner, in `seat`
    portraits: tuple[str, ...] = ()  # of the people, in the order of their seats
    levels: tuple[Level, ...] = ()  # of the computer players, clockwise from `seat`
    faces: tuple[str, ...] = ()  # likewise


KEYS = (*_PlainKeys.__struct_encode_fields__, *_SeatKeys.__struct_encode_fields__)


class Details(_PlainKeys, frozen=True):
    seats: tuple[Seat, ...]

    @property
    def people(self) -> tuple[int, ...]:
        """The seats in which a person sits."""
        return tuple(number for number, seat in enumerate(self.seats) if isinstance(seat, Person))

    @property
    def solo(self) -> bool:
        return len(self.people) == 1

    @property
    def computers(self) -> tuple[Computer, ...]:
        """The computer players, clockwise from `seat`."""
        clockwise = (*self.seats[self.seat :], *self.seats[: self.seat])
        return tuple(seat for seat in clockwise if isinstance(seat, Computer))

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(computer.face for computer in self.computers)

    @property
    def names(self) -> tuple[str | None, ...]:
        """By seat: a person's name, or None for a computer player."""
        return tuple(seat.name if isinstance(seat, Person) else None for seat in self.seats)


class Played(Protocol):
    """A game with its details, such as a `SavedGame`."""

    @property
    def game(self) -> Game: ...
    @property
    def details(self) -> Details: ...


def details_of(record: Record) -> Details:
    """Read the record's further keys. `seat` becomes a person's, if there is one."""
    keys, rules = normalise_words(only_keys(record.extras, KEYS), keep=("table", "people")), record.rules
    plain, listed = convert(keys, _PlainKeys), convert(keys, _SeatKeys)
    if plain.seat >= rules.players:
        raise DocumentError(f"the player's seat must be from 0 to {rules.players - 1}")
    people = _people_in(listed, rules) if listed.people else {plain.seat: Person()}
    if plain.open_hands and listed.people and not (rules.teams and len(set(map(rules.team_of, people))) == 1):
        raise DocumentError('"open_hands" needs teams, with all the people in one of them')
    seat = plain.seat if plain.seat in people else min(people, default=plain.seat)
    seats = fill_seats(rules, people, seat, listed.levels, listed.faces)
    return Details(seats, **asdict(replace(plain, seat=seat)))


def _people_in(listed: _SeatKeys, rules: Rules) -> dict[int, Person]:
    names, portraits = [name and name.strip() for name in listed.people], iter(listed.portraits)
    if len(names) != rules.players:
        raise DocumentError(f'"people" must have an entry for each of the {rules.players} seats, not {len(names)}')
    if "" in names:
        raise DocumentError(f'"people": seat {names.index("")} needs a name, or null for a computer player')
    return {seat: Person(name, next(portraits, "")) for seat, name in enumerate(names) if name}


def keys_of(details: Details) -> dict[str, Any]:
    """Return the further keys of a record with these details."""
    portraits = tuple(seat.portrait for seat in details.seats if isinstance(seat, Person))
    listed = _SeatKeys(
        people=() if Person() in details.seats else details.names,
        portraits=portraits if any(portraits) else (),
        levels=tuple(computer.level for computer in details.computers),
        faces=details.faces,
    )
    plain = _PlainKeys(**{name: getattr(details, name) for name in _PlainKeys.__struct_fields__})
    return {key: value for keys in (plain, listed) for key, value in msgspec.to_builtins(keys).items() if value != ()}
