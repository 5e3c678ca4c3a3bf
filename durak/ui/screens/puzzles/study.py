"""What a puzzle and one of the player's own mistakes share: a table that poses a question, and can show a line."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from durak.ai.steps import Hurry, Steps, Task
from durak.engine import Move, Moved, View
from durak.play.session import Session
from durak.text import _, prompts
from durak.ui.gfx import theme
from durak.ui.screens.play import PlayScreen
from durak.ui.table.config import LayoutOptions, Status, TableConfig, Tool, ToolPlace
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label


def _moves_made(view: View) -> int:
    return sum(isinstance(event, Moved) for event in view.events)


class StudyScreen(PlayScreen):
    """A line is shown a move at a time: the opponent's come by themselves, and the player's at a press."""

    def __init__(self, app: Host, session: Session, viewer: int, *, open_hands: bool) -> None:
        super().__init__(app, session, viewer, choose_move=self._reply, open_hands=open_hands)
        self.script: tuple[Move, ...] = ()  # while a line is shown: the whole game, to that line's end
        self.over = False
        self._thought: Task[Any] | None = None

    def words(self) -> str:
        """Return the question, or the verdict on the answer."""
        raise NotImplementedError

    def signboard(self) -> tuple[str, str]:
        raise NotImplementedError

    def tools(self) -> list[Tool]:
        raise NotImplementedError

    def onward(self) -> tuple[str, Callable[[], object]]:
        """Return the golden button's text and action, once it is over."""
        raise NotImplementedError

    def answer(self, view: View) -> Steps[Move]:
        """Choose the opponent's move while no line is shown."""
        raise NotImplementedError

    def think(self, steps: Steps[None]) -> None:
        """Run a computation in slices of the frames. Meanwhile nobody moves."""
        self._thought = Task(steps)
        self.refresh()

    def show_line(self, moves: Sequence[Move]) -> None:
        self.script = (*self.session.moves, *moves)
        self.refresh()

    def _reply(self, view: View, hurry: Hurry) -> Steps[Move]:
        return self.script[_moves_made(view)] if self.script else (yield from self.answer(view))

    @property
    def asking(self) -> bool:
        """Whether the player is to choose a move."""
        return not (self.script or self.over or self._thought)

    @property
    def awaited(self) -> bool:
        return super().awaited and self.asking

    @property
    def _asks_early(self) -> bool:
        """Whether the question is whether to throw in before one's turn."""
        return self.asking and bool(self.view.early_moves)

    @property
    def next_in_line(self) -> Move | None:
        due = self.script and not self._line_ended and self.table.ready and self.session.awaited_seat == self.viewer
        return self.script[len(self.session.moves)] if due else None

    @property
    def _line_ended(self) -> bool:
        return 0 < len(self.script) <= len(self.session.moves)

    @property
    def working(self) -> bool:
        if self.over or self._asks_early:
            return self.table.showing
        return self._thought is not None or self._line_ended or super().working

    def update(self, elapsed: float) -> None:
        if thought := self._thought:
            thought.run(self.app.budget)
            if thought.done:
                self._thought = None
                self.refresh()
        self.pacer.paused = bool(
            self.over or self._line_ended or self._thought or self.next_in_line or self._asks_early
        )
        self.pacer.stop_looking()
        super().update(elapsed)
        if self._line_ended and not self.table.animating:
            self.finished()

    def finished(self) -> None:
        if not (self.over or self._thought):
            self.over = True
            self.app.end_gesture()
            self.refresh()

    def _play_next_in_line(self) -> None:
        if move := self.next_in_line:
            self.play_in_line(move)

    def play_in_line(self, move: Move) -> None:
        """Make a move of the line on show, without judging it."""
        super().make(move)

    def table_config(self) -> TableConfig:
        config, due, duel = super().table_config(), self.next_in_line, self.view.rules.players == 2
        tools = self.tools()
        if self.over:
            text, action = self.onward()
            twins = [tool for tool in tools if tool.place is ToolPlace.BESIDE_HAND and tool.action == action]
            onward = Tool("onward", ToolPlace.ACTION, text, action, twins[0].command if twins else None)
            tools = [onward, *(tool for tool in tools if tool not in twins)]
        elif self.script:
            tools.insert(0, Tool("onward", ToolPlace.ACTION, _("Next move"), self._play_next_in_line))
        latest = prompts.tell_latest(self.view, [plate.name for plate in config.nameplates])
        status = config.status if self.awaited else Status(latest)
        return replace(
            config,
            layout=LayoutOptions(instruction_panel=duel, back_button=True),
            interactive=self.asking,
            suggested_move=due,
            tools=tuple(tools),
            # Several opponents leave no room on the wall.
            status=status if duel else Status(self.words(), urgent=True),
            instruction=self.words() if duel else "",
            signboard=self.signboard() if duel else None,
        )

    def build(self) -> None:
        if self.over or self.script:
            self.focus = self.focus or "onward"
        super().build()
        self.add(back_button(self))
        note = _("With transfers") if self.view.rules.transfer else _("No transfers")
        place = self.table.layout.below_talon.move(0, 21 + 10 * (self.canvas.text_scale - 1))
        self.add(Label(place, note, self.canvas.restrained(theme.LABEL), theme.BRIGHT_GOLD, "centre"))
