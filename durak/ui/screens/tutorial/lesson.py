"""The lessons, on the real table."""

from dataclasses import replace

import pygame

from durak.engine import Action, Card, Move
from durak.play.lessons import LESSONS, LessonProgress, Step
from durak.text import N_, _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.screens.play import PlayScreen
from durak.ui.table.config import LayoutOptions, Marks, Status, TableConfig, Tool, ToolPlace
from durak.ui.toolkit import keys
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host


class LessonScreen(PlayScreen):
    def __init__(self, app: Host, number: int = 0) -> None:
        self.number, self.progress = number, LessonProgress(LESSONS[number])
        super().__init__(app, self.progress.session, 0, choose_move=self.progress.reply)
        if number == 0:
            self.table.deal()
        self.step: Step | None = None  # the lesson's present one, once the cards have caught up with it

    @property
    def reading(self) -> bool:
        return self.step is not None and not self.step.move

    @property
    def awaited(self) -> bool:
        return super().awaited and not self.reading

    @property
    def moving(self) -> bool:
        return super().moving if self.step is None else self.table.moving

    @property
    def working(self) -> bool:
        return self.step is None or self.table.showing

    def update(self, elapsed: float) -> None:
        self.pacer.paused = self.progress.step is not None
        super().update(elapsed)
        step = None if self.table.animator.busy else self.progress.step
        if step is not self.step:
            self.step, self.focus = step, ""
            self.suggested_move = self.progress.wanted if step else None
            self.table.gestures.point_at(self.suggested_move.cards if self.suggested_move else ())
            self.refresh()

    def finished(self) -> None:
        """The last step has the last word."""

    def make(self, move: Move) -> bool:
        wanted = self.progress.wanted
        if self.step and move == wanted:
            self.progress.advance()
            self.step = None
            return super().make(move)
        self.table.selection.cancel()
        self.table.selection.selected = []
        self.table.refuse(self._nudge(move, wanted))
        return False

    def _nudge(self, move: Move, wanted: Move | None) -> str:
        if self.step is None:
            return N_("One moment: see what happens first.")
        if wanted is None:
            return N_("Nothing to play just now. Press Next to go on.")
        if not wanted.cards:
            return N_("You could do that, but this time press the golden button.")
        if move.cards and set(move.cards) < set(wanted.cards):
            return N_("Almost! Click the button above the card, or select both with Space.")
        return N_("You could do that, but this time try the card that is lit.")

    def _read_on(self) -> None:
        self.progress.advance()
        self.step = None
        self.table.dismiss_refusal()
        self.app.end_gesture()
        if self.progress.over:
            self._next_lesson()

    def _next_lesson(self) -> None:
        following = self.number + 1
        self.app.replace(
            LessonScreen(self.app, following) if following < len(LESSONS) else routes.tutorial_end(self.app)
        )

    def table_config(self) -> TableConfig:
        config = super().table_config()
        tools = (
            *((Tool("next", ToolPlace.ACTION, _("Next"), self._read_on),) if self.reading else ()),
            Tool("skip_lesson", ToolPlace.CORNER_1, _("Skip this lesson"), self._next_lesson),
        )
        place = _("Lesson {number} of {count}").format(number=self.number + 1, count=len(LESSONS))
        assert config.status
        return replace(
            config,
            layout=LayoutOptions(instruction_panel=True, back_button=True),
            marks=self._marks(),
            tools=(*config.tools, *tools),
            status=self._with_tip(config.status),
            instruction=self.step.tell() if self.step else "",
            signboard=(place, _(LESSONS[self.number].title)),
        )

    def _marks(self) -> Marks:
        selected = self.table.selection.selected
        about = {Card.parse(self.step.about): theme.MINT} if self.step and self.step.about else {}
        tagged = () if self.table.gestures.dragging else selected[-1:]
        return Marks(about | dict.fromkeys(selected, theme.GOLD), tags=dict.fromkeys(tagged, _("Selected")))

    def build(self) -> None:
        if self.reading:
            self.focus = self.focus or "next"
        super().build()
        self.add(back_button(self))

    def take_key(self, event: pygame.Event) -> None:
        if not (self.reading and (event.key in keys.SIDEWAYS or event.key in keys.UPDOWN)):
            super().take_key(event)

    def _with_tip(self, line: Status) -> Status:
        wanted = self.progress.wanted
        if wanted is None:
            return line._replace(tip="")
        if not wanted.cards:
            return line._replace(tip=_("The button is on the right; its letter is its key"))
        if wanted.action is Action.REPORT and self.app.by_keyboard:
            return line._replace(tip=_("Press R, then Enter"))
        if wanted.action is Action.ATTACK and len(wanted.cards) == 1 and not self.app.by_keyboard:
            return line._replace(tip=_("Click a card, or drag it to the table"))
        return line
