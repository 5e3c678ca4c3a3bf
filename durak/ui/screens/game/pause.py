"""The pause menu."""

from functools import partial

from pygame import FRect

from durak.play.career.places import table_of
from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.gfx.canvas import columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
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
            ("settings", _("Settings"), lambda: app.push(routes.settings(app))),
            ("keys", _("Keys"), lambda: app.push(routes.key_sheet(app))),
            ("how_to_play", _("How to play"), lambda: app.push(routes.help_at_table(app, session.rules))),
        ]
        if not session.details.career:
            entries.insert(1, ("next_game", _("Set up the next game"), lambda: app.push(set_up(app))))
        if not session.details.competitive:
            entries.append(("new", _("New game"), lambda: app.go(deal())))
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
        self.app.push(routes.resign(self.app, self._session.saved(), self._where_it_began))

    def _where_it_began(self, app: Host) -> Screen:
        details = self._session.details
        if table := table_of(details, self._session.rules):
            return routes.career_place(app, table)
        return (routes.ranked if details.ranked else routes.next_game if details.solo else routes.friends)(app)
