"""Adding up the finished games by the old releases' rules, so that every figure is what they showed."""

from collections.abc import Generator, Iterable, Iterator
from heapq import merge
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from durak.ai.cast import LEVEL_OF
from durak.importer._counts import CAREER_PREFIX, Counts, FriendsLine, LedgerLine, StatisticsLine
from durak.importer._records import UNKNOWN_STEP, Games, OldGame
from durak.play.game.kinds import KINDS
from durak.play.game.mode import Mode
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.career.progress import Career, Settlement
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends
from durak.play.modes.friends.tally import FriendsGame, Tally
from durak.play.modes.ranked import Ranked, Rating
from durak.play.progress.achievements import HOSTS_BEATEN, TABLES_CLEARED, Achievements
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.progress.statistics import Statistics
from durak.play.progress.stored import Stored
from durak.storage.games import GameSummary

_BY_CLOCK = attrgetter("played")


class History:
    """The results in the order of their counting, and the sums that follow from them. `add_up` fills it."""

    def __init__(self, bought: dict[str, int]) -> None:
        self.results: list[GameSummary] = []
        self.terms: dict[str, Mode] = {}  # by id, for the games whose records must get other terms than they name
        self._statistics, self._rating, self._tally = Statistics(), Rating(), Tally()
        self._career, self._achievements = Career(), Achievements()
        self._purse = Purse(FIRST_PURSE - sum(bought.values()), bought)  # it may be in debt until the end
        self._settlements: dict[str, Settlement] = {}
        self._career_figures: dict[str, dict[str, int]] = {}
        self._earned: dict[str, tuple[str, ...]] = {}

    @property
    def notes(self) -> tuple[Stored, ...]:
        return self._statistics, self._rating, self._tally, self._career, self._achievements, self._purse

    def add_up(self, counts: Counts, games: Games) -> Generator[None, None, None]:
        """Count every finished game, and remove from `games` any unfinished copy of one."""
        ledger = [*counts.ledger.values(), *(game.ledger for game in games.finished.values() if game.ledger)]
        yield from self._add_career(ledger)
        yield from self._add_achievements(ledger)
        solo = _statistics_lines(counts, games)
        yield
        friends = {game.id: game.friends for game in games.finished.values() if game.friends} | counts.friends
        friends_in_order = sorted((line for line in friends.values() if line.id not in solo), key=_BY_CLOCK)
        lines: Iterable[StatisticsLine | FriendsLine] = merge(solo.values(), friends_in_order, key=_BY_CLOCK)
        for line in lines:
            game = games.finished.get(line.id)
            games.unfinished.pop(line.id, None)
            self.results.append(
                self._count(line, game) if isinstance(line, StatisticsLine) else self._count_friends(line, game)
            )
            yield
        for game in games.unfinished.values():
            self._fix_rating_step(game)
        self._hold_stake([game for game in games.unfinished.values() if isinstance(game.mode, CareerMode)])
        self._purse.chips = max(0, self._purse.chips)

    def _add_career(self, ledger: list[LedgerLine]) -> Iterator[None]:
        """Settle the career games, in the order of their numbers."""
        seated = ((line.career.number, line.id, line) for line in ledger if line.career)
        for number, game_id, line in sorted(each for each in seated if each[1].startswith(CAREER_PREFIX)):
            assert line.career
            career = self._career
            career.games = max(career.games, number)
            settlement = self._settlements[game_id] = career.settle(line.career, line.outcome, line.chips, line.feats)
            self._purse.chips += settlement.chips + settlement.prize
            self._career_figures[game_id] = {HOSTS_BEATEN: career.hosts_beaten, TABLES_CLEARED: career.tables_cleared}
            yield

    def _add_achievements(self, ledger: list[LedgerLine]) -> Iterator[None]:
        """Award achievements as release 1.1 did: in the clock's order, and also for games with hints or undo."""
        for line in sorted((line for line in ledger if line.counts), key=_BY_CLOCK):
            if earned := self._achievements.add(line.outcome, {**line.feats, **self._career_figures.get(line.id, {})}):
                self._earned[line.id] = earned
            yield

    def _count(self, line: StatisticsLine, game: OldGame | None) -> GameSummary:
        mode, payout = Free.key, None
        if line.opponent_rating is not None:
            if game:
                self._fix_rating_step(game)
            change = self._rating.add(line.outcome, line.opponent_rating, line.rating_step or self._first_release_step)
            mode, payout = Ranked.key, msgspec.to_builtins(change)
        if line.id.startswith(CAREER_PREFIX):
            mode, payout = CareerMode.key, msgspec.to_builtins(self._settlements.get(line.id))
        else:
            self._statistics.balance += line.chips
        summary = GameSummary(
            id=line.id,
            mode=mode,
            played=line.played,
            outcome=line.outcome,
            players=line.players,
            chips=line.chips,
            preset=line.preset if line.preset in KINDS else "",
            setup_name=line.setup_name,
            teams=line.teams,
            levels=line.levels,
            faces=tuple(face if face in LEVEL_OF else "" for face in line.faces),
            duraks=tuple(face for face in line.duraks if face in LEVEL_OF),
            epaulettes=line.epaulettes,
            assisted=line.assisted,
            achievements=self._earned.get(line.id, ()),
            payout=payout or {},
        )
        self._statistics.add(summary)
        return summary

    def _count_friends(self, line: FriendsLine, game: OldGame | None) -> GameSummary:
        """Count a game among friends. If its record is gone, the outcome is that of the first person."""
        played = FriendsGame(line.people, line.durak, line.last_durak, line.chips, line.evening_lost)
        self._tally.add(played)
        if game and game.friends_summary:
            return replace(game.friends_summary, payout=msgspec.to_builtins(played))
        seat = next((seat for seat, name in enumerate(line.people) if name is not None), 0)
        return GameSummary(
            id=line.id,
            mode=Friends.key,
            played=line.played,
            outcome="loss" if seat in line.durak or not line.chips else "win" if line.durak else "draw",
            players=len(line.people),
            chips=line.chips[seat] if line.chips else 0,
            preset=line.preset if line.preset in KINDS else "",
            payout=msgspec.to_builtins(played),
        )

    @property
    def _first_release_step(self) -> int:
        """Elo's K for the next ranked game, where its record names none."""
        return 40 if self._rating.games < 15 else 20

    def _fix_rating_step(self, game: OldGame) -> None:
        if isinstance(game.mode, Ranked) and game.mode.rating_step == UNKNOWN_STEP:
            self.terms[game.id] = replace(game.mode, rating_step=self._first_release_step)

    def _hold_stake(self, unfinished: list[OldGame]) -> None:
        """Take the latest career game's risk out of the purse. A game risks only what has really been taken out."""
        for game in unfinished:
            assert isinstance(game.mode, CareerMode)
            risk = min(game.mode.career.risk, max(0, self._purse.chips)) if game is unfinished[-1] else 0
            self._purse.chips -= risk
            self.terms[game.id] = CareerMode(replace(game.mode.career, risk=risk))


def _statistics_lines(counts: Counts, games: Games) -> dict[str, StatisticsLine]:
    """Return the lines by id, in the order of counting.

    Games without a line follow by the clock, and first take the places of any lines that could not be read.
    """
    known = {line.id: line for line in counts.statistics if line}
    first_release = not (counts.ledger or any(game.in_character for game in games.finished.values()))
    rebuilt = (
        replace(line, chips=line.chips + game.resigned_fines * first_release)
        for game in games.finished.values()
        if (line := game.statistics) and line.id not in known
    )
    missing = iter(sorted(rebuilt, key=_BY_CLOCK))
    lines = {}
    for line in (*(line or next(missing, None) for line in counts.statistics), *missing):
        if line:
            game = games.finished.get(line.id)
            fresh = game.statistics if game and not line.faces else None  # format 1 did not say who played
            lines[line.id] = replace(line, faces=fresh.faces, duraks=fresh.duraks) if fresh else line
    return lines
