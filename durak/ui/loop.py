"""Opening the window, running it, and what happens when something goes wrong."""

import sys
import time
from collections.abc import Iterable
from itertools import chain, repeat

import pygame

from durak import __version__
from durak.storage.documents import DocumentError
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from durak.text import _
from durak.ui import routes
from durak.ui.app import App
from durak.ui.screens import notices
from durak.ui.toolkit.dialog import Dialog
from durak.ui.window import open_display

FRAMES_A_SECOND = 60
NAP_MS, MOST_NAPS = 10, 25
MOST_ERRORS_IN_A_ROW = 3


def open_window(profile: Profile) -> App:
    open_display()
    app = App(profile)
    app.push(routes.main_menu(app))
    if not app.settings.tutorial_offered:
        app.push(routes.welcome(app))
    profile.statistics.look_for_games()
    notices.count_games(app)
    return app


def step(app: App, events: Iterable[pygame.Event], elapsed: float) -> None:
    """One frame, and then whatever the disk or a dropped file has to tell the player."""
    events = list(events)
    if any(event.type == pygame.WINDOWFOCUSGAINED for event in events):  # the folder may have changed meanwhile
        app.profile.statistics.look_for_games()
        notices.look_for_moves_elsewhere(app, app.screens)
        notices.count_games(app)
    app.frame(events, elapsed)
    while app.dropped_files:
        path = app.dropped_files.pop(0)
        try:
            open_record(app, SavedGame.read(path))
        except DocumentError as error:
            app.push(Dialog(app, _("This game cannot be opened"), f"{path.name}: {error}"))
    notices.show_notices(app, app.screens)


def open_record(app: App, saved: SavedGame) -> None:
    app.go(routes.play_on(app, saved, None))


def _wait_for_event() -> None:
    """Until an event comes. `pygame.event.wait` looks a thousand times a second, which costs 3% of a core."""
    for _nap in range(MOST_NAPS):
        if pygame.event.peek():
            return
        pygame.time.wait(NAP_MS)


def run(app: App) -> int:
    clock, errors = pygame.Clock(), 0
    rates = chain([0], repeat(FRAMES_A_SECOND))  # the first frame waits for nothing
    while app.running:
        try:
            if not app.busy:
                _wait_for_event()
            elapsed = clock.tick(next(rates)) / 1000
            step(app, pygame.event.get(), elapsed)
            errors = 0
        except Exception as error:
            errors += 1
            title, message = _tell_error(error, _log_error(app.profile))
            if errors == MOST_ERRORS_IN_A_ROW:
                pygame.display.message_box(title, message, "error")
                return 1
            app.go(Dialog(app, title, message))
    app.close()
    return 0


def _tell_error(error: Exception, logged: str) -> tuple[str, str]:
    """A title and a message."""
    from durak.ai.network.model import ModelError  # not wanted for the first frame

    if isinstance(error, ModelError):
        advice = _("The computer players need this file. Install the game again to restore it.")
        return _("A file could not be opened"), f"{error}\n\n{advice}"
    return _("Something went wrong"), logged


def _log_error(profile: Profile) -> str:
    import platform  # not wanted for the first frame
    import traceback

    path = profile.folder.path / "errors.log"
    report = f"{time.ctime()}, Durak {__version__}, {platform.platform()}\n{traceback.format_exc()}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report)
    except OSError:
        message = _("The log could not be written. The error was:") + "\n" + report.splitlines()[-2]
    else:
        message = _("Your game is saved as of its last move. The details are in this log:") + f"\n{path}"
    print(message, file=sys.stderr)
    return message
