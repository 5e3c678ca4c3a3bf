"""An ending, played out on the real table with both hands open."""

from dataclasses import replace

from pygame import FRect, Vector2

from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.play.game.details import Details
from durak.play.puzzles.choosing import Attempt
from durak.play.puzzles.collection import Puzzle, best_defence, best_line, best_outcome
from durak.play.puzzles.progress import MOST_STARS
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import Command
from durak.ui.screens.puzzles.scored import ScoredScreen
from durak.ui.screens.puzzles.stars import draw_stars
from durak.ui.screens.puzzles.words import tell_idea, tell_own_move, tell_rating
from durak.ui.table.config import Tool, ToolPlace
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture


class PuzzleScreen(ScoredScreen[Puzzle]):
    def __init__(self, app: Host, puzzle: Puzzle, attempt: Attempt) -> None:
        self._record = record = puzzle.record
        record = replace(record, moves=tuple(map(str, attempt.moves)) or record.moves)
        super().__init__(app, Session(record, Details(seats_against(["olga"]))), puzzle, attempt, open_hands=True)
        self.wrong_move: Move | None = None

    @property
    def solved(self) -> bool:
        result = self.view.result
        return result is not None and result.durak == (1,) and not self.script

    @property
    def untouched(self) -> bool:
        return len(self.session.moves) == len(self._record.moves)

    def answer(self, view: View) -> Steps[Move]:
        return best_defence(view)

    def make(self, move: Move) -> bool:
        earlier = self.session.moves
        super().make(move)
        self.think(self._judge(move, earlier))
        return True

    def _judge(self, move: Move, earlier: tuple[Move, ...]) -> Steps[None]:
        if (yield from best_outcome(self.view)) != "win":
            yield from self._show_best_line()
            self.wrong_move, self.attempt = move, self.attempt._replace(moves=earlier)
            self.lose_stars(1)
            self.app.sounds.play("refuse")

    def _hint(self) -> Steps[None]:
        self.table.give_hint((yield from best_defence(self.view)))
        self.lose_stars(1)

    def _show_solution(self) -> None:
        self.lose_stars(MOST_STARS)
        screen = PuzzleScreen(self.app, self.puzzle, self.attempt._replace(moves=()))
        screen.think(screen._show_best_line())
        self.app.replace(screen)

    def _show_best_line(self) -> Steps[None]:
        self.show_line((yield from best_line(replace(self._record, moves=tuple(map(str, self.session.moves))).game())))

    def sync(self) -> None:
        """Update the table, and store a win at once, in case the player leaves before the table has shown it."""
        if self.solved and self.view is not self.table.view:
            self.earn_stars()
        super().sync()

    def finished(self) -> None:
        was_over = self.over
        super().finished()
        if self.over and self.solved and not was_over:
            self.app.sounds.play("win")

    def tools(self) -> list[Tool]:
        can_hint = self.awaited and self.table.suggested_move is None
        return [
            Tool("hint", ToolPlace.CORNER_1, _("Hint"), lambda: self.think(self._hint()), Command.HINT, can_hint),
            Tool("solution", ToolPlace.CORNER_2, _("Solution"), self._show_solution, Command.SOLUTION),
            Tool(
                "retry",
                ToolPlace.BESIDE_HAND,
                _("Try again"),
                self.try_again,
                Command.TRY_AGAIN,
                not (self.untouched and self.asking),
            ),
            Tool("right", ToolPlace.RIGHT_1, _("Next puzzle"), self.go_on, Command.NEXT_PUZZLE),
        ]

    def words(self) -> str:
        if self.wrong_move:
            return self._tell_refutation(self.wrong_move)
        if self.script or self.solved:
            return tell_idea(self.puzzle.idea, self.puzzle.solution)
        if self.table.suggested_move:
            return _("This wins: {move}.").format(move=tell_own_move(self.table.suggested_move))
        if self.untouched:
            return _("Only one move wins. Can you find it?")
        return _("Right so far: you are still winning") if self.asking else _("Let us see…")

    def _tell_refutation(self, move: Move) -> str:
        result = self.view.result
        if not (self.over and result):
            text = _("{move}, and the win is gone. Step on to see why, with best play on both sides.")
        elif result.durak:
            text = _("{move}, and even with best play you are the durak.")
        else:
            text = _("{move}, and even with best play it is only a draw.")
        return text.format(move=tell_own_move(move))

    def build(self) -> None:
        super().build()
        if self.over and not self.wrong_move:
            self.add(Picture(self.table.layout.field, self._paint_verdict))

    def _paint_verdict(self, canvas: Canvas, rect: FRect) -> None:
        centre = Vector2(rect.center)
        canvas.box(around(centre, 380, rect.h - 8), theme.SOLID_PANEL, 16, theme.GOLD, 1.5)
        title = _("Solved!") if self.solved else _("That is how it is won")
        note = _("Win it yourself to earn a star")
        if self.solved:
            streak = self.progress.streak if self.attempt.rating_change > 0 else 0
            note = tell_rating(self.progress.rating, self.attempt.rating_change)
            note += " · " + _("Streak: {count}").format(count=streak) if streak > 1 else ""
        draw_stars(canvas, centre - Vector2(0, 28), 38, self.attempt.stars if self.solved else 0)
        canvas.text(title, around(centre + Vector2(0, 12), 350, 36), theme.TITLE, theme.GOLD, "centre")
        canvas.text(note, around(centre + Vector2(0, 41), 350, 24), theme.LABEL, theme.CREAM, "centre")
