"""Speech for a player who cannot see the screen. The rest of this package is loaded only when it is switched on."""

import sys
from threading import Thread
from typing import TYPE_CHECKING

from durak.storage.profile import Profile
from durak.text import _
from durak.ui.input import Command, Input, in_use
from durak.ui.toolkit.screen import Host

if TYPE_CHECKING:
    from durak.ui.speech._announcer import Announcer

_STARTING_SECONDS = 3  # a voice that has spoken this long will not end the program


class Speech:
    """Switches speech on and off as the setting changes, and passes input and frames on to it while it is on."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self.notices: list[str] = []  # that are still to be said
        self._announcer: Announcer | None = None
        self._profile = app.profile
        self._reader_found = False
        self._told_failure = False
        self._insisting = False
        self._starting_for: Profile | None = None
        self._trusted_at = 0.0

    def insist(self) -> None:
        """Switches speech on, and keeps it on for whichever player is chosen, until it is switched off."""
        self._insisting = True
        self._store(True)

    def look_for_screen_reader(self) -> None:
        """Switches speech on in a moment, if a screen reader is running and the player has made no choice."""

        def look() -> None:
            from durak.ui.speech._outputs import screen_reader_is_running

            self._reader_found = screen_reader_is_running()

        if self._app.settings.speech is None:
            Thread(target=look, daemon=True).start()

    def take(self, action: Input) -> bool:
        """Notes an action before the screen gets it. Returns whether it was meant for speech alone."""
        if self._announcer:
            self._announcer.notice(action)
        if action is Command.SPEECH:
            self._store(not self._app.settings.speech)
            if not self._app.settings.speech:
                self._app.toast(_("Speech is off."))
            return True
        return self._announcer is not None and action in self._announcer.questions

    def _store(self, on: bool) -> None:
        self._app.profile.settings.set(speech=on)
        for screen in self._app.screens:
            screen.refresh()

    def update(self) -> None:
        """Speaks what has changed in this frame. Call it after the top screen's `update`."""
        app = self._app
        self._follow_setting()
        if announcer := self._announcer:
            announcer.update(self.notices)
            if not announcer.voice.busy or app.clock > self._trusted_at:
                self._note_that_it_started()
            failure = announcer.voice.failure
            if failure and not self._told_failure:
                app.toast(_(failure))
                print(_(failure), file=sys.stderr)  # where a screen reader can still read it
            self._told_failure = bool(failure)
        else:
            self.notices.clear()
        app.listener.present = bool(announcer and not announcer.voice.failure)
        app.listener.occupied = bool(announcer and app.listener.present and announcer.occupied)
        app.listener.questions = announcer.questions if announcer else ()
        in_use.speech = announcer is not None
        app.listener.tables.clear()

    def _follow_setting(self) -> None:
        """Starts or ends the announcer, as the present player's setting says."""
        app = self._app
        # Whoever chooses another player by ear must not be left in silence.
        carried = app.profile is not self._profile and self._announcer is not None
        if (carried and self._insisting) or ((carried or self._reader_found) and app.settings.speech is None):
            self._store(True)
        self._profile, self._reader_found = app.profile, self._reader_found and app.settings.speech is None
        if app.settings.speech and not self._announcer:
            self._start()
        elif self._announcer and not app.settings.speech:
            self._insisting = False
            self.close(_("Speech is off."))

    def _start(self) -> None:
        """Starts the announcer, unless the last start ended the program. A voice must not lock a player out."""
        from durak.ui.speech._announcer import Announcer

        app = self._app
        if app.settings.speech_starting and not self._insisting:
            app.profile.settings.set(speech=False, speech_starting=False)
            app.toast(_("Speech is off."))
            return
        self._starting_for, self._trusted_at = app.profile, app.clock + _STARTING_SECONDS
        app.profile.settings.set(speech_starting=True)
        self._announcer, self._told_failure = Announcer(app), False

    def _note_that_it_started(self) -> None:
        if self._starting_for:
            self._starting_for.settings.set(speech_starting=False)
        self._starting_for = None

    def close(self, farewell: str = "") -> None:
        """Stops speaking, after these last words."""
        if self._announcer:
            self._announcer.voice.close(farewell)
            self._note_that_it_started()
        self._announcer = None
