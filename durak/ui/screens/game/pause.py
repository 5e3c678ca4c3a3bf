"""The pause menu."""

from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button


class Pause(Page):
    overlay = shrinks = True
    size = (420, 580)

    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def title(self) -> str:
        return _("Pause")

    def fill(self) -> None:
        app, session = self.app, self._session
        entries = [
            ("back", _("Back to the game"), self.back),
            ("rules", _("Rules at this table"), lambda: app.push(routes.rules_in_force(app, session.rules))),
            ("house_rules", _("House rules for the next deal"), lambda: app.push(routes.next_house_rules(app))),
            ("settings", _("Settings"), lambda: app.push(routes.settings(app))),
            ("keys", _("Keys"), lambda: app.push(routes.key_sheet(app))),
            ("how_to_play", _("How to play"), lambda: app.push(routes.how_to_play(app))),
        ]
        if not session.details.ranked:
            entries.append(("new", _("New game"), lambda: app.go(routes.new_game(app))))
        then = routes.ranked if session.details.ranked else routes.house_rules
        entries.append(("resign", _("Resign"), lambda: app.push(routes.resign(app, session.saved(), then))))
        for name, text, action in entries:
            self.put(Button(name, self.space(44, 9), text, action, primary=name == "back"))

    def buttons(self) -> None:
        self.add(Button("menu", self.footer.move(0, -8), _("Save and go to the main menu"), self.app.go))
