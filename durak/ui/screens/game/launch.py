"""The game screen for each way in which a game begins, and the screen of its result."""

from durak.play import starting
from durak.play.career import accounts
from durak.play.career.places import CareerTable, table_of
from durak.play.friends import company
from durak.play.session import Session
from durak.storage.saves import SavedGame
from durak.ui import routes
from durak.ui.screens.game.career.game import CareerGame
from durak.ui.screens.game.career.result import CareerResult
from durak.ui.screens.game.friends.game import FriendsScreen
from durak.ui.screens.game.friends.result import FriendsResult
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.result import ResultScreen
from durak.ui.toolkit.screen import Host, Screen


def new_game(app: Host, number: int | None = None) -> GameScreen:
    return GameScreen(app, starting.new_game(app.profile, app.last_finished, number))


def game_after(app: Host, finished: Session) -> GameScreen:
    return GameScreen(app, starting.game_after(app.profile, finished, app.last_finished))


def first_game(app: Host) -> GameScreen:
    return GameScreen(app, starting.first_game(app.profile))


def ranked_game(app: Host) -> GameScreen:
    return GameScreen(app, starting.ranked_game(app.profile, app.last_finished))


def career_game(app: Host, table: CareerTable) -> Screen:
    return _screen_for(app, accounts.sit_down(app.profile, table, app.last_finished))


def resume(app: Host, saved: SavedGame) -> Screen:
    return _screen_for(app, starting.resume(app.profile, saved))


def play_on(app: Host, saved: SavedGame, moves: int | None) -> Screen:
    """From a record's first `moves` moves, or from its end."""
    return _screen_for(app, starting.play_on(app.profile, saved, moves, app.last_finished))


def friends_game(app: Host) -> GameScreen:
    return FriendsScreen(app, company.new_game(app.profile))


def friends_again(app: Host, last: Session) -> GameScreen:
    return FriendsScreen(app, company.deal_to(app.profile, last.rules, last.details))


def result(app: Host, session: Session, viewer: int) -> ResultScreen:
    if table := table_of(session.details, session.rules):
        return CareerResult(app, session, table)
    return (ResultScreen if session.details.solo else FriendsResult)(app, session, viewer)


def _screen_for(app: Host, session: Session) -> Screen:
    if table := table_of(session.details, session.rules):
        return routes.with_career(app, lambda: CareerGame(app, session, table))
    return (GameScreen if session.details.solo else FriendsScreen)(app, session)
