"""Giving up an unfinished game."""

from collections.abc import Callable

from durak.play import starting
from durak.storage.saves import SavedGame
from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host, Screen


def ask_to_resign(app: Host, saved: SavedGame, then: Callable[[Host], Screen]) -> Dialog:
    """`then` is the page that follows, made anew since the game has left its lists."""

    def resign() -> None:
        starting.abandon(app.profile, saved)
        if app.last_finished and starting.follows_on(saved.details, app.last_finished):
            app.last_finished = None  # the evening's tally would lack this loss
        app.go(then(app))
        app.toast(_("You have resigned. The game is kept under My games."))

    view = saved.game.view(saved.details.seat)
    if not saved.details.solo:
        text = _("The game ends for everyone, and is left out of the tally. You can also finish it later.")
    elif set(view.team).isdisjoint(view.live):
        text = _("You are already out, and can no longer be the durak. Resigning would still count as a loss.")
    elif saved.details.ranked:
        text = _("It counts as a loss, and lowers your rating. You can also just leave the game, and finish it later.")
    elif saved.details.career:
        text = _("It counts as a loss, and costs your stake. You can also just leave the game, and finish it later.")
    else:
        text = _("It counts as a loss. You can also just leave the game, and finish it later.")
    return Dialog(app, _("Resign this game?"), text, (_("Resign"), resign))
