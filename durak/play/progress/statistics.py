"""The running sums of a player's finished games. Each game is added once, so no screen has to read them all."""

from msgspec import Struct, field

from durak.ai.opponents import LEVELS
from durak.ai.outcome import Outcome
from durak.play.progress.stored import Stored
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.storage.settings import USUAL_LEVEL

FIRST_BALANCE = 1000


class Totals(Struct):
    games: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    chips: int = 0
    epaulettes: int = 0

    def add(self, summary: GameSummary) -> None:
        self.games += 1
        self.wins += summary.outcome == "win"
        self.draws += summary.outcome == "draw"
        self.losses += summary.outcome == "loss"
        self.chips += summary.chips
        self.epaulettes += summary.epaulettes


class History(Struct):
    """The games against one character. Where a third player is the durak, the game is a point for neither."""

    games: int = 0
    wins: int = 0  # the character was the durak
    losses: int = 0  # the player was
    last_outcome: Outcome | None = None  # of the last game, a draw where it was a point for neither
    streak: int = 0  # games in a row with that outcome
    last_played: float = 0

    def add(self, summary: GameSummary, face: str) -> None:
        won, lost = face in summary.duraks, summary.outcome == "loss"
        outcome: Outcome = "win" if won else "loss" if lost else "draw"
        self.games, self.wins, self.losses = self.games + 1, self.wins + won, self.losses + lost
        self.streak = self.streak + 1 if outcome == self.last_outcome else 1
        self.last_outcome, self.last_played = outcome, summary.played


class Sums(Struct):
    """The totals of all games with assists, or of all those without."""

    whole: Totals = field(default_factory=Totals)
    streak: int = 0  # of wins
    longest_streak: int = 0
    by_mode: dict[str, Totals] = {}
    by_setup: dict[str, Totals] = {}  # the player's own, by name
    by_preset: dict[str, Totals] = {}  # the other games
    by_players: dict[int, Totals] = {}
    by_level: dict[str, Totals] = {}  # of the strongest opponent
    against: dict[str, History] = {}

    def add(self, summary: GameSummary) -> None:
        self.streak = self.streak + 1 if summary.outcome == "win" else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        by_table = self.by_setup if summary.setup_name else self.by_preset
        strongest = max(_opposing(summary, summary.levels), key=LEVELS.index, default=USUAL_LEVEL)
        for totals in (
            self.whole,
            self.by_mode.setdefault(summary.mode, Totals()),
            by_table.setdefault(summary.setup_name or summary.preset, Totals()),
            self.by_players.setdefault(summary.players, Totals()),
            self.by_level.setdefault(strongest, Totals()),
        ):
            totals.add(summary)
        _add_meetings(self.against, summary)


class Statistics(Stored):
    note = "statistics"
    unassisted: Sums = field(default_factory=Sums)
    assisted: Sums = field(default_factory=Sums)
    against: dict[str, History] = field(default_factory=dict)  # in games of both kinds
    balance: int = FIRST_BALANCE  # only a score: the chips won and lost in free play

    def add(self, summary: GameSummary) -> None:
        (self.assisted if summary.assisted else self.unassisted).add(summary)
        _add_meetings(self.against, summary)


def add_to_balance(profile: Profile, chips: int) -> None:
    statistics = Statistics.of(profile)
    statistics.balance += chips
    statistics.store(profile)


def history_with(profile: Profile, face: str) -> History:
    return Statistics.of(profile).against.get(face, History())


def _opposing(summary: GameSummary, clockwise: tuple[str, ...]) -> tuple[str, ...]:
    """Leave out the player's partners, who have every second seat."""
    return clockwise[::2] if summary.teams else clockwise


def _add_meetings(against: dict[str, History], summary: GameSummary) -> None:
    for face in filter(None, _opposing(summary, summary.faces)):
        against.setdefault(face, History()).add(summary, face)
