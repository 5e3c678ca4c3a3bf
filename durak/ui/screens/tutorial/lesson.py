"""The lessons, on the real table."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from durak.engine import Action, Card, Move
from durak.play.lessons import LESSONS, LessonProgress, Step
from durak.text import N_, _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.corners import corner_button, signboard
from durak.ui.screens.play import PlayScreen
from durak.ui.table.board import Board, Marks
from durak.ui.table.layout import Layout
from durak.ui.table.status import Status
from durak.ui.toolkit import keys
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button

COACH_RISE = 52  # how much taller than the usual status line the coach's panel is


class _LessonLayout(Layout):
    def _lay_pairs(self, slots: Sequence[Action]) -> None:
        self.field.h -= COACH_RISE
        self.status = FRect(self.status.x, self.status.y - COACH_RISE, self.status.w, self.status.h + COACH_RISE)
        super()._lay_pairs(slots)


class _LessonBoard(Board):
    layout_type = _LessonLayout


class LessonScreen(PlayScreen):
    board_type = _LessonBoard

    def __init__(self, app: Host, number: int = 0) -> None:
        self.number, self.progress = number, LessonProgress(LESSONS[number])
        super().__init__(app, self.progress.session, deal=number == 0, thinker=self.progress.reply)
        self.step: Step | None = None  # the course's, once the cards have caught up with it

    @property
    def reading(self) -> bool:
        return self.step is not None and not self.step.move

    @property
    def awaited(self) -> bool:
        return super().awaited and not self.reading

    @property
    def moving(self) -> bool:
        return super().moving if self.step is None else self.board.moving or self.gestures.settling

    @property
    def working(self) -> bool:
        return self.step is None or self.showing

    def update(self, elapsed: float) -> None:
        self.pacer.paused = self.progress.step is not None
        super().update(elapsed)
        step = None if self.animator.busy else self.progress.step
        if step is not self.step:
            self.step, self.focus = step, ""
            self.suggested_move = self.progress.wanted if step else None
            self.gestures.point_at(self.suggested_move.cards if self.suggested_move else ())
            self.refresh()

    def finished(self) -> None:
        """The last step has the last word."""

    def make(self, move: Move) -> bool:
        wanted = self.progress.wanted
        if self.step and move == wanted:
            self.progress.advance()
            self.step = None
            return super().make(move)
        self.selection.cancel()
        self.selection.selected = []
        self.refuse(self._nudge(move, wanted))
        return False

    def _nudge(self, move: Move, wanted: Move | None) -> str:
        if self.step is None:
            return N_("One moment: see what happens first.")
        if wanted is None:
            return N_("Nothing to play just now. Press Next to go on.")
        if not wanted.cards:
            return N_("You could do that, but this time press the golden button.")
        if move.cards and set(move.cards) < set(wanted.cards):
            return N_("Almost! First select both: right-click each, or press Space on it.")
        return N_("You could do that, but this time try the card that is lit.")

    def _read_on(self) -> None:
        self.progress.advance()
        self.step = None
        self.dismiss_refusal()
        self.app.end_gesture()
        if self.progress.over:
            self._next_lesson()

    def _next_lesson(self) -> None:
        following = self.number + 1
        self.app.replace(
            LessonScreen(self.app, following) if following < len(LESSONS) else routes.tutorial_end(self.app)
        )

    def add_tools(self) -> None:
        place = _("Lesson {number} of {count}").format(number=self.number + 1, count=len(LESSONS))
        self.add(signboard(place, _(LESSONS[self.number].title)))
        if self.reading:
            action = self.board.layout.action
            self.widgets = [widget for widget in self.widgets if widget.rect != action]
            self.add(Button("next", action, _("Next"), self._read_on, primary=True))
            self.focus = self.focus or "next"
        self.add(Button("skip_lesson", corner_button(self.canvas, 0), _("Skip this lesson"), self._next_lesson))
        self.add(Button("leave", corner_button(self.canvas, 1), _("Leave the tutorial"), self.back))

    def add_marks(self, marks: Marks) -> None:
        if self.step and self.step.about:
            marks.glowing[Card.parse(self.step.about)] = theme.MINT
        marks.glowing.update(dict.fromkeys(self.selection.selected, theme.GOLD))
        marks.tags.update({card: _("Selected") for card in self.selection.selected[-1:] if not marks.dragged})

    def take_key(self, event: pygame.Event) -> None:
        if not (self.reading and (event.key in keys.SIDEWAYS or event.key in keys.UPDOWN)):
            super().take_key(event)

    def status(self) -> Status:
        line, wanted = super().status(), self.progress.wanted
        if wanted is None:
            return line._replace(tip="")
        if not wanted.cards:
            return line._replace(tip=_("The button is on the right; its letter is its key"))
        if wanted.action is Action.REPORT and self.app.by_keyboard:
            return line._replace(tip=_("Press R, then Enter"))
        if wanted.action is Action.ATTACK and len(wanted.cards) == 1 and not self.app.by_keyboard:
            return line._replace(tip=_("Click a card, or drag it to the table"))
        return line

    def draw_status(self, canvas: Canvas, line: Status) -> None:
        rect = self.board.layout.status
        canvas.box(rect, theme.PANEL, 14, theme.GOLD_LINE if self.step else None)
        main, note = self.step.tell() if self.step else line.text, line.text if line.alarm else line.tip
        inside = rect.inflate(-28, -10)
        if self.step and note:
            inside.h -= 21
            kind, colour = (theme.LABEL, theme.AMBER) if line.alarm else (theme.SMALL, theme.MUTED)
            canvas.text(note, FRect(inside.x, inside.bottom, inside.w, 20), kind, colour, "centre")
        canvas.text(main, inside, theme.STRONG, theme.CREAM if self.step else theme.MUTED, "centre")
