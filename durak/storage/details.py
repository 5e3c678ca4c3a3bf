"""What a record says beyond the game itself: who sat where, and how the game counts."""

from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from durak.ai.opponents import LEVELS
from durak.engine import Game, Rules
from durak.storage.documents import DocumentError, convert, normalise_words, unknown_keys
from durak.storage.records import Record

if TYPE_CHECKING:
    Level = str
else:  # so that a stored level is checked against the registry as it is read
    Level = Literal[LEVELS]
Assist = Literal["undo", "hint", "counter", "known_deal"]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Timestamp = Annotated[float, Meta(ge=0, le=32e9)]  # seconds since 1970, within what every system can print as a date

USUAL_LEVEL: Level = "casual"
FRIENDS_PREFIX = "friends-"  # of the id of a game that is not `solo`, so that it is told apart without being read
CAREER_PREFIX = "career-"  # likewise


class CareerSeat(Struct, frozen=True):
    """The terms on which a career game was begun."""

    table: Annotated[str, Meta(pattern=r"\A[0-9a-z_]{1,64}\Z")]
    number: Count  # of the career games before it: their order, whatever the clock says
    risk: Count  # the most that it can cost the purse; nothing where the house pays the stake


class Details(Struct, frozen=True, omit_defaults=True):
    """The keys of a record beside its rules, start and moves."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{0,64}\Z")] = ""
    seat: Annotated[int, Meta(ge=0)] = 0
    people: tuple[str | None, ...] = ()  # by seat: a name, or None for a computer player. Empty: the owner, in `seat`
    portraits: tuple[str, ...] = ()  # of the people, in the order of their seats
    open_hands: bool = False  # the people are partners, and have agreed to see each other's cards
    levels: tuple[Level, ...] = ()  # of the computer players, clockwise from `seat`
    faces: tuple[str, ...] = ()  # likewise
    in_character: bool = False  # the faces play their own styles; else each seat plays its plain level
    seed: Annotated[int, Meta(ge=0, le=2**62)] = 0  # the opponents' own; it says nothing about the deal
    deal: Annotated[int, Meta(ge=1, lt=10**12)] | None = None
    setup_name: str = field(default="", name="table")  # of the player's own setup, if it was one
    assists: tuple[Assist, ...] = ()
    opponent_rating: Annotated[int, Meta(ge=0, le=10_000)] | None = None  # only a ranked game has one
    rating_step: Annotated[int, Meta(ge=1, le=1000)] | None = None  # Elo's K in a ranked game
    career: CareerSeat | None = None
    abandoned: bool = False  # resigned: it is over, and a loss
    evening_games: Count = 0  # played before this one, at one sitting
    evening_duraks: tuple[Count, ...] = ()  # how often each seat lost those
    played: Timestamp = 0  # when the last move was made

    @property
    def ranked(self) -> bool:
        return self.opponent_rating is not None

    @property
    def people_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, name in enumerate(self.people) if name is not None) if self.people else (self.seat,)

    @property
    def solo(self) -> bool:
        """Whether exactly one person plays. No other game is the owner's, so no other counts for them."""
        return len(self.people_seats) == 1

    @property
    def competitive(self) -> bool:
        """A ranked or a career game: it has no assists, and can be resigned but not deleted."""
        return self.ranked or self.career is not None


def levels_for(rules: Rules, levels: tuple[Level, ...], people: int = 1) -> tuple[Level, ...]:
    """One for each computer player: the last level named fills the seats that are left."""
    return (*levels, *[levels[-1] if levels else USUAL_LEVEL] * rules.players)[: rules.players - people]


def details_of(record: Record) -> Details:
    details = convert(normalise_words(dict(record.extras), keep=("table", "people")), Details)
    if details.seat >= record.rules.players:
        raise DocumentError(f"the player's seat must be from 0 to {record.rules.players - 1}")
    return _with_people_checked(details, record.rules) if details.people else details


def _with_people_checked(details: Details, rules: Rules) -> Details:
    """`seat` becomes a person's, if there is one."""
    people, seats = tuple(name and name.strip() for name in details.people), details.people_seats
    if len(people) != rules.players:
        raise DocumentError(f'"people" must have an entry for each of the {rules.players} seats, not {len(people)}')
    if "" in people:
        raise DocumentError(f'"people": seat {people.index("")} needs a name, or null for a computer player')
    if details.competitive and not details.solo:
        raise DocumentError('"people": a ranked or career game is played by one person')
    if details.open_hands and not (rules.teams and len(set(map(rules.team_of, seats))) == 1):
        raise DocumentError('"open_hands" needs teams, with all the people in one of them')
    return msgspec.structs.replace(
        details, people=people, seat=details.seat if details.seat in seats else min(seats, default=details.seat)
    )


def record_of(game: Game, details: Details, earlier: Record | None = None) -> Record:
    """Keys of an `earlier` state of the record that mean nothing to us are carried along."""
    foreign = unknown_keys(earlier.extras, Details.__struct_encode_fields__) if earlier else {}
    return Record.of(game, {**foreign, **msgspec.to_builtins(details)})
