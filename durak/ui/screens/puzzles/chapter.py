"""The puzzles of one theme, each shown by the hand that is to be played."""

from functools import partial

from pygame import FRect, Vector2

from durak.play.puzzles.collection import GRADES, Puzzle, chapter, next_puzzle
from durak.play.puzzles.progress import PuzzleProgress
from durak.play.puzzles.themes import Theme
from durak.text import _
from durak.text.narration import card_names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.puzzles.stars import draw_stars
from durak.ui.screens.puzzles.words import CHAPTERS, GRADE_NAMES, puzzle_name
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Tile

ACROSS = 3


def _paint_puzzle(puzzle: Puzzle, name: str, stars: int, canvas: Canvas, rect: FRect) -> None:
    top = FRect(rect.x + 12, rect.y + 4, rect.w - 100, rect.h / 2 - 4)
    canvas.text(name, top, theme.STRONG, theme.GOLD)
    draw_stars(canvas, Vector2(rect.right - 44, top.centery), 18, stars)
    hand = FRect(top.x, top.bottom, rect.w - 20, top.h)
    cards = card_names(sorted(puzzle.record.start.hands[0]))
    canvas.text(cards, hand, theme.BODY if canvas.text_width(cards, theme.BODY) <= hand.w else theme.TAG)


class ChapterScreen(Page):
    def __init__(self, app: Host, chosen: Theme) -> None:
        super().__init__(app)
        self._theme, self._progress = chosen, PuzzleProgress.of(app.profile)
        following = next_puzzle(self._progress.stars, chosen)
        self._grade = (following if following.theme is chosen else chapter(chosen)[0]).grade
        self.focus = "next"

    def title(self) -> str:
        return _(CHAPTERS[self._theme].title)

    def build(self) -> None:
        self._progress = PuzzleProgress.of(self.app.profile)
        super().build()

    def fill(self) -> None:
        numbered, solved = list(enumerate(chapter(self._theme), 1)), set(self._progress.stars)
        by_grade = {grade: [each for each in numbered if each[1].grade == grade] for grade in GRADES}
        labels = {
            grade: f"{_(GRADE_NAMES[grade])} · {sum(puzzle.id in solved for _number, puzzle in some)} / {len(some)}"
            for grade, some in by_grade.items()
            if some
        }
        self.tabs("grade", labels, self._grade, self._choose)
        self.paragraph(_(CHAPTERS[self._theme].lesson), colour=theme.MUTED)
        puzzles = [puzzle for _number, puzzle in by_grade[self._grade]]
        for first in range(0, len(puzzles), ACROSS):
            cells = columns(self.space(20 + 44 * self.canvas.text_scale, 8), ACROSS, 8)
            for puzzle, cell in zip(puzzles[first:], cells, strict=False):
                paint = partial(_paint_puzzle, puzzle, puzzle_name(puzzle), self._progress.stars_of(puzzle.id))
                self.put(Tile(f"puzzle:{puzzle.id}", cell, paint, partial(self._open, puzzle)))

    def buttons(self) -> None:
        following = next_puzzle(self._progress.stars, self._theme)
        self.button("next", _("Play"), partial(self._open, following), primary=True)

    def _choose(self, grade: str) -> None:
        self._grade, self.scroll = grade, 0

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(routes.puzzle(self.app, puzzle))
