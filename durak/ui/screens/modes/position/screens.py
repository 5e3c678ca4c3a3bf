"""The way into a game from a position that was set up, and its result."""

from durak.play.modes.position import mode
from durak.play.modes.position.checking import Position
from durak.storage.settings import GameSetup
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.toolkit.screen import Host, Screen


def new_game(app: Host, start: Position, setup: GameSetup) -> Screen:
    return open_game(app, lambda: mode.new_game(app.profile, start, setup))


class PositionResult(ResultScreen):
    def notes(self) -> list[str]:
        """The last of the usual notes says that a known deal is counted separately, which is not so here."""
        return [*super().notes()[:-1], _("A game from your own position counts for nothing.")]

    def choices(self) -> Choices:
        app, usual = self.app, [choice for choice in super().choices() if choice[0] in ("back", "review")]
        return [*usual, ("again", _("Back to the position"), lambda: app.go(routes.editor(app)))]


SCREENS = ModeScreens(GameScreen, PositionResult, home=lambda app, mode: routes.editor(app))
