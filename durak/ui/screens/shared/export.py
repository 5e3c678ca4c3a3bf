"""Exporting a game's record, from the list of games or from a review."""

from hashlib import blake2b

from durak.play.game.saved import SavedGame
from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host


def export(app: Host, saved: SavedGame) -> None:
    name = saved.id or blake2b(saved.data, digest_size=8).hexdigest()
    path = app.profile.database.folder / "exported" / f"durak-{name}.json"
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(saved.data)
    except OSError as error:
        app.push(Dialog(app, _("The record could not be written"), f"{path}\n{error.strerror}"))
    else:
        app.push(Dialog(app, _("Exported"), _("The record is in this file, ready to be sent:") + f"\n{path}"))
