"""What the endings and the positions with hidden cards share: stars, the rating, and going on to the next puzzle."""

from collections.abc import Callable
from typing import Generic, TypeVar

from durak.play.puzzles.choosing import AnyPuzzle, Attempt, fitting_puzzle
from durak.play.puzzles.progress import PuzzleProgress, note_missed, note_solved
from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.screens.puzzles.study import StudyScreen
from durak.ui.screens.puzzles.words import chapter_title, puzzle_name, tell_difficulty
from durak.ui.toolkit.screen import Host

Kind = TypeVar("Kind", bound=AnyPuzzle)


class ScoredScreen(StudyScreen, Generic[Kind]):
    def __init__(self, app: Host, session: Session, puzzle: Kind, attempt: Attempt, *, open_hands: bool) -> None:
        super().__init__(app, session, 0, open_hands=open_hands)
        self.puzzle, self.attempt = puzzle, attempt._replace(moves=())
        self.progress = PuzzleProgress.of(app.profile)
        self._name = puzzle_name(puzzle)

    @property
    def solved(self) -> bool:
        raise NotImplementedError

    def lose_stars(self, count: int) -> None:
        self.attempt = self.attempt._replace(stars=max(1, self.attempt.stars - count))
        note_missed(self.app.profile, self.puzzle)
        self._read_progress()

    def earn_stars(self) -> None:
        note_solved(self.app.profile, self.puzzle, self.attempt.stars)
        self._read_progress()

    def _read_progress(self) -> None:
        before, self.progress = self.progress, PuzzleProgress.of(self.app.profile)
        if change := self.progress.rating - before.rating:
            self.attempt = self.attempt._replace(rating_change=change)

    def try_again(self) -> None:
        """Start again. A solved puzzle can earn all its stars anew."""
        attempt = self.attempt
        if self.solved:
            attempt = Attempt(daily=attempt.daily, mixed=attempt.mixed, earlier=attempt.earlier)
        self.app.replace(routes.puzzle_attempt(self.app, self.puzzle, attempt))

    def go_on(self) -> None:
        mixed, earlier, chapter = self.attempt.mixed, self.attempt.earlier | {self.puzzle.id}, self.puzzle.chapter
        following = fitting_puzzle(self.progress, None if mixed else chapter, earlier, chapter)
        self.app.replace(routes.puzzle_attempt(self.app, following, Attempt(mixed=mixed, earlier=earlier)))

    def onward(self) -> tuple[str, Callable[[], object]]:
        return (_("Next puzzle"), self.go_on) if self.solved else (_("Try again"), self.try_again)

    def signboard(self) -> tuple[str, str]:
        difficulty = tell_difficulty(self.puzzle)
        if self.attempt.daily:
            return difficulty, _("Puzzle of the day")
        if self.attempt.mixed and not self.solved:
            return difficulty, _("Puzzles")
        return f"{self._name} · {difficulty}", chapter_title(self.puzzle.chapter)
