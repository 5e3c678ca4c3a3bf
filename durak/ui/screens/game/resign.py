"""Giving up an unfinished game."""

from collections.abc import Callable

from durak.play import library
from durak.play.game import evening
from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host, Screen


def ask_to_resign(app: Host, game_id: str, then: Callable[[Host], Screen]) -> Dialog:
    """Return the question before resigning. `then` makes the page that follows a yes."""
    game = library.find_unfinished(app.profile, game_id)

    def resign() -> None:
        library.resign(app.profile, game_id)
        if app.last_finished and evening.follows_on(game.details, app.last_finished):
            app.last_finished = None  # the evening's tally would lack this loss
        app.go(then(app))
        app.toast(_("You have resigned. The game is kept under My games."))

    text = _(game.mode.resign_warning)
    if game.already_out and game.mode.counts_for_owner:
        text = _("You are already out, and can no longer be the durak. Resigning would still count as a loss.")
    return Dialog(app, _("Resign this game?"), text, (_("Resign"), resign))
