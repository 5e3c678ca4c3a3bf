"""The game screen for each way in which a game begins."""

from durak.play import starting
from durak.storage.saves import SavedGame
from durak.ui.screens.game.game import GameScreen
from durak.ui.toolkit.screen import Host


def new_game(app: Host, number: int | None = None) -> GameScreen:
    return GameScreen(app, starting.new_game(app.profile, app.last_finished, number))


def first_game(app: Host) -> GameScreen:
    return GameScreen(app, starting.first_game(app.profile))


def ranked_game(app: Host) -> GameScreen:
    return GameScreen(app, starting.ranked_game(app.profile, app.last_finished))


def resume(app: Host, saved: SavedGame) -> GameScreen:
    return GameScreen(app, starting.resume(app.profile, saved))


def play_on(app: Host, saved: SavedGame, moves: int | None) -> GameScreen:
    """From a record's first `moves` moves, or from its end."""
    return GameScreen(app, starting.play_on(app.profile, saved, moves, app.last_finished))
