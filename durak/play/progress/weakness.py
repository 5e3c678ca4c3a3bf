"""What each kind of error costs the player, and which is the dearest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec import Struct, field

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.ai.coach.grades import LEAST_COSTS
from durak.play.progress.stored import Stored
from durak.storage.profile import Profile
from durak.storage.reviews import GameErrors, GradedError

RECENT_GAMES = 30  # so many are reviewed without being asked for, and the verdict is about them
LEAST_GAMES = 15  # for a verdict
EXAMPLES = 3  # a kind with fewer `worst_errors` is no habit
# One move counts for no more than this, where a blunder begins. In full, the few endings that are thrown from 100% to 0
# would outweigh the habit of nearly every player.
MOST_COUNTED = 0.2


class ErrorSums(Struct):
    """The errors of some games, added up by kind and phase."""

    games: int = 0
    costs: dict[ErrorKind, dict[Phase, float]] = {}  # the chances given away, each error's up to `MOST_COUNTED`

    def add(self, errors: Iterable[GradedError], times: int = 1) -> None:
        """Add one game's errors, or take them out again if `times` is -1."""
        self.games += times
        for error in errors:
            costs = self.costs.setdefault(error.kind, {})
            costs[error.phase] = round(costs.get(error.phase, 0) + times * min(error.cost, MOST_COUNTED), 6)

    def total(self, kind: ErrorKind | None = None, phase: Phase | None = None) -> float:
        """Add up the costs of this kind and phase. None stands for all."""
        kinds = (phases for each, phases in self.costs.items() if kind in (None, each))
        return sum(cost for phases in kinds for each, cost in phases.items() if phase in (None, each))

    def per_game(self, kind: ErrorKind | None = None, phase: Phase | None = None) -> float:
        """Return the chances that these errors give away in an average game."""
        return self.total(kind, phase) / max(1, self.games)


def sums_of(games: Iterable[GameErrors]) -> ErrorSums:
    sums = ErrorSums()
    for game in games:
        sums.add(game.errors)
    return sums


class AllErrors(Stored):
    """The running sums of all games whose errors are stored."""

    note = "errors"
    sums: ErrorSums = field(default_factory=ErrorSums)


def store_errors(profile: Profile, game_id: str, errors: Sequence[GradedError]) -> None:
    """Store a finished game's errors in the place of any earlier ones, and keep the running sums in step."""
    found = GameErrors(game_id, tuple(errors))

    def edit(stored: AllErrors) -> None:
        if earlier := profile.reviews.errors_of(game_id):
            stored.sums.add(earlier.errors, -1)
        stored.sums.add(errors)
        profile.reviews.set_errors(found)

    if profile.reviews.errors_of(game_id) != found:
        AllErrors.edit(profile, edit)


@dataclass(frozen=True)
class Weakness:
    """The errors of a player's recent games, beside those of the games before them."""

    games: Sequence[GameErrors]  # the recent ones, the oldest first
    recent: ErrorSums
    earlier: ErrorSums

    @classmethod
    def of(cls, profile: Profile) -> "Weakness":
        games, earlier = profile.reviews.latest_errors(RECENT_GAMES), AllErrors.of(profile).sums
        for game in games:
            earlier.add(game.errors, -1)
        return cls(games, sums_of(games), earlier)

    @property
    def games_needed(self) -> int:
        return max(0, LEAST_GAMES - len(self.games))

    @property
    def kinds(self) -> list[ErrorKind]:
        """The kinds of the recent errors, the dearest first. There are none while more games are needed."""
        return [] if self.games_needed else sorted(self.recent.costs, key=self.recent.per_game, reverse=True)

    @property
    def dearest(self) -> ErrorKind | None:
        """The dearest habit, if there is one and there are enough games to tell."""
        return next((kind for kind in self.kinds if len(self.worst_errors(kind)) >= EXAMPLES), None)

    def worst_errors(self, kind: ErrorKind) -> list[tuple[str, GradedError]]:
        """List the recent errors of this kind with their games' ids: each game's dearest first, and then the rest.

        Each is an inaccuracy or worse. The review would call a smaller slip a good move, or about equal to the best.
        """
        ranked: list[tuple[bool, str, GradedError]] = []
        for game in reversed(self.games):
            own = [error for error in game.errors if error.kind is kind and error.cost >= LEAST_COSTS["inaccuracy"]]
            own.sort(key=lambda error: -error.cost)
            ranked += [(place > 0, game.game, error) for place, error in enumerate(own)]
        return [(game, error) for _, game, error in sorted(ranked, key=lambda each: (each[0], -each[2].cost))]
