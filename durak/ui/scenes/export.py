from typing import TYPE_CHECKING

from durak.storage.saves import Saved
from durak.text import _
from durak.ui.scenes.dialog import Dialog

if TYPE_CHECKING:
    from durak.ui.app import App


def export(app: "App", saved: Saved) -> None:
    if path := app.profile.saves.export(saved):
        app.push(Dialog(app, _("Exported"), _("The record is in this file, ready to be sent:") + f"\n{path}"))
