"""What the database has to tell the player."""

from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host


def show_notices(app: Host) -> None:
    notices = app.profile.database.notices
    while notices:
        notices.pop(0)
        app.push(Dialog(app, _("A file could not be opened"), _("The latest backup has taken its place.")))
