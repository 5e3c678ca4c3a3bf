"""What the old releases kept of each finished game: its line of the statistics, the ledger or the friends' file.

Those files decide the figures, also where a game's record is gone. A record only supplies a line that is missing.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from durak.ai.outcome import Outcome
from durak.importer._folder import OldFolder
from durak.importer._values import read_rows
from durak.play.modes.career.progress import CareerSeat
from durak.storage.values import Count, Level, Timestamp

CAREER_PREFIX = "career-"  # of a career game's id

GameId = Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
Chips = Annotated[int, Meta(ge=-(10**12), le=10**12)]
OpponentRating = Annotated[int, Meta(ge=0, le=10_000)]
RatingStep = Annotated[int, Meta(ge=1, le=1000)]


class StatisticsLine(Struct, frozen=True, array_like=True, gc=False):
    """A game with one person in it."""

    id: GameId
    played: Timestamp
    outcome: Outcome
    preset: str
    setup_name: str
    players: Annotated[int, Meta(ge=2, le=6)]
    levels: tuple[Level, ...]
    chips: Chips
    epaulettes: Annotated[int, Meta(ge=0, le=2)]
    assisted: bool
    opponent_rating: OpponentRating | None
    # Format 1 ends here.
    rating_step: RatingStep | None = None
    teams: bool = False
    faces: tuple[str, ...] = ()  # one for each of `levels`; "" where the record names nobody of that strength
    duraks: tuple[str, ...] = ()


class LedgerLine(Struct, frozen=True, array_like=True, gc=False):
    id: GameId
    played: Timestamp
    outcome: Outcome
    chips: Chips
    counts: bool  # for the achievements: one person played it, with cards that nobody knew. Other assists were allowed
    career: CareerSeat | None
    feats: dict[str, Count]


class FriendsLine(Struct, frozen=True, gc=False):
    id: GameId
    played: Timestamp
    preset: str
    people: Annotated[tuple[str | None, ...], Meta(min_length=2, max_length=6)]
    durak: tuple[Annotated[int, Meta(ge=0, le=5)], ...]
    last_durak: Annotated[int, Meta(ge=0, le=5)] | None
    chips: tuple[Chips, ...]  # by seat; empty if the game was resigned
    evening_lost: bool = False

    def __post_init__(self) -> None:
        if len(self.chips) not in (0, len(self.people)) or (self.last_durak or 0) >= len(self.people):
            raise ValueError("the seats do not match")


@dataclass
class Counts:
    statistics: list[StatisticsLine | None]  # in the order of counting; None for a line that cannot be read
    ledger: dict[str, LedgerLine]
    friends: dict[str, FriendsLine]


def read_counts(folder: OldFolder) -> Generator[None, None, Counts]:
    statistics = yield from read_rows(folder, "statistics.json", "games", StatisticsLine, newest_format=2)
    ledger = yield from read_rows(folder, "ledger.json", "games", LedgerLine)
    friends = yield from read_rows(folder, "friends.json", "games", FriendsLine)
    return Counts(statistics, {line.id: line for line in ledger if line}, {line.id: line for line in friends if line})
