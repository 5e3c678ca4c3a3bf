"""The puzzles of one chapter."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.ai.coach.errors.kinds import ErrorKind
from durak.play.puzzles.choosing import AnyPuzzle, Chapter, fitting_puzzle, puzzles_in
from durak.play.puzzles.collection import GRADES, Puzzle, all_puzzles
from durak.play.puzzles.practice import CHAPTER_FOR, KINDS_IN, all_practice
from durak.play.puzzles.progress import PuzzleProgress
from durak.play.puzzles.themes import Theme
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.text import _
from durak.text.error_kinds import kind_name
from durak.text.narration import card_names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.puzzles.stars import draw_stars
from durak.ui.screens.puzzles.words import (
    GRADE_NAMES,
    chapter_title,
    puzzle_name,
    tell_difficulty,
    tell_seating,
    words_of,
)
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Tile

ACROSS = 3


def _paint_puzzle(puzzle: AnyPuzzle, stars: int, canvas: Canvas, rect: FRect) -> None:
    """Paint a puzzle's tile: its number and stars, and an ending's hand, or else the seats and the difficulty."""
    top = FRect(rect.x + 12, rect.y + 4, rect.w - 100, rect.h / 2 - 4)
    canvas.text(puzzle_name(puzzle), top, theme.STRONG, theme.GOLD)
    draw_stars(canvas, Vector2(rect.right - 44, top.centery), 18, stars)
    below = FRect(top.x, top.bottom, rect.w - 20, top.h)
    if isinstance(puzzle, Puzzle):
        cards = card_names(sorted(puzzle.record.start.hands[0]))
        canvas.text(cards, below, theme.BODY if canvas.text_width(cards, theme.BODY) <= below.w else theme.TAG)
    else:
        facts = f"{tell_seating(puzzle.seating)} · {tell_difficulty(puzzle)}"
        canvas.text(facts, below, canvas.restrained(theme.SMALL), theme.MUTED)


class _ChapterPage(Page):
    def __init__(self, app: Host, chapter: Chapter) -> None:
        super().__init__(app)
        self.chapter, self.progress = chapter, PuzzleProgress.of(app.profile)
        self.focus = "next"

    def title(self) -> str:
        return chapter_title(self.chapter)

    def build(self) -> None:
        self.progress = PuzzleProgress.of(self.app.profile)
        super().build()

    def put_puzzles(self, puzzles: Sequence[AnyPuzzle]) -> None:
        for first in range(0, len(puzzles), ACROSS):
            cells = columns(self.space(20 + 44 * self.canvas.text_scale, 8), ACROSS, 8)
            for puzzle, cell in zip(puzzles[first:], cells, strict=False):
                paint = partial(_paint_puzzle, puzzle, self.progress.stars_of(puzzle.id))
                self.put(Tile(f"puzzle:{puzzle.id}", cell, paint, partial(self._open, puzzle)))

    def _open(self, puzzle: AnyPuzzle) -> None:
        self.app.push(routes.puzzle(self.app, puzzle))

    def play(self) -> None:
        self.app.push(routes.fitting_puzzle(self.app, self.chapter))


class EndingsChapter(_ChapterPage):
    def __init__(self, app: Host, chosen: Theme) -> None:
        super().__init__(app, chosen)
        self._puzzles = [puzzle for puzzle in all_puzzles() if puzzle.theme is chosen]
        following = fitting_puzzle(self.progress, chosen)
        self._grade = next((each for each in self._puzzles if each is following), self._puzzles[0]).grade

    def fill(self) -> None:
        by_grade = {grade: [each for each in self._puzzles if each.grade == grade] for grade in GRADES}
        labels = {
            grade: f"{_(GRADE_NAMES[grade])} · {sum(each.id in self.progress.stars for each in some)} / {len(some)}"
            for grade, some in by_grade.items()
            if some
        }
        self.tabs("grade", labels, self._grade, self._choose)
        self.paragraph(_(words_of(self.chapter).lesson), colour=theme.MUTED)
        self.put_puzzles(by_grade[self._grade])

    def buttons(self) -> None:
        self.button("next", _("Play"), self.play, primary=True)

    def _choose(self, grade: str) -> None:
        self._grade, self.scroll = grade, 0


class PracticeChapter(_ChapterPage):
    """The chapter that practises a kind of error. Until the player has begun it, its lesson is offered first."""

    def __init__(self, app: Host, kind: ErrorKind) -> None:
        self._kind = CHAPTER_FOR[kind]
        super().__init__(app, self._kind)

    def fill(self) -> None:
        posed = {puzzle.kind for puzzle in all_practice()}
        errors = " · ".join(kind_name(kind) for kind in KINDS_IN[self._kind] if kind in posed)
        self.paragraph(_(words_of(self.chapter).lesson), gap=4)
        self.paragraph(_("The errors to avoid: {errors}").format(errors=errors), theme.SMALL, theme.MUTED)
        self.put_puzzles(puzzles_in(self.chapter))

    def buttons(self) -> None:
        lesson = CHAPTER_LESSONS[self._kind]
        tried = not all(self.progress.is_new(puzzle.id) for puzzle in puzzles_in(self.chapter))

        def learn() -> None:
            self.app.push(routes.lesson(self.app, lesson))

        if tried or lesson.key in self.app.settings.lessons_done:
            self.button("next", _("Play"), self.play, primary=True)
            self.button("lesson", _("A short lesson"), learn)
        else:
            self.button("next", _("A short lesson"), learn, primary=True)
            self.button("play", _("Play"), self.play)
