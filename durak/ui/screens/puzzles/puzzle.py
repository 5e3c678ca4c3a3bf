"""A puzzle, played out on the real table with both hands open."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from durak.ai.coach.advice import Advice, advice_for
from durak.ai.steps import Steps, Task
from durak.engine import View
from durak.play.puzzles import Puzzle, all_puzzles, best_defence, best_outcome
from durak.play.session import Session
from durak.storage.details import Details
from durak.text import _
from durak.text.advice import tell_advice
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.play import PlayScreen
from durak.ui.screens.puzzles.collection import GRADE_NAMES, first_unsolved, puzzle_name, rules_note
from durak.ui.table.config import Status, TableConfig, Tool, ToolPlace
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture


class _Finding(NamedTuple):
    """What the solver says of the present position."""

    winning: bool
    advice: Advice | None


def _examine(view: View, guided: bool) -> Steps[_Finding]:
    winning = (yield from best_outcome(view)) == "win"
    if not (winning and guided):
        return _Finding(winning, None)
    move = yield from best_defence(view)
    return _Finding(winning, (yield from advice_for(view, move)))


class PuzzleScreen(PlayScreen):
    def __init__(self, app: Host, puzzle: Puzzle, *, guided: bool = False) -> None:
        """`guided`: every winning move is shown, and the puzzle does not count as solved."""
        session = Session(puzzle.record, Details(levels=("master",), faces=("olga",)))
        super().__init__(app, session, 0, choose_move=lambda view, hurry: best_defence(view), open_hands=True)
        self.puzzle, self._guided = puzzle, guided
        self._name = puzzle_name(puzzle)
        self.over = False
        self._examined: View | None = None
        self._examining: Task[_Finding] | None = None
        self._finding: _Finding | None = None

    @property
    def won(self) -> bool:
        result = self.view.result
        return result is not None and result.durak == (1,)

    @property
    def untouched(self) -> bool:
        return len(self.session.game.moves) == len(self.puzzle.record.moves)

    @property
    def working(self) -> bool:
        return self.table.showing if self.over else super().working or self._examining is not None

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        view = self.view
        if view is not self._examined:
            self._examined, self._finding = view, None
            wanted = self.session.awaited_seat == self.viewer and (self._guided or not self.untouched)
            self._examining = Task(_examine(view, self._guided)) if wanted else None
            if self.won and not self._guided:
                self.app.profile.puzzles.add(self.puzzle.id)
        if self._examining and (finding := self._examining.run(self.app.budget)):
            self._examining, self._finding = None, finding
            self.suggested_move = finding.advice.move if finding.advice else None
            self.refresh()

    def finished(self) -> None:
        if not self.over:
            self.over, self.focus = True, "onward"
            self.app.sounds.play("win" if self.won else "loss")
            self.app.end_gesture()
            self.refresh()

    def _restart(self, guided: bool = False) -> None:
        self.app.replace(PuzzleScreen(self.app, self.puzzle, guided=guided))

    def _next(self) -> None:
        following = first_unsolved(self.app.profile.puzzles.solved(), all_puzzles().index(self.puzzle) + 1)
        self.app.replace(PuzzleScreen(self.app, following))

    def table_config(self) -> TableConfig:
        config, fresh = super().table_config(), self.untouched and not self._guided
        tools = (
            Tool("retry", ToolPlace.CORNER_1, _("Try again"), self._restart, "R", not fresh),
            Tool("solution", ToolPlace.CORNER_2, _("Solution"), lambda: self._restart(True), "H"),
            Tool("right", ToolPlace.RIGHT_1, _("Next puzzle"), self._next, "N"),
        )
        text, action = (_("Next puzzle"), self._next) if self.won else (_("Try again"), self._restart)
        first = (Tool("onward", ToolPlace.ACTION, text, action),) if self.over else config.tools
        assert config.status
        signboard = (_(GRADE_NAMES[self.puzzle.grade]), self._name)
        layout, status = config.layout._replace(back_button=True), self._verdict_on(config.status)
        return replace(config, layout=layout, tools=(*first, *tools), status=status, signboard=signboard)

    def build(self) -> None:
        self._name = puzzle_name(self.puzzle)  # too slow to look up in every frame
        super().build()
        layout = self.table.layout
        self.add(back_button(self))
        self.add(Label(layout.beside_hand, rules_note(self.puzzle), theme.LABEL, theme.BRIGHT_GOLD, "centre"))
        if self.over:
            self.add(Picture(layout.field, self._paint_verdict))

    def _paint_verdict(self, canvas: Canvas, rect: FRect) -> None:
        solved = self.won and not self._guided
        canvas.emblem("trophy" if self.won else "fools_cap", (rect.centerx, rect.centery - 22), 92)
        text = _("Solved!") if solved else _("That is how it is won") if self.won else _("Not this time")
        canvas.text(text, around((rect.centerx, rect.centery + 44), rect.w, 44), theme.TITLE, theme.GOLD, "centre")

    def _verdict_on(self, line: Status) -> Status:
        """What the puzzle says in place of a game's status."""
        result, finding = self.view.result, self._finding
        if result and self.won:
            helped = _("Win it without the solution to mark it as solved")
            return Status(_("You win against the best defence"), helped if self._guided else "")
        if result:
            text = _("You are the durak") if result.durak else _("A draw, but there was a win")
            return Status(text, _("Try again, or look at the solution"))
        if not self.awaited:
            return line
        if finding and finding.advice:
            return Status(tell_advice(finding.advice), urgent=True)
        if self.untouched:
            tip = line.text if self.view.table else line.tip
            return Status(_("Only one move wins. Can you find it?"), tip, urgent=True)
        if finding and not finding.winning:
            return Status(_("The win has slipped away. Try again, or play it out"), line.text, alarm=True)
        return line._replace(tip=_("Right so far: you are still winning") if finding else "")
