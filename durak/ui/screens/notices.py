"""Telling the player that a backup has taken the place of a damaged database."""

import time

from msgspec.structs import asdict

from durak.storage.backups import Restored
from durak.storage.players import add_player, all_players
from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host


def show_notices(app: Host) -> None:
    notices = app.profile.database.notices
    if app.profile.database.partial:
        _keep_player(app)
    while notices:
        if isinstance(notice := notices.pop(0), Restored):
            _keep_player(app)
            app.push(Dialog(app, _("Your saved games were damaged"), _tell_restored(notice)))


def _keep_player(app: Host) -> None:
    """Add this window's player again if a restored backup is older than they are."""
    profile = app.profile
    if all(each.id != profile.player for each in all_players(profile.database)):
        add_player(profile.database, profile.player, **asdict(profile.settings.current))


def _tell_restored(notice: Restored) -> str:
    if notice.backup_time is None:
        text = _("There is no sound backup, so the game starts afresh.")
    else:
        text = _("The backup of {time} has taken their place. What was played after that is missing.")
        text = text.format(time=time.strftime("%Y-%m-%d %H:%M", time.localtime(notice.backup_time)))
    kept = _("The damaged file is kept here:") + f"\n{notice.damaged}"
    return text + "\n\n" + (kept if notice.damaged else _("The file was missing or empty."))
