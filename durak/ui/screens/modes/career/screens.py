"""The way into a career game. One at a table that this release lacks is shown as a plain game."""

from durak.play.game.mode import Mode
from durak.play.modes.career.mode import CareerMode, sit_down
from durak.play.modes.career.places import CareerTable
from durak.play.session import Session
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.modes.career.game import CareerGame
from durak.ui.screens.modes.career.result import CareerResult
from durak.ui.toolkit.screen import Host, Screen


def new_game(app: Host, table: CareerTable) -> Screen:
    return open_game(app, lambda: sit_down(app.profile, table, app.last_finished))


class _ResultWithoutTable(ResultScreen):
    def next_game(self) -> Screen:
        return routes.career(self.app)


def _table_of(mode: Mode) -> CareerTable | None:
    assert isinstance(mode, CareerMode)
    return mode.table


def _game(app: Host, session: Session) -> Screen:
    table = _table_of(session.mode)
    fits = table and table.rules.players == session.rules.players
    return CareerGame(app, session, table) if table and fits else GameScreen(app, session)


def _result(app: Host, session: Session, viewer: int) -> Screen:
    table = _table_of(session.mode)
    return CareerResult(app, session, table) if table else _ResultWithoutTable(app, session, viewer)


def _home(app: Host, mode: Mode) -> Screen:
    table = _table_of(mode)
    return routes.career_place(app, table) if table else routes.career(app)


SCREENS = ModeScreens(_game, _result, _home)
