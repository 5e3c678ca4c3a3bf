"""How far a career has come."""

from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from durak.ai.outcome import Outcome
from durak.play.modes.career.places import MATCH_WINS, PLACES, TABLES, CareerTable, Place, place_of
from durak.play.progress.feats import Feats
from durak.play.progress.stored import Stored
from durak.storage.values import Count


class CareerSeat(Struct, frozen=True):
    """The terms on which a career game was begun."""

    table: Annotated[str, Meta(pattern=r"\A[0-9a-z_]{1,64}\Z")]
    number: Count  # of the career games before it
    risk: Count  # the most that it can cost the purse; nothing where the house pays the stake


class MatchScore(NamedTuple):
    """The score of a match with a host. Draws do not count."""

    wins: int = 0
    losses: int = 0


class Verdict(StrEnum):
    """What a game meant at its table. The values are stored."""

    GOAL_MET = auto()
    GOAL_MISSED = auto()
    MET_BEFORE = auto()
    MATCH_GOES_ON = auto()
    MATCH_WON = auto()
    MATCH_LOST = auto()


class Settlement(Struct, frozen=True):
    """What one game has changed."""

    chips: int = 0  # for the purse, without the prize
    prize: int = 0
    verdict: Verdict | None = None  # None at a table that the release did not have
    score: MatchScore = MatchScore()  # with this game


class Career(Stored):
    note = "career"
    cleared: set[str] = field(default_factory=set)  # the ids of the tables whose goal is met, or whose host is beaten
    scores: dict[str, MatchScore] = field(default_factory=dict)  # of the matches under way, by their tables' ids
    games: int = 0

    def settle(self, seat: CareerSeat, outcome: Outcome, chips: int, feats: Feats) -> Settlement:
        """Count the next game. It costs no more than its risk."""
        self.games += 1
        chips, table = max(chips, -seat.risk), TABLES.get(seat.table)
        if table is None:
            return Settlement(chips)
        verdict, score = self._judge(table, outcome, feats)
        first_time = verdict in (Verdict.GOAL_MET, Verdict.MATCH_WON) and table.id not in self.cleared
        if first_time:
            self.cleared.add(table.id)
        self.scores.pop(table.id, None)
        if verdict is Verdict.MATCH_GOES_ON:
            self.scores[table.id] = score
        return Settlement(chips, table.prize * first_time, verdict, score)

    def _judge(self, table: CareerTable, outcome: Outcome, feats: Feats) -> tuple[Verdict, MatchScore]:
        won, lost = outcome == "win", outcome == "loss"
        if table.goal:
            met = won and feats.get(table.goal.feat, 0) >= table.goal.times
            fresh = Verdict.GOAL_MET if met else Verdict.GOAL_MISSED
            return Verdict.MET_BEFORE if table.id in self.cleared else fresh, MatchScore()
        score = MatchScore(self.score(table).wins + won, self.score(table).losses + lost)
        if MATCH_WINS not in score:
            return Verdict.MATCH_GOES_ON, score
        return Verdict.MATCH_WON if won else Verdict.MATCH_LOST, score

    def score(self, table: CareerTable) -> MatchScore:
        return self.scores.get(table.id, MatchScore())

    @property
    def hosts_beaten(self) -> int:
        return sum(place.match.id in self.cleared for place in PLACES)

    @property
    def tables_cleared(self) -> int:
        return len(self.cleared & TABLES.keys())

    @property
    def open_places(self) -> tuple[Place, ...]:
        beaten = (number for number, place in enumerate(PLACES, 1) if place.match.id in self.cleared)
        return PLACES[: max(beaten, default=0) + 1]

    def can_sit(self, table: CareerTable, purse: int) -> bool:
        return place_of(table) in self.open_places and (purse >= table.rules.stake or on_the_house(table, purse))

    def seat_at(self, table: CareerTable, purse: int) -> CareerSeat:
        """Return the terms of a game at this table.

        Fines can cost as much again as the stake, but never more than the purse holds.
        """
        if not self.can_sit(table, purse):
            raise ValueError(f"the table {table.id!r} is closed to this player")
        most = table.rules.stake * (2 if table.rules.cheating else 1)
        return CareerSeat(table.id, self.games, 0 if on_the_house(table, purse) else min(most, purse))

    def goal_at(self, place: Place) -> CareerTable | None:
        """Return a match that has begun, or else the first table that is not yet cleared."""
        begun = (place.match,) if any(self.score(place.match)) else ()
        return next((table for table in (*begun, *place.tables) if table.id not in self.cleared), None)

    @property
    def next_goal(self) -> CareerTable | None:
        """The next table to clear: in the furthest place first, and then whatever was passed over on the way."""
        *earlier, furthest = self.open_places
        return next(filter(None, map(self.goal_at, (furthest, *earlier))), None)

    def way_to(self, table: CareerTable, purse: int) -> CareerTable:
        """Return this table, or the one at which to earn its stake."""
        return table if self.can_sit(table, purse) else place_of(table).tables[0]


def on_the_house(table: CareerTable, purse: int) -> bool:
    """Whether the house pays the stake, as it does at a place's first table for a player who cannot."""
    return table is place_of(table).tables[0] and purse < table.rules.stake
