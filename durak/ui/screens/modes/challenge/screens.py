"""What each kind of code opens, and the table and the result of a challenge."""

from dataclasses import replace

from durak.play.game.finish import Rival
from durak.play.game.saved import SavedGame
from durak.play.modes.challenge.mode import AnyCode, Challenge, Sent, accept
from durak.play.modes.challenge.payloads import ChallengeCode, DailyCode, RulesCode
from durak.play.modes.position.code import PositionCode
from durak.play.modes.position.draft import Draft
from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.modes.challenge.invitation import Invitation
from durak.ui.screens.shared.finishes import both_results, name_of, tell_finish, tell_who_did_better
from durak.ui.table.config import TableConfig
from durak.ui.toolkit.screen import Host, Screen


def show_code(app: Host, code: AnyCode) -> Screen:
    """Return a screen that says what the code holds, and offers to play it."""
    if isinstance(code, ChallengeCode | DailyCode):
        return Invitation(app, code)
    if isinstance(code, RulesCode):
        return routes.sent_rules(app, code.house_rules())
    if isinstance(code, PositionCode):
        return routes.position_from_draft(app, code.draft())
    return routes.night_from_code(app, code)


def play_sent(app: Host, sent: Sent) -> Screen:
    """Go straight to the table, if it is a record or a code that holds a game."""
    if isinstance(sent, SavedGame):
        return routes.play_on(app, sent, None)
    if isinstance(sent, Draft):
        return routes.position_from_draft(app, sent)
    if isinstance(sent, ChallengeCode | DailyCode):
        return open_game(app, lambda: accept(app.profile, sent))
    return show_code(app, sent)


def _rival(session: Session) -> Rival | None:
    assert isinstance(session.mode, Challenge)
    return session.mode.rival


class ChallengeGame(GameScreen):
    def table_config(self) -> TableConfig:
        config, rival = super().table_config(), _rival(self.session)
        told = f"{name_of(rival)}: {tell_finish(rival.finish)}" if rival else ""
        return replace(config, signboard=(told, _("Challenge"))) if told else config


class ChallengeResult(ResultScreen):
    def figures(self) -> Figures:
        rival = _rival(self.session)
        return both_results(self.finish, rival) if rival else []

    def notes(self) -> list[str]:
        rival = _rival(self.session)
        verdict = [tell_who_did_better(self.finish, rival)] if rival else []
        return [*verdict, *super().notes()]

    def choices(self) -> Choices:
        usual = [choice for choice in super().choices() if choice[0] in ("replay", "review")]
        return [*usual, ("again", _("Main menu"), self.back)]


SCREENS = ModeScreens(ChallengeGame, ChallengeResult, home=lambda app, mode: routes.games(app))
