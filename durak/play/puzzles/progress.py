"""How the player has fared with the puzzles: stars, the streak, and a rating that moves with first tries."""

from msgspec import field

from durak.play.progress.stored import Stored
from durak.play.puzzles.entry import Entry
from durak.storage.profile import Profile

MOST_STARS = 3
FIRST_RATING = 900
# The most that one puzzle moves the rating: much at first, so that it soon finds the player, and then ever less.
_FIRST_STEP, _LAST_STEP, _SETTLING = 160, 24, 5


def chance_of_solving(player: float, puzzle: float) -> float:
    """Return the chance that a player of this rating solves a puzzle of that one at the first try, by Elo's rule."""
    return 1 / (1 + 10 ** ((puzzle - player) / 400))


class PuzzleProgress(Stored):
    """The puzzles that the player has solved or missed, by their ids, the streak and the rating."""

    note = "puzzles"
    stars: dict[str, int] = field(default_factory=dict)  # the best, for each solved puzzle
    missed: set[str] = field(default_factory=set)  # not solved yet, and no longer to be solved at the first try
    streak: int = 0  # new puzzles in a row that were solved at the first try
    best_streak: int = 0
    rating: int = FIRST_RATING
    rated: int = 0  # how many first tries the rating rests on

    def stars_of(self, puzzle_id: str) -> int:
        return self.stars.get(puzzle_id, 0)

    def is_new(self, puzzle_id: str) -> bool:
        return puzzle_id not in self.stars and puzzle_id not in self.missed

    def count_first_try(self, puzzle_rating: int, *, solved: bool) -> None:
        step = max(_LAST_STEP, _FIRST_STEP * _SETTLING / (_SETTLING + self.rated))
        change = max(1, round(step * abs(solved - chance_of_solving(self.rating, puzzle_rating))))
        self.rating += change if solved else -change
        self.rated += 1
        self.streak = self.streak + 1 if solved else 0
        self.best_streak = max(self.best_streak, self.streak)


def note_solved(profile: Profile, puzzle: Entry, stars: int = MOST_STARS) -> None:
    def solve(progress: PuzzleProgress) -> None:
        if progress.is_new(puzzle.id):
            progress.count_first_try(puzzle.rating, solved=True)
        progress.missed.discard(puzzle.id)
        progress.stars[puzzle.id] = max(stars, progress.stars_of(puzzle.id))

    PuzzleProgress.edit(profile, solve)


def note_missed(profile: Profile, puzzle: Entry) -> None:
    """Store that a wrong move was made, or help was taken. Only a new puzzle costs the streak and some rating."""

    def miss(progress: PuzzleProgress) -> None:
        if progress.is_new(puzzle.id):
            progress.count_first_try(puzzle.rating, solved=False)
            progress.missed.add(puzzle.id)

    PuzzleProgress.edit(profile, miss)
