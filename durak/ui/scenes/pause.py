from typing import TYPE_CHECKING

from durak.play.session import Session
from durak.text import _
from durak.ui.page import Page
from durak.ui.scenes import launch
from durak.ui.scenes.house_rules import HouseRules
from durak.ui.scenes.how_to_play import HowToPlay
from durak.ui.scenes.key_sheet import KeySheet
from durak.ui.scenes.ranked import ask_to_abandon
from durak.ui.scenes.rules_in_force import RulesInForce
from durak.ui.scenes.settings import SettingsScene
from durak.ui.widgets import Button

if TYPE_CHECKING:
    from durak.ui.app import App


class Pause(Page):
    overlay = shrinks = True
    size = (420, 580)

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session = session

    def title(self) -> str:
        return _("Pause")

    def fill(self) -> None:
        app, session = self.app, self._session
        entries = [
            ("back", _("Back to the game"), self.back),
            ("rules", _("Rules at this table"), lambda: app.push(RulesInForce(app, session.rules))),
            ("house_rules", _("House rules for the next deal"), lambda: app.push(HouseRules(app, in_game=True))),
            ("settings", _("Settings"), lambda: app.push(SettingsScene(app))),
            ("keys", _("Keys"), lambda: app.push(KeySheet(app))),
            ("how_to_play", _("How to play"), lambda: app.push(HowToPlay(app))),
        ]
        if session.details.ranked:
            entries.append(("abandon", _("Abandon the game"), lambda: ask_to_abandon(app, session.saved())))
        else:
            entries.append(("new", _("New game"), lambda: launch.new_game(app)))
        for name, text, action in entries:
            self.put(Button(name, self.space(44, 9), text, action, primary=name == "back"))

    def buttons(self) -> None:
        self.add(Button("menu", self.footer.move(0, -8), _("Save and go to the main menu"), self.app.go))
