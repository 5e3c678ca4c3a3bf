"""A player's nights as they are stored, and the mode of their games."""

import secrets
from collections.abc import Callable

from msgspec import Struct, field

from durak.play import starting
from durak.play.game.details import Details, Played
from durak.play.game.mode import Deal, Mode, Payout
from durak.play.modes.night.cards import PLAYER
from durak.play.modes.night.dealing import dealt
from durak.play.modes.night.run import SEEDS, NightCode, Run, Step
from durak.play.modes.night.tables import LEVELS
from durak.play.progress.achievements import BAREHEADED_NIGHTS, HARDEST_NIGHT, KEEPSAKES_FOUND, LAST_CAP_NIGHTS
from durak.play.progress.purse import Purse
from durak.play.progress.stored import Stored
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.storage.values import Count
from durak.translatable import N_

MOST_REMEMBERED = 1000  # nights whose cards the player knows


class LevelScore(Struct):
    played: int = 0
    won: int = 0
    most_wins: int = 0  # at the tables of one night


class Nights(Stored):
    note = "nights"
    run: Run | None = None  # the present night, or else the last
    begun: int = 0
    opened: int = 0  # the hardest level that can be chosen
    scores: dict[int, LevelScore] = field(default_factory=dict)  # by level
    found: set[str] = field(default_factory=set)  # every keepsake that was ever carried
    seen: list[tuple[int, int]] = field(default_factory=list)  # the seeds and levels of the latest nights

    @property
    def under_way(self) -> Run | None:
        return self.run if self.run and self.run.step is not Step.OVER else None

    def begin(self, level: int, code: NightCode | None = None) -> None:
        """Begin a night of an open level, or the night of a code at whatever level."""
        if self.under_way or not (code or level <= self.opened):
            raise ValueError("this night cannot be begun now")
        self.run = run = Run.begin(code.seed if code else secrets.randbelow(SEEDS), level)
        run.rival, run.known = code, (run.seed, level) in self.seen
        self.begun += 1
        if not run.known:
            self.seen = [*self.seen[1 - MOST_REMEMBERED :], (run.seed, level)]
            self.scores.setdefault(level, LevelScore()).played += 1

    def change_run(self, change: Callable[[Run], object]) -> None:
        """Change the present night, and keep the scores up with it."""
        if not (run := self.under_way):
            raise ValueError("no night is under way")
        change(run)
        if run.known:
            return
        score = self.scores[run.level]
        score.most_wins, score.won = max(score.most_wins, run.wins), score.won + run.won
        self.found.update(run.taken)
        if run.won and run.level == self.opened:
            self.opened = min(run.level + 1, len(LEVELS) - 1)


class NightSeat(Struct, frozen=True):
    """Which game of which night this is. It does not hold the seed, which would give away the deals to come."""

    number: Count  # of the night, among the player's
    visit: Count  # how many tables the night had visited before
    room: str
    keepsakes: tuple[str, ...]


class NightMode(Mode, frozen=True):
    night: NightSeat

    key = "night"
    for_the_pot = False
    title = N_("A long night")
    resign_warning = N_(
        "It counts as a loss, and you put on a cap. You can also just leave, and finish the game later."
    )
    competitive = True

    @property
    def room(self) -> str:
        return self.night.room

    @property
    def allows_undo(self) -> bool:
        return "hourglass" in self.night.keepsakes

    def run_in(self, nights: Nights) -> Run | None:
        """Return the night that is waiting for this game."""
        run = nights.under_way
        return (
            run
            if run and run.table and (nights.begun, len(run.visits)) == (self.night.number, self.night.visit)
            else None
        )

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        nights = Nights.of(profile)
        if not (run := self.run_in(nights)):
            return Payout()
        nights.change_run(lambda run: run.finish(summary.outcome, played.game.fines[PLAYER]))
        nights.store(profile)
        Purse.edit(profile, lambda purse: purse.add(run.visits[-1].chips))
        figures = {
            HARDEST_NIGHT: (run.level + 1) * run.won,
            BAREHEADED_NIGHTS: int(run.won and not run.caps),
            LAST_CAP_NIGHTS: int(run.won and run.wins_on_the_last_cap >= 4),
            KEEPSAKES_FOUND: len(nights.found),
        }
        return Payout(run.visits[-1], figures, run.visits[-1].chips)


def _write(profile: Profile, edit: Callable[[Nights], object]) -> None:
    """A choice that is not on the disk is not made: quitting would take it back, with its cards known."""
    if not profile.database.write(lambda: Nights.edit(profile, edit), now_or_never=True):
        raise starting.CannotSaveError


def begin_night(profile: Profile, level: int, code: NightCode | None = None) -> None:
    _write(profile, lambda nights: nights.begin(level, code))


def choose(profile: Profile, change: Callable[[Run], object]) -> None:
    """Make a choice in the present night, such as `lambda run: run.sit_down(table)`, and save it."""
    _write(profile, lambda nights: nights.change_run(change))


def game_has_begun(profile: Profile) -> bool:
    """Whether the present table's game is saved, so that its deal can no longer be changed."""
    return bool(profile.records.unfinished(1, 0, NightMode.key))


def play(profile: Profile) -> Session:
    """Begin the game at the present table with the cards as they now lie, or resume it."""
    nights = Nights.of(profile)
    run = nights.under_way
    if not (run and run.table):
        raise ValueError("the player sits at no table")
    cards = dealt(run)
    mode = NightMode(NightSeat(nights.begun, len(run.visits), run.table.room, tuple(run.working_at(run.table))))
    details = Details(seats_against(run.table.faces), assists=("known_deal",) if run.known else ())
    return starting.begin(profile, Deal(Record(cards.rules, cards.start), details, mode))
