"""Opening the window, running it, and what happens when something goes wrong."""

import math
import sys
import time
from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from durak import __version__
from durak.storage.documents import DocumentError
from durak.storage.profile import Profile
from durak.text import _
from durak.ui import routes
from durak.ui.app import App
from durak.ui.screens import notices
from durak.ui.toolkit.dialog import Dialog
from durak.ui.window import open_display

if TYPE_CHECKING:
    from durak.play.game.saved import SavedGame

FRAMES_A_SECOND = 60
NAP_SECONDS, LONGEST_SLEEP = 0.01, 0.25
MOST_ERRORS_IN_A_ROW = 3


def open_window(profile: Profile) -> App:
    open_display()
    app = App(profile)
    app.push(routes.main_menu(app))
    if not app.settings.tutorial_offered:
        app.push(routes.welcome(app))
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
    notices.show_notices(app)


def _open_file(app: App, path: Path) -> None:
    from durak.play.game.saved import SavedGame  # not wanted for the first frame

    try:
        open_record(app, SavedGame.read(path))
    except DocumentError as error:
        app.push(Dialog(app, _("This game cannot be opened"), f"{path.name}: {error}"))


def open_record(app: App, saved: "SavedGame") -> None:
    app.go(routes.play_on(app, saved, None))


def _wait_for_event(deadline: float) -> None:
    """Sleeps until an event or the deadline. `pygame.event.wait` looks every millisecond, which costs 3% of a core."""
    while (left := deadline - time.perf_counter()) > 0 and not pygame.event.peek():
        pygame.time.wait(math.ceil(1000 * min(left, NAP_SECONDS)))


def run(app: App) -> int:
    clock, errors, frame_began = pygame.Clock(), 0, 0.0
    rates = chain([0], repeat(FRAMES_A_SECOND))  # the first frame waits for nothing
    while app.running:
        try:
            if not app.busy:
                _wait_for_event(frame_began + min(LONGEST_SLEEP, app.until_idle_tick))
            elapsed = clock.tick(next(rates)) / 1000
            frame_began = time.perf_counter()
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

    path = profile.database.folder / "errors.log"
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
