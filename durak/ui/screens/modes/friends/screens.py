"""The way into a game among friends."""

from durak.play.modes.friends import mode
from durak.ui import routes
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.modes.friends.game import FriendsScreen
from durak.ui.screens.modes.friends.result import FriendsResult
from durak.ui.toolkit.screen import Host, Screen


def new_game(app: Host) -> Screen:
    return open_game(app, lambda: mode.new_game(app.profile))


SCREENS = ModeScreens(
    FriendsScreen,
    FriendsResult,
    home=lambda app, mode: routes.friends(app),
    set_up=routes.friends,
    new_game=routes.game_after,
)
