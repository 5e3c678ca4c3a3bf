"""The trainer's game, which stops for its questions, and its result."""

from dataclasses import replace

from durak.play.modes.counting import mode
from durak.play.modes.counting.progress import CountingProgress
from durak.play.modes.counting.questions import due_question
from durak.play.session import Session
from durak.text import N_, _
from durak.ui import routes
from durak.ui.input import Command
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.modes.counting.menu import tell_rank
from durak.ui.screens.modes.counting.question import QuestionPage
from durak.ui.table.config import TableConfig
from durak.ui.toolkit.screen import Host, Screen

_MEMORY_AIDS = (Command.UNDO, Command.REDO, Command.CARD_COUNTER, Command.MOVE_LIST, Command.LAST_BOUT)
NO_MEMORY_AIDS = N_("In the counting trainer you go by memory alone.")


def new_game(app: Host) -> Screen:
    return open_game(app, lambda: mode.new_game(app.profile))


class CountingGame(GameScreen):
    """Asks when the player first has to move in a round, before they can begin to."""

    def __init__(self, app: Host, session: Session) -> None:
        self._considered_bout = -1
        super().__init__(app, session)

    def table_config(self) -> TableConfig:
        config = super().table_config()
        return replace(
            config, tools=tuple(tool for tool in config.tools if tool.command not in _MEMORY_AIDS), last_bout=False
        )

    def take_command(self, command: Command) -> None:
        if command in _MEMORY_AIDS:
            self.table.refuse(NO_MEMORY_AIDS)
        else:
            super().take_command(command)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        table, view = self.table, self.view
        if self.awaited and view.bouts != self._considered_bout and not (table.animating or table.holding):
            self._considered_bout = view.bouts
            self._ask()

    def _ask(self) -> None:
        app, view, game = self.app, self.view, self.session.details.id
        if question := due_question(view, game, CountingProgress.of(app.profile)):
            CountingProgress.edit(app.profile, lambda progress: progress.note_question(game, view.bouts))
            app.push(QuestionPage(app, question, view, [plate.name for plate in self.table.config.nameplates]))


class CountingResult(ResultScreen):
    def figures(self) -> Figures:
        progress = CountingProgress.of(self.app.profile)
        right, asked = progress.right_in_game, progress.asked_in_game
        score = f"{right} / {asked}" if progress.game == self.session.details.id else "0 / 0"
        return [(_("Counting trainer"), tell_rank(progress)), (_("Right answers"), score)]

    def choices(self) -> Choices:
        return [choice for choice in super().choices() if choice[0] != "replay"]


SCREENS = ModeScreens(
    CountingGame,
    CountingResult,
    home=lambda app, mode: routes.counting(app),
    new_game=lambda app, session: new_game(app),
)
