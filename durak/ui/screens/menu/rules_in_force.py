"""The house rules of one game, to be read."""

from durak.engine import OPTIONS, Rules
from durak.play.setups import NEED_TRANSFERS
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label


class RulesInForce(Page):
    overlay = True
    size = (760, 570)

    def __init__(self, app: Host, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def title(self) -> str:
        return _("Rules at this table")

    def fill(self) -> None:
        off = [key for key in OPTIONS if getattr(self._rules, key) is False]
        special = [key for key in self._rules.to_dict() if key not in off]
        moot = () if self._rules.transfer else NEED_TRANSFERS
        usual = [key for key in OPTIONS if key not in special + off]
        for heading, keys in ((_("Special here"), special), (_("As usual"), usual), (_("Not played here"), off)):
            if shown := [key for key in keys if key not in moot]:
                self.heading(heading)
            for key in shown:
                self._show(key)

    def _show(self, key: str) -> None:
        value = names.value_name(getattr(self._rules, key))
        title, summary = _(names.OPTION_TITLES[key]), _(OPTIONS[key].summary)
        self.row(title, lambda rect: Label(rect, value, theme.STRONG, theme.GOLD, "right"), summary, width=150)
