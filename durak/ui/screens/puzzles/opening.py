"""The ways into a puzzle of either collection."""

from durak.play.puzzles.choosing import AnyPuzzle, Attempt, Chapter, fitting_puzzle
from durak.play.puzzles.collection import Puzzle
from durak.play.puzzles.progress import PuzzleProgress
from durak.ui.screens.puzzles.position import PositionScreen
from durak.ui.screens.puzzles.puzzle import PuzzleScreen
from durak.ui.toolkit.screen import Host, Screen


def attempt_at(app: Host, puzzle: AnyPuzzle, attempt: Attempt) -> Screen:
    return PuzzleScreen(app, puzzle, attempt) if isinstance(puzzle, Puzzle) else PositionScreen(app, puzzle, attempt)


def chosen(app: Host, puzzle: AnyPuzzle) -> Screen:
    return attempt_at(app, puzzle, Attempt())


def daily(app: Host, puzzle: Puzzle) -> Screen:
    return attempt_at(app, puzzle, Attempt(daily=True, mixed=True))


def fitting(app: Host, chapter: Chapter | None) -> Screen:
    """Open the puzzle that fits the player: from this chapter, or else from any."""
    return attempt_at(app, fitting_puzzle(PuzzleProgress.of(app.profile), chapter), Attempt(mixed=chapter is None))
