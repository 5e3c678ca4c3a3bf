"""Opening the window, running it, and what happens when something goes wrong."""

import math
import sys
import time
from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import pygame

from durak import __version__
from durak.play.game.compiled import is_compiled
from durak.storage.database import BUSY_SECONDS, Database
from durak.storage.players import all_players
from durak.storage.profile import Profile, open_profile
from durak.storage.untold import take_untold
from durak.text import _
from durak.ui import routes, upgrade
from durak.ui.app import App
from durak.ui.gfx import art, own_cards
from durak.ui.screens import notices
from durak.ui.screens.players import entry
from durak.ui.toolkit.dialog import Dialog
from durak.ui.window import open_display

if TYPE_CHECKING:
    from durak.play.modes.challenge.mode import Sent

FRAMES_A_SECOND = 60
NAP_SECONDS, LONGEST_SLEEP = 0.01, 0.25
MOST_ERRORS_IN_A_ROW = 3
LATEST_GAMEPAD_START = 2.0  # seconds after the first frame


def play(database: Database, name: str | None, sent: "Sent | None", *, speech: bool = False) -> int:
    """Runs the game for the named player, or else for whoever is chosen or played last. Returns the exit status."""
    app = _make_app(open_profile(database, name))
    backup = Thread(target=database.back_up, daemon=True)  # it has work only if the last run was killed
    backup.start()
    offer_players = not (name or sent) and len(all_players(database)) > 1
    if offer_players or not entry.enter(app, app.profile.player):
        app.start_with(routes.players(app, sent))
    elif sent:
        open_record(app, sent)
    if speech:
        app.speech.insist()
    elif not app.settings.tutorial_offered:
        app.speech.look_for_screen_reader()
    if not is_compiled():
        app.push(routes.not_compiled(app))
    if database.failure:
        app.push(routes.unsaved(app))
    if name and not all(map(art.can_show, name)):
        app.toast(_("The game can show only Latin, Cyrillic and Greek letters."))
    database.notices += take_untold(database)
    status = run(app)
    backup.join()
    database.back_up()
    return status


def open_window(profile: Profile) -> App:
    """Opens a profile's main menu without taking its lock, for the self-test and for scripts."""
    app = _make_app(profile)
    entry.show_main_menu(app)
    return app


def _make_app(profile: Profile) -> App:
    open_display()
    own_cards.look_in(profile.database.folder)
    app = App(profile)
    upgrade.finish_import(app)
    return app


def step(app: App, events: Iterable[pygame.Event], elapsed: float) -> None:
    """Runs one frame, and then answers the system: a closed window, a dropped file, trouble with the disk."""
    events = list(events)
    app.frame(events, elapsed)
    for event in events:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            app.sounds.close_device()
        elif event.type == pygame.DROPFILE:
            _open_file(app, Path(event.file))
    app.save_watch.look(app)
    notices.show_notices(app)


def _open_file(app: App, path: Path) -> None:
    from durak.ui.screens.menu.open_file import show_file  # not wanted for the first frame

    if not any(screen.take_file(path) for screen in reversed(app.screens)):
        show_file(app, path)


def open_record(app: App, sent: "Sent") -> None:
    """Opens a record, or what a code holds."""
    app.go(routes.play_sent(app, sent))


def wait_for_events(app: App, deadline: float) -> list[pygame.Event]:
    """Sleeps until the deadline, or until there are events that matter, which it returns.

    `pygame.event.wait` looks every millisecond, which costs 3% of a core.
    """
    while (left := deadline - time.perf_counter()) > 0:
        events = pygame.event.get()
        if not all(map(app.input.gamepads.is_noise, events)):
            return events
        pygame.time.wait(math.ceil(1000 * min(left, NAP_SECONDS)))
    return []


def _look_for_gamepads(app: App) -> None:
    """Starts SDL's search for gamepads, which can take a while, once the first screen is shown and stands still."""
    if not app.input.gamepads.started and app.clock and (not app.busy or app.clock > LATEST_GAMEPAD_START):
        app.input.gamepads.start()


def run(app: App) -> int:
    clock, errors, frame_began = pygame.Clock(), 0, 0.0
    rates = chain([0], repeat(FRAMES_A_SECOND))  # the first frame waits for nothing
    while app.running:
        try:
            _look_for_gamepads(app)
            events = [] if app.busy else wait_for_events(app, frame_began + min(LONGEST_SLEEP, app.until_idle_tick))
            elapsed = clock.tick(next(rates)) / 1000
            frame_began = time.perf_counter()
            step(app, events + pygame.event.get(), elapsed)
            errors = 0
        except Exception as error:
            errors += 1
            title, message = _tell_error(error, _log_error(app.profile))
            if errors == MOST_ERRORS_IN_A_ROW:
                pygame.display.message_box(title, message, "error")
                _offer_a_copy(app.profile.database)
                return 1
            app.go(Dialog(app, title, message))
    app.close()
    return 0


def _offer_a_copy(database: Database) -> None:
    """Asks before unsaved play is lost, in the system's own boxes, since the game's screens no longer work."""
    database.retry(BUSY_SECONDS)
    if database.unsaved:
        from durak.ui.screens.saving.last_resort import offer_a_copy  # seldom needed

        offer_a_copy(database)


def _tell_error(error: Exception, logged: str) -> tuple[str, str]:
    """Returns the title and the message of the dialog for an unexpected error."""
    from durak.ai.network.model import ModelError  # not wanted for the first frame

    if isinstance(error, ModelError):
        advice = _("The computer players need this file. Install the game again to restore it.")
        return _("A file could not be opened"), f"{error}\n\n{advice}"
    return _("Something went wrong"), logged


def _log_error(profile: Profile) -> str:
    import platform  # not wanted for the first frame
    import traceback

    path = profile.database.folder / "errors.log"
    report = f"{time.ctime()}, Durak {__version__}, {platform.platform()}\n{traceback.format_exc()}\n"
    try:
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report)
    except OSError:
        message = _("The log could not be written. The error was:") + "\n" + report.splitlines()[-2]
    else:
        saved = _("Your game is saved as of its last move. The details are in this log:")
        message = (_("The details are in this log:") if profile.database.unsaved else saved) + f"\n{path}"
    print(message, file=sys.stderr)
    return message
