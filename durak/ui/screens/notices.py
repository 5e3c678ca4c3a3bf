"""Telling the player that a backup has replaced a damaged database, or that card pictures of theirs are not used."""

from msgspec.structs import asdict

from durak.storage.backups import Restored
from durak.storage.documents import printable
from durak.storage.players import add_player, all_players
from durak.text import _
from durak.ui.gfx import own_cards
from durak.ui.screens.shared.dates import tell_time
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host

MOST_NAMES = 6


def show_notices(app: Host) -> None:
    if found := own_cards.news():
        _tell_unused_pictures(app, found.unreadable, found.unknown)
    notices = app.profile.database.notices
    if app.profile.database.partial:
        _keep_player(app)
    while notices:
        if isinstance(notice := notices.pop(0), Restored):
            _keep_player(app)
            app.push(Dialog(app, _("Your saved games were damaged"), _tell_restored(notice)))


def _tell_unused_pictures(app: Host, unreadable: list[str], unknown: list[str]) -> None:
    """Say it once, and again only when the list has changed."""
    names = [printable(name) for name in (*unreadable, *unknown)]
    unreadable, unknown = names[: len(unreadable)], names[len(unreadable) :]
    if names == (app.profile.notes.get("unused pictures", list[str]) or []):
        return
    app.profile.notes.set("unused pictures", names)
    reasons = (
        (_("These could not be read. Save them as PNG or JPEG, under 20 MB:"), unreadable),
        (_("These are not named after a card. Give each a rank and a suit, as in “10 of hearts”:"), unknown),
    )
    paragraphs = [_list_files(reason, files) for reason, files in reasons if files]
    if paragraphs:
        app.push(Dialog(app, _("Some of your card pictures are not used"), "\n\n".join(paragraphs)))


def _list_files(heading: str, names: list[str]) -> str:
    shown = [f"{own_cards.FOLDER}/{name}" for name in names[:MOST_NAMES]]
    return "\n".join([heading, *shown, *["…"] * (len(names) > MOST_NAMES)])


def _keep_player(app: Host) -> None:
    """Add this window's player again if a restored backup is older than they are."""
    profile = app.profile
    if all(each.id != profile.player for each in all_players(profile.database)):
        add_player(profile.database, profile.player, **asdict(profile.settings.current))


def _tell_restored(notice: Restored) -> str:
    if notice.backup_time is None:
        text = _("There is no sound backup, so the game starts afresh.")
    else:
        text = _("The latest backup ({time}) has taken their place. What was played after that is missing.")
        text = text.format(time=tell_time(notice.backup_time))
    kept = _("The damaged file is kept here:") + f"\n{notice.damaged}"
    return text + "\n\n" + (kept if notice.damaged else _("The file was missing or empty."))
