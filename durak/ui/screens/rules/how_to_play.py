"""The rules in pictures: the game itself, the well-known house rules, and tips."""

from functools import partial

from pygame import FRect

from durak.engine import Rules, Suit
from durak.play import setups
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.screens.rules import topics
from durak.ui.screens.rules.basics import Topic, basics, sketched_trump
from durak.ui.screens.rules.sketches import paint_sketch
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

SKETCH = (330, 128)
_RED_SUITS_EXCHANGED = str.maketrans("HD", "DH")


class HowToPlay(Page):
    def __init__(self, app: Host, rules: Rules | None = None) -> None:
        """Explain the game as it is played under `rules`, or else the classic game."""
        super().__init__(app)
        self._rules = rules or Rules()
        self._tab = "game"

    def title(self) -> str:
        return _("How to play")

    def fill(self) -> None:
        rules, classic = self._rules, not setups.differences(self._rules)
        labels = {
            "game": _("The classic game") if classic else _("At this table"),
            "house_rules": _("Family rules") if classic else _("At other tables"),
            "tips": _("Tips"),
        }
        self.tabs("tab", labels, self._tab, self._show)
        here, elsewhere = topics.split_house_rules(rules)
        if self._tab == "house_rules":
            self.paragraph(_("Each of these can be chosen under House rules."), theme.BODY, theme.MUTED)
            self._add_topics(elsewhere, Rules())
        elif self._tab == "tips":
            self._add_topics(topics.tips(rules), rules)
        else:
            if here:
                self.heading(_("Special here"))
                self._add_topics(here, rules)
                self.heading(_("The rules"))
            self._add_topics(basics(rules), rules)

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.scroll_to(0)

    def _add_topics(self, told: list[Topic], rules: Rules) -> None:
        width, line = self.space(0).w - SKETCH[0] - 22, self.canvas.line_height(theme.STRONG) + 4
        for title, sketch, text in told:
            if sketched_trump(rules) is Suit.DIAMONDS:
                sketch = sketch.translate(_RED_SUITS_EXCHANGED)
            height = self.canvas.text_height(text, width)
            rect = self.space(max(SKETCH[1], height + line), 12)
            self.put(
                Picture(FRect(rect.x, rect.centery - SKETCH[1] / 2, *SKETCH), partial(paint_sketch, sketch)).saying("")
            )
            top = rect.centery - (height + line) / 2
            self.put(Label(FRect(rect.right - width, top, width, line), title, theme.STRONG, theme.GOLD))
            self.put(Label(FRect(rect.right - width, top + line, width, height), text))

    def buttons(self) -> None:
        self.button("tutorial", _("Tutorial"), lambda: self.app.push(routes.lessons(self.app)), primary=True)
