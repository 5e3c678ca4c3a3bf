"""The pause menu."""

from pygame import FRect

from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.gfx.canvas import columns
from durak.ui.screens.game.mode_screens import screens_of
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button


class Pause(Page):
    overlay = shrinks = True
    has_back = False
    size = (700, 580)

    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def title(self) -> str:
        return _("Pause")

    def fill(self) -> None:
        app, session = self.app, self._session
        screens = screens_of(session.mode)
        entries = [
            ("rules", _("Rules at this table"), lambda: app.push(routes.rules_in_force(app, session.rules))),
            ("settings", _("Settings"), lambda: app.push(routes.settings(app))),
            ("keys", _("Keys"), lambda: app.push(routes.key_sheet(app))),
            ("how_to_play", _("How to play"), lambda: app.push(routes.help_at_table(app, session.rules))),
        ]
        if set_up := screens.set_up:
            entries.insert(1, ("next_game", _("Set up the next game"), lambda: app.push(set_up(app))))
        if new_game := screens.new_game:
            entries.append(("new", _("New game"), lambda: app.go(new_game(app, session))))
        self.space(4)
        self.put(Button("resume", self.space(52, 14), _("Back to the game"), self.back, primary=True))
        for first in range(0, len(entries), 2):
            pair = entries[first : first + 2]
            for (name, text, action), rect in zip(pair, columns(self.space(46, 10), len(pair)), strict=True):
                self.put(Button(name, rect, text, action))

    def buttons(self) -> None:
        self.button("menu", _("Save and go to the main menu"), self.app.go)
        place = FRect(self.footer.topleft, (min(self.footer.w, 160), self.footer.h))
        self.add(Button("resign", place, _("Resign"), self._resign, icon="flag"))

    def _resign(self) -> None:
        self._session.save()  # a backup that was restored meanwhile may lack the game
        mode, game_id = self._session.mode, self._session.details.id
        self.app.push(routes.resign(self.app, game_id, lambda app: screens_of(mode).home(app, mode)))
