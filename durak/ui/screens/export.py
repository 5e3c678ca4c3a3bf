"""Exporting a game's record, from the list of games or from a review."""

from durak.storage.saves import SavedGame
from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host


def export(app: Host, saved: SavedGame) -> None:
    if path := app.profile.saves.export(saved):
        app.push(Dialog(app, _("Exported"), _("The record is in this file, ready to be sent:") + f"\n{path}"))
