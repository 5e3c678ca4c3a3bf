"""Both collections of puzzles together: their chapters, and which puzzle comes next."""

from functools import cache
from typing import NamedTuple

from durak.ai.coach.errors.kinds import ErrorKind
from durak.engine import Move
from durak.play.puzzles.collection import Puzzle, all_puzzles
from durak.play.puzzles.practice import PracticePuzzle, all_practice
from durak.play.puzzles.progress import MOST_STARS, PuzzleProgress
from durak.play.puzzles.themes import Theme

AnyPuzzle = Puzzle | PracticePuzzle
Chapter = Theme | ErrorKind
# The next puzzle is rated this far below the player, who then solves about three in five.
_EASE = 70


class Attempt(NamedTuple):
    """What a further try at a puzzle takes over from the last."""

    stars: int = MOST_STARS  # that can still be earned
    moves: tuple[Move, ...] = ()  # the game up to the wrong move
    wrong: Move | None = None  # the last wrong answer in a position with hidden cards
    rating_change: int = 0  # by the first try
    daily: bool = False
    mixed: bool = False  # the next puzzle may come from any chapter, so this one's is not named beforehand
    earlier: frozenset[str] = frozenset()  # the puzzles that came before it in this sitting


def every_puzzle() -> tuple[AnyPuzzle, ...]:
    return (*all_practice(), *all_puzzles())


@cache
def puzzles_in(chapter: Chapter) -> tuple[AnyPuzzle, ...]:
    return tuple(puzzle for puzzle in every_puzzle() if puzzle.chapter is chapter)


def fitting_puzzle(
    progress: PuzzleProgress,
    chapter: Chapter | None,
    earlier: frozenset[str] = frozenset(),
    last: Chapter | None = None,
) -> AnyPuzzle:
    """Return the unsolved puzzle whose rating fits the player best, and a new one before one that was missed.

    It is from the chapter for as long as that has any, and then from the same collection. Without a chapter it is from
    any but the `last`. None of the `earlier` ones comes again.
    """

    def unfitness(puzzle: AnyPuzzle) -> tuple[bool | int, ...]:
        elsewhere = puzzle.chapter is not chapter if chapter else puzzle.chapter is last
        other_collection = chapter is not None and type(puzzle.chapter) is not type(chapter)
        spent = puzzle.id in earlier, puzzle.id in progress.stars
        gap = abs(puzzle.rating - (progress.rating - _EASE))
        return *spent, other_collection, elsewhere, puzzle.id in progress.missed, gap

    return min(every_puzzle(), key=unfitness)
