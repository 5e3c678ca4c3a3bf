"""The house rules of one game, to be read, and those that a friend has sent."""

from functools import partial

from msgspec.structs import replace

from durak.engine import Rules
from durak.play import setups
from durak.storage.settings import GameSetup
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.screens.rules.groups import GROUP_OF
from durak.ui.screens.rules.keeping import replace_rules
from durak.ui.screens.rules.rows import add_row
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label

MARGIN = 10  # between a value and the row's edge


class RulesInForce(Page):
    overlay = over_scenery = True
    size = (800, 570)

    def __init__(self, app: Host, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def title(self) -> str:
        return _("Rules at this table")

    def fill(self) -> None:
        rules = self._rules
        special, moot = setups.differences(rules), setups.without_meaning(rules)
        others = [key for key in GROUP_OF if key not in special and key not in moot]
        off = [key for key in others if getattr(rules, key) is False]
        usual = [key for key in others if key not in off]
        for heading, keys in ((_("Special here"), special), (_("As usual"), usual), (_("Not played here"), off)):
            if keys:
                self.heading(heading)
            for key in keys:
                value = names.value_name(key, getattr(rules, key), rules)
                label = partial(Label, text=value, kind=theme.STRONG, colour=theme.GOLD)
                add_row(self, rules, key, label, self.canvas.text_width(value, theme.STRONG) + MARGIN)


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
