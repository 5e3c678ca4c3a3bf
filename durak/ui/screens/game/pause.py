"""The pause menu."""

from functools import partial

from pygame import FRect

from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.gfx.canvas import columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button


class Pause(Page):
    overlay = shrinks = True
    size = (700, 580)

    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def title(self) -> str:
        return _("Pause")

    def fill(self) -> None:
        app, session = self.app, self._session
        solo = session.details.solo
        set_up = routes.game_after_this if solo else routes.friends
        deal = partial(routes.new_game, app) if solo else partial(routes.friends_again, app, session)
        entries = [
            ("rules", _("Rules at this table"), lambda: app.push(routes.rules_in_force(app, session.rules))),
            ("next_game", _("Set up the next game"), lambda: app.push(set_up(app))),
            ("settings", _("Settings"), lambda: app.push(routes.settings(app))),
            ("keys", _("Keys"), lambda: app.push(routes.key_sheet(app))),
            ("how_to_play", _("How to play"), lambda: app.push(routes.how_to_play(app))),
        ]
        if not session.details.competitive:
            entries.append(("new", _("New game"), lambda: app.go(deal())))
        self.space(4)
        self.put(Button("resume", self.space(52, 14), _("Back to the game"), self.back, primary=True))
        for first in range(0, len(entries), 2):
            pair = entries[first : first + 2]
            for (name, text, action), rect in zip(pair, columns(self.space(46, 10), len(pair)), strict=True):
                self.put(Button(name, rect, text, action))

    def buttons(self) -> None:
        app, session = self.app, self._session
        then = routes.ranked if session.details.ranked else routes.next_game if session.details.solo else routes.friends
        then = routes.career if session.details.career else then
        self.button("menu", _("Save and go to the main menu"), app.go)
        place = FRect(self.footer.topleft, (min(self.footer.w, 160), self.footer.h))
        self.add(
            Button(
                "resign", place, _("Resign"), lambda: app.push(routes.resign(app, session.saved(), then)), icon="flag"
            )
        )
