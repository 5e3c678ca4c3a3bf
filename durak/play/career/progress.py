"""How far a career has come, and what is in its purse, as its games add up."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from durak.play.career.places import MATCH_WINS, PLACES, TABLES, CareerTable, Place, place_of
from durak.storage.details import CareerSeat
from durak.storage.ledger import Entry

FIRST_PURSE = 100


class Score(NamedTuple):
    """Of a match with a host. Draws do not count."""

    wins: int = 0
    losses: int = 0


class Verdict(Enum):
    """What a game meant at its table."""

    GOAL_MET = auto()
    GOAL_MISSED = auto()
    MET_BEFORE = auto()
    MATCH_GOES_ON = auto()
    MATCH_WON = auto()
    MATCH_LOST = auto()


class Settlement(NamedTuple):
    """What one game has changed."""

    table: CareerTable
    verdict: Verdict
    chips: int  # for the purse, without the prize
    prize: int
    score: Score  # of the match, with this game


class Career:
    def __init__(self, entries: Iterable[Entry] = (), spent: int = 0) -> None:
        """`spent` is what the shop has been paid, and what an unfinished game may yet cost."""
        self.cleared: set[str] = set()  # the ids of the tables whose goal is met, or whose host is beaten
        self.settlements: dict[str, Settlement] = {}  # by the game's id
        self.games = 0
        self.spent = spent
        self._earned = FIRST_PURSE
        self._scores: dict[str, Score] = {}
        seated = {(entry.career.number, entry.id): entry for entry in entries if entry.career}
        for order in sorted(seated):
            self.add(seated[order])

    def add(self, entry: Entry) -> None:
        """Counts the next game. One at a table that this release does not know moves only the purse."""
        assert entry.career
        chips = max(entry.chips, -entry.career.risk)
        self.games = max(self.games, entry.career.number) + 1
        self._earned += chips
        if table := TABLES.get(entry.career.table):
            verdict, score = self._judge(table, entry)
            first_time = verdict in (Verdict.GOAL_MET, Verdict.MATCH_WON) and table.id not in self.cleared
            if first_time:
                self.cleared.add(table.id)
                self._earned += table.prize
            self._scores[table.id] = score if verdict is Verdict.MATCH_GOES_ON else Score()
            self.settlements[entry.id] = Settlement(table, verdict, chips, table.prize * first_time, score)

    def _judge(self, table: CareerTable, entry: Entry) -> tuple[Verdict, Score]:
        won, lost = entry.outcome == "win", entry.outcome == "loss"
        if table.goal:
            met = won and entry.feats.get(table.goal.feat, 0) >= table.goal.times
            fresh = Verdict.GOAL_MET if met else Verdict.GOAL_MISSED
            return Verdict.MET_BEFORE if table.id in self.cleared else fresh, Score()
        score = Score(self.score(table).wins + won, self.score(table).losses + lost)
        if MATCH_WINS not in score:
            return Verdict.MATCH_GOES_ON, score
        return Verdict.MATCH_WON if won else Verdict.MATCH_LOST, score

    @property
    def purse(self) -> int:
        return max(0, self._earned - self.spent)

    def score(self, table: CareerTable) -> Score:
        return self._scores.get(table.id, Score())

    @property
    def hosts_beaten(self) -> int:
        return sum(place.match.id in self.cleared for place in PLACES)

    @property
    def open_places(self) -> tuple[Place, ...]:
        beaten = (number for number, place in enumerate(PLACES, 1) if place.match.id in self.cleared)
        return PLACES[: max(beaten, default=0) + 1]

    def goals_met(self, place: Place) -> int:
        return sum(table.id in self.cleared for table in place.goal_tables)

    def on_the_house(self, table: CareerTable) -> bool:
        """Whoever cannot pay for a place's first table sits there free, and keeps the winnings."""
        return table is place_of(table).tables[0] and self.purse < table.rules.stake

    def can_sit(self, table: CareerTable) -> bool:
        return place_of(table) in self.open_places and (self.purse >= table.rules.stake or self.on_the_house(table))

    def seat_at(self, table: CareerTable) -> CareerSeat:
        """Fines can cost as much again as the stake, but never more than the purse holds."""
        if not self.can_sit(table):
            raise ValueError(f"the table {table.id!r} is closed to this player")
        most = table.rules.stake * (2 if table.rules.cheating else 1)
        return CareerSeat(table.id, self.games, 0 if self.on_the_house(table) else min(most, self.purse))

    def goal_at(self, place: Place) -> CareerTable | None:
        """A match that has begun, or else the first table that is not yet cleared."""
        begun = (place.match,) if any(self.score(place.match)) else ()
        return next((table for table in (*begun, *place.tables) if table.id not in self.cleared), None)

    @property
    def next_goal(self) -> CareerTable | None:
        """In the furthest place first; then whatever was passed over on the way."""
        *earlier, furthest = self.open_places
        return next(filter(None, map(self.goal_at, (furthest, *earlier))), None)

    def way_to(self, table: CareerTable) -> CareerTable:
        """This table, or the one at which to earn its stake."""
        return table if self.can_sit(table) else place_of(table).tables[0]
