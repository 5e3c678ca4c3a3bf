"""How the player has fared with the puzzles of the collection."""

from msgspec import field

from durak.play.progress.stored import Stored
from durak.storage.profile import Profile

MOST_STARS = 3


class PuzzleProgress(Stored):
    """The puzzles that the player has solved or missed, by their ids, and the streak."""

    note = "puzzles"
    stars: dict[str, int] = field(default_factory=dict)  # the best, for each solved puzzle
    missed: set[str] = field(default_factory=set)  # not solved yet, and no longer to be solved at the first try
    streak: int = 0  # new puzzles in a row that were solved at the first try
    best_streak: int = 0

    def stars_of(self, puzzle_id: str) -> int:
        return self.stars.get(puzzle_id, 0)


def note_solved(profile: Profile, puzzle_id: str, stars: int = MOST_STARS) -> None:
    def solve(progress: PuzzleProgress) -> None:
        if puzzle_id not in (*progress.stars, *progress.missed):
            progress.streak += 1
            progress.best_streak = max(progress.best_streak, progress.streak)
        progress.missed.discard(puzzle_id)
        progress.stars[puzzle_id] = max(stars, progress.stars_of(puzzle_id))

    PuzzleProgress.edit(profile, solve)


def note_missed(profile: Profile, puzzle_id: str) -> None:
    """Store that a wrong move was made, or help was taken. That ends the streak only in a puzzle that was new."""

    def miss(progress: PuzzleProgress) -> None:
        if puzzle_id not in (*progress.stars, *progress.missed):
            progress.missed.add(puzzle_id)
            progress.streak = 0

    PuzzleProgress.edit(profile, miss)
