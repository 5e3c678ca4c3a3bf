"""House rules that a friend has sent as a code."""

from msgspec.structs import replace

from durak.storage.settings import GameSetup
from durak.text import _
from durak.ui import routes
from durak.ui.screens.rules.in_force import RulesInForce
from durak.ui.screens.rules.keeping import replace_rules


class SentRules(RulesInForce):
    def title(self) -> str:
        return _("A friend's house rules")

    def buttons(self) -> None:
        self.button("take", _("Play by these rules"), self._take, primary=True)
        self.focus = self.focus or "take"

    def _take(self) -> None:
        app, before = self.app, self.app.settings.setup

        def choose(setup: GameSetup) -> None:
            app.profile.settings.set(setup=setup)
            app.go(routes.next_game(app))

        replace_rules(app, before, replace(before, name="", rules=self._rules.to_dict()), choose)
