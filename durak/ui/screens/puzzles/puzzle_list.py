"""Today's puzzle, and all the others by difficulty."""

from datetime import date
from functools import partial

from pygame import FRect

from durak.play.puzzles import GRADES, Puzzle, all_puzzles, daily_puzzle
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.puzzles.collection import GRADE_NAMES, first_unsolved, of_grade, rules_note
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Choice, Label, Picture, Tile

NUMBER_WIDTH = 38


def _paint_number(number: int, solved: bool, canvas: Canvas, rect: FRect) -> None:
    canvas.text(str(number), rect.move(0, 3 * solved), theme.LABEL, theme.GOLD if solved else theme.CREAM, "centre")


class PuzzleList(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._solved = app.profile.puzzles.solved()
        self._grade = first_unsolved(self._solved, 0).grade

    def title(self) -> str:
        return _("Puzzles")

    def build(self) -> None:
        self._solved = self.app.profile.puzzles.solved()
        super().build()

    def fill(self) -> None:
        self.paragraph(
            _("The deck has run out, so both hands are known. Find the one move that wins, and play it out."),
            colour=theme.MUTED,
        )
        self._add_daily(self.space(22 + 42 * self.canvas.text_scale, 12))
        labels = {
            grade: f"{_(GRADE_NAMES[grade])} · {sum(each.id in self._solved for each in puzzles)} / {len(puzzles)}"
            for grade in GRADES
            if (puzzles := of_grade(grade))
        }
        self.put(Choice("grade", self.space(40, 12), labels, self._grade, self._choose))
        puzzles = of_grade(self._grade)
        across = int(self.space(0).w / (NUMBER_WIDTH * self.canvas.text_scale))
        for first in range(0, len(puzzles), across):
            cells = columns(self.space(36, 6), across, 5)
            for number, (puzzle, cell) in enumerate(zip(puzzles[first:], cells, strict=False), first + 1):
                solved = puzzle.id in self._solved
                paint = partial(_paint_number, number, solved)
                self.put(Tile(f"puzzle:{puzzle.id}", cell, paint, partial(self._open, puzzle), chosen=solved))

    def _add_daily(self, rect: FRect) -> None:
        puzzle = daily_puzzle(date.today())
        solved = puzzle.id in self._solved

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.box(rect, theme.CONTROL, 12, theme.GOLD_LINE)
            canvas.icon("check" if solved else "calendar", (rect.x + 34, rect.centery), 30, theme.GOLD)

        facts = (_(GRADE_NAMES[puzzle.grade]), rules_note(puzzle), _("Solved!") if solved else "")
        line = FRect(rect.x + 66, rect.y + 10, rect.w - 250, 22 * self.canvas.text_scale)
        self.put(Picture(rect, paint))
        self.put(Label(line, _("Puzzle of the day"), theme.STRONG))
        self.put(Label(line.move(0, line.h - 1), " · ".join(filter(None, facts)), theme.SMALL, theme.MUTED))
        place = FRect(rect.right - 172, rect.centery - 20, 160, 40)
        self.put(Button("daily", place, _("Play"), partial(self._open, puzzle), primary=not solved))

    def buttons(self) -> None:
        following = first_unsolved(self._solved, all_puzzles().index(of_grade(self._grade)[0]))
        self.button("next", _("Next puzzle"), partial(self._open, following), primary=True)

    def _choose(self, grade: str) -> None:
        self._grade = grade

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(routes.puzzle(self.app, puzzle))
