"""Giving the window to a player. A player has one window, which holds their lock."""

from contextlib import closing
from sqlite3 import Connection

from durak.storage import locks
from durak.storage.players import all_players, mark_as_last
from durak.storage.profile import Profile
from durak.ui import routes
from durak.ui.toolkit.screen import Host

LOCK_SECONDS = 0.2  # another window's chooser may be trying the lock just now


def claim(app: Host, player: str, seconds: float = LOCK_SECONDS) -> Connection | None:
    return locks.claim(app.profile.database.folder, f"player-{player}", seconds)


def plays_here(app: Host, player: str) -> bool:
    return app.player_lock is not None and player == app.profile.player


def plays_elsewhere(app: Host, player: str) -> bool:
    if plays_here(app, player):
        return False
    if lock := claim(app, player, 0):
        with closing(lock):
            return False
    return True


def enter(app: Host, player: str) -> bool:
    """Show this player's main menu. Return False, and change nothing, if another window has or has deleted them."""
    database, lock = app.profile.database, app.player_lock if plays_here(app, player) else claim(app, player)
    last_first = [each.id for each in all_players(database)]
    if not lock or player not in last_first:
        return False
    if last_first[0] != player:
        mark_as_last(database, player)
    app.switch_to(Profile(database, player), lock)
    show_main_menu(app)
    return True


def show_main_menu(app: Host) -> None:
    app.start_with(routes.main_menu(app))
    if not app.settings.tutorial_offered:
        app.push(routes.welcome(app))
