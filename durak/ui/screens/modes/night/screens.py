"""The ways into a night. Each leads to the screen of whatever the stored night is waiting for."""

from durak.play.modes.night import mode
from durak.play.modes.night.dealing import preview
from durak.play.modes.night.mode import NightMode, Nights
from durak.play.modes.night.run import NightCode, Step
from durak.play.modes.night.tables import LEVELS
from durak.play.session import Session
from durak.text import _
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.before_lead import BeforeTheLead
from durak.ui.screens.modes.night.game import NightGame
from durak.ui.screens.modes.night.home import NightHome
from durak.ui.screens.modes.night.houses import HousesScreen
from durak.ui.screens.modes.night.result import NightResult
from durak.ui.screens.modes.night.stall import StallScreen
from durak.ui.screens.modes.night.story import StoryScreen
from durak.ui.screens.modes.night.street import go_on
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host, Screen


def enter(app: Host) -> Screen:
    """Go on with the night that is under way, or else offer a new one."""
    return onward(app) if Nights.of(app.profile).under_way else NightHome(app)


def onward(app: Host) -> Screen:
    nights = Nights.of(app.profile)
    if (run := nights.run) is None:
        return NightHome(app)
    if run.step is Step.OVER:
        return StoryScreen(app, nights, run)
    if run.step is not Step.GAME:
        return StallScreen(app, run) if run.step is Step.KEEPSAKE else HousesScreen(app, run)
    if not mode.game_has_begun(app.profile) and preview(run).options:
        return BeforeTheLead(app, run)
    return open_game(app, lambda: mode.play(app.profile))


def game_as_dealt(app: Host) -> Screen:
    """Begin the game whose deal the player has just seen."""
    screen = open_game(app, lambda: mode.play(app.profile))
    if isinstance(screen, GameScreen):
        screen.table.skip_animation()
    return screen


def from_code(app: Host, code: NightCode) -> Screen:
    """Tell whose night this is, and offer to begin it."""
    nights, title = Nights.of(app.profile), _(LEVELS[code.level].name)
    if nights.under_way:
        return Dialog(app, title, _("Finish your present night first, or give it up. Then enter the code again."))
    text = words.tell_sender(code) + " "
    if (code.seed, code.level) in nights.seen:
        text += _("You have played this night before, so it will pay nothing.")
    else:
        text += _("You get the same tables, and with the same choices the same cards.")
    begin = (_("Begin the night"), lambda: go_on(app, lambda: mode.begin_night(app.profile, code.level, code)))
    return Dialog(app, title, text, begin)


def _game(app: Host, session: Session) -> Screen:
    assert isinstance(session.mode, NightMode)
    run = session.mode.run_in(Nights.of(app.profile))
    return NightGame(app, session, run) if run else GameScreen(app, session)


SCREENS = ModeScreens(_game, NightResult, lambda app, mode: onward(app))
