"""Opening the screen of a game that begins or goes on, and that of its result."""

from collections.abc import Callable

from durak.play import library
from durak.play.game.compiled import NotCompiledError
from durak.play.game.saved import SavedGame
from durak.play.session import Session
from durak.play.starting import CannotSaveError
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game.mode_screens import screens_of
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host, Screen


def open_game(app: Host, begin: Callable[[], Session]) -> Screen:
    """Return the screen of the session that `begin` makes, or a page that says why there is none."""
    current = app.profile.records.last_saved()
    try:
        session = begin()
    except CannotSaveError:
        return routes.unsaved(app)
    except NotCompiledError:
        return routes.not_compiled(app)
    if current and not current.finished and current.id != session.details.id and session.result is None:
        app.toast(_("Your unfinished game has been set aside. You will find it under My games."))
    return screens_of(session.mode).game(app, session)


def resume(app: Host, game_id: str) -> Screen:
    """Return the screen of an unfinished game or, if its record cannot be read, an offer to delete it."""
    try:
        library.find_unfinished(app.profile, game_id)
    except ValueError:

        def delete() -> None:
            app.profile.records.delete(game_id)
            app.go()

        return Dialog(app, _("This game cannot be opened"), _("Its record is damaged."), (_("Delete"), delete))
    return open_game(app, lambda: library.resume(app.profile, game_id))


def play_on(app: Host, saved: SavedGame, moves: int | None) -> Screen:
    """Play from a record's first `moves` moves, or from its end."""
    return open_game(app, lambda: library.play_on(app.profile, saved, moves, app.last_finished))


def game_after(app: Host, last: Session) -> Screen:
    return open_game(app, lambda: library.next_game(app.profile, last, app.last_finished))


def result(app: Host, session: Session, viewer: int) -> Screen:
    return screens_of(session.mode).result(app, session, viewer)
