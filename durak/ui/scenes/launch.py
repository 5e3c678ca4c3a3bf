"""The ways to the table."""

from typing import TYPE_CHECKING

from durak.play import starting
from durak.play.session import Session
from durak.storage.saves import Saved

if TYPE_CHECKING:
    from durak.ui.app import App


def _sit_down(app: "App", session: Session) -> None:
    from durak.ui.scenes.table import TableScene  # the table's own pages lead here too

    app.go(TableScene(app, session))


def new_game(app: "App", number: int | None = None) -> None:
    _sit_down(app, starting.new_game(app.profile, app.last_finished, number))


def first_game(app: "App") -> None:
    _sit_down(app, starting.first_game(app.profile))


def ranked_game(app: "App") -> None:
    _sit_down(app, starting.ranked_game(app.profile, app.last_finished))


def resume(app: "App", saved: Saved) -> None:
    _sit_down(app, starting.resume(app.profile, saved))


def open_saved(app: "App", saved: Saved, moves: int | None = None) -> None:
    """Plays on from a record's first `moves` moves, or from its end."""
    _sit_down(app, starting.play_on(app.profile, saved, moves, app.last_finished))


def review(app: "App", saved: Saved) -> None:
    from durak.ui.learning.review import ReviewScene  # it leads back to the table

    app.push(ReviewScene(app, saved))
