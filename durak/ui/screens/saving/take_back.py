"""Putting a copy or a backup, which the player has opened or dropped, in the database's place."""

from contextlib import closing
from functools import partial
from pathlib import Path

from durak.storage import backups
from durak.storage.connections import FAILURES
from durak.storage.database import FILE_NAME
from durak.storage.players import all_players
from durak.storage.profile import open_profile
from durak.storage.schema import NewerFormatError
from durak.text import _
from durak.ui import routes
from durak.ui.screens.players import entry
from durak.ui.screens.shared.causes import tell_cause
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host, Screen

_GAMES = "SELECT count(*) FROM results"


def ask_to_take_back(app: Host, dropped: Path) -> Screen:
    """Return the question before a dropped database, or its folder, replaces the present one."""
    title, database = _("Go on from this copy?"), app.profile.database
    path = dropped if dropped.suffix == ".sqlite3" else dropped / FILE_NAME
    try:
        with closing(backups.load(path)) as copy:
            games = copy.execute(_GAMES).fetchone()[0]
    except FAILURES as error:
        cause = tell_cause(error) if isinstance(error, NewerFormatError) else _("It holds no saved games of Durak.")
        return Dialog(app, _("A file could not be opened"), f"{dropped}\n\n{cause}")
    text = _(
        "It takes the place of every player's games and progress. What is saved now is kept in a file beside it.\n\n"
        "Finished games in the copy: {copy}. Finished games now: {now}."
    ).format(copy=games, now=database.read(_GAMES)[0][0])
    return Dialog(app, title, text, (_("Take it back"), partial(_take_back, app, path)))


def _take_back(app: Host, path: Path) -> None:
    database = app.profile.database
    if any(entry.plays_elsewhere(app, each.id) for each in all_players(database)):
        app.push(Dialog(app, _("Go on from this copy?"), _("Close the game's other windows first.")))
        return
    try:
        database.take_back(path)
    except FAILURES as error:
        app.push(Dialog(app, _("Nothing can be saved"), tell_cause(error)))
        return
    app.switch_to(open_profile(database), None)
    if not entry.enter(app, app.profile.player):
        app.start_with(routes.players(app, None))
    app.toast(_("The copy has been taken back."))
