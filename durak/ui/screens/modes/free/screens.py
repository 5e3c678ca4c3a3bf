"""The ways into a game of free play, and its result."""

from durak.play.modes import free
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import ResultScreen
from durak.ui.toolkit.screen import Host, Screen


def new_game(app: Host, number: int | None = None) -> Screen:
    return open_game(app, lambda: free.new_game(app.profile, app.last_finished, number))


def first_game(app: Host) -> Screen:
    return open_game(app, lambda: free.first_game(app.profile))


class FreeResult(ResultScreen):
    def next_game(self) -> Screen:
        """Deal at the setup that the player has chosen during this game, or else at this game's own table."""
        changed = self.session.setup_at_start not in (None, self.app.settings.setup)
        return new_game(self.app) if changed else super().next_game()


SCREENS = ModeScreens(
    GameScreen,
    FreeResult,
    home=lambda app, mode: routes.next_game(app),
    set_up=routes.game_after_this,
    new_game=lambda app, session: new_game(app),
)
