"""A lesson, on the real table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from durak.engine import Action
from durak.play.tutorial.guide import WATCH, Guide
from durak.play.tutorial.lessons import BASICS, Lesson
from durak.text import N_, _, prompts
from durak.text.narration import card_names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.input import (
    SIDEWAYS,
    UP_DOWN,
    Command,
    Device,
    Input,
    Press,
    in_use,
    name_keys,
)
from durak.ui.screens.play import PlayScreen
from durak.ui.screens.shared.known_cards import known_card_tags
from durak.ui.table.config import LayoutOptions, Marks, Status, TableConfig, Tool, ToolPlace
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host


class LessonScreen(PlayScreen):
    def __init__(self, app: Host, lesson: Lesson = BASICS[0], *, helped: bool = False) -> None:
        self.lesson, self.guide = lesson, Guide(lesson, helped=helped)
        super().__init__(app, self.guide.session, 0, choose_move=self.guide.reply, open_hands=lesson.open_hands)
        if lesson.dealt:
            self.table.deal()
        self.step = WATCH  # the guide's, once the cards have caught up with it
        self._step_for: object = None
        self._follow_guide()

    @property
    def awaited(self) -> bool:
        return super().awaited and not (self.step.reading or self.guide.played_out)

    @property
    def working(self) -> bool:
        return self.step is WATCH or self.table.showing or bool(self.table.queued)

    def update(self, elapsed: float) -> None:
        self.pacer.paused = self.step.reading or self.guide.played_out
        self.pacer.stop_looking()  # the learner has had all the time in the world
        super().update(elapsed)

    def sync(self) -> None:
        self.update_table()
        self._follow_guide()
        super().sync()

    def _follow_guide(self) -> None:
        state = (self.view, self.table.animating)
        if state == self._step_for:
            return
        self._step_for = state
        self.step, self.focus = WATCH if self.table.animating else self.guide.step(), ""
        self.table.point_at(self.step.lit)
        if self.guide.passed and self.lesson.key not in (done := self.app.settings.lessons_done):
            self.app.profile.settings.set(lessons_done=(*done, self.lesson.key))
        self.refresh()

    def finished(self) -> None:
        """Do nothing: the guide's last step ends a lesson, and not the game's result."""

    def _read_on(self) -> None:
        self.app.end_gesture()
        self._next_step()

    def _next_step(self) -> None:
        self.guide.read_on()
        self._step_for = None
        self.table.dismiss_refusal()
        self._follow_guide()

    def _points_at_hand(self) -> bool:
        return any(self.table.layout.spots[card].contains(self.app.pointer) for card in self.view.hand)

    def _restart(self) -> None:
        self.app.replace(LessonScreen(self.app, self.lesson, helped=self.guide.played_out and not self.guide.passed))

    def _go_on(self) -> None:
        if self.lesson.question:
            self.app.replace(routes.fitting_puzzle(self.app, self.lesson.question.chapter))
        elif self.lesson.optional:
            self.back()
        elif self.lesson is BASICS[-1]:
            self.app.replace(routes.tutorial_end(self.app))
        else:
            self.app.replace(LessonScreen(self.app, BASICS[BASICS.index(self.lesson) + 1]))

    def _onward(self) -> Tool:
        """Return the golden button of a step that is only read."""
        if not self.guide.at_last_step:
            return Tool("next", ToolPlace.ACTION, _("Next"), self._read_on)
        if self.guide.passed:
            return Tool("next", ToolPlace.ACTION, _("Practise") if self.lesson.question else _("Next"), self._go_on)
        return Tool("next", ToolPlace.ACTION, _("Try again"), self._restart)

    def _tools(self) -> Iterator[Tool]:
        move, begun = self.step.move, len(self.session.moves) > len(self.lesson.opening)
        if self.step.reading:
            yield self._onward()
        elif move and len(move.cards) > 1:
            text = _("Lead {cards}").format(cards=card_names(move.cards))
            yield Tool("pair", ToolPlace.ACTION, text, partial(self.make, move))
        # It stands where Cheat would, which no lesson asks for.
        yield Tool("restart", ToolPlace.BESIDE_HAND, _("Start again"), self._restart, enabled=begun)
        if self._is_duel:
            yield Tool("skip_lesson", ToolPlace.CORNER_1, _("Skip this lesson"), self._go_on)
        else:
            yield Tool("right", ToolPlace.RIGHT_1, _("Skip this lesson"), self._go_on)

    @property
    def _is_duel(self) -> bool:
        """Whether the wall has room for the instruction. With more opponents it stands on the status line."""
        return self.lesson.rules.players == 2

    def _caption(self) -> str:
        if self.lesson.question:
            return _("The middle game")
        if self.lesson.optional:
            return _("Extra lesson")
        return _("Lesson {number} of {count}").format(number=BASICS.index(self.lesson) + 1, count=len(BASICS))

    def table_config(self) -> TableConfig:
        config, step, duel = super().table_config(), self.step, self._is_duel
        return replace(
            config,
            layout=LayoutOptions(instruction_panel=duel, back_button=True),
            interactive=not (step.reading or (self.guide.played_out and self.table.ready)),
            marks=Marks(dict.fromkeys(step.lit if step.reading else (), theme.MINT)),
            suggested_move=step.move,
            tools=tuple(self._tools()),
            status=self._status_line(config) if duel else Status(step.tell(), urgent=step is not WATCH),
            instruction=step.tell() if duel else "",
            signboard=(self._caption(), _(self.lesson.title)),
        )

    def _status_line(self, config: TableConfig) -> Status | None:
        """Return a line on what has happened and how a move is made. Only the instruction says what to do."""
        if not self.lesson.guided and self.awaited:
            return config.status
        latest = prompts.tell_latest(self.view, [plate.name for plate in config.nameplates])
        return Status(latest, self._tip() if self.awaited and not self.control("pair") else "")

    def _tip(self) -> str:
        move, by_keyboard = self.step.move, self.app.by_keyboard
        if move is None:
            return ""
        if not move.cards:
            return _("The button is on the right")
        if move.action is Action.REPORT:
            return name_keys(_("Press {call_cheat}, then {confirm}")) if by_keyboard else ""
        if by_keyboard or self.table.has_selection or len(move.cards) > 1:
            return self.table.input_tip(True)
        if in_use.device is Device.FINGER:
            return _("Tap a card, or drag it to the table")
        return _("Click a card, or drag it to the table")

    def build(self) -> None:
        if self.step.reading:
            self.focus = self.focus or "next"
        super().build()
        self.add(back_button(self))
        if self.lesson.known and not self.table.animating:
            self.widgets += known_card_tags(self.table)

    def handle(self, action: Input) -> None:
        pressed = isinstance(action, Press)
        if pressed and self.step.reading and self.guide.at_last_reading and self._points_at_hand():
            self._next_step()  # and the press goes on to the card
            self.sync()
        super().handle(action)
        if pressed and self.step.reading and self.table.target_at(self.app.pointer):
            self.table.refuse(N_("Nothing to play just now. Press the golden button to go on."))

    def take_command(self, command: Command) -> None:
        if not (self.step.reading and (command in SIDEWAYS or command in UP_DOWN)):
            super().take_command(command)
