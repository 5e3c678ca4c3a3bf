"""Every option of the engine, in as many columns as the window has room for."""

from functools import partial
from typing import Any

from pygame import FRect

from durak.engine import OPTIONS, Rules
from durak.play import setups
from durak.storage.settings import GameSetup
from durak.storage.statistics import preset_of
from durak.text import N_, _, names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import columns
from durak.ui.screens.menu.locks import lock_notes
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Choice, Label, Picture, Stepper, Toggle, Widget

GROUPS = {
    N_("The table"): ("players", "deck", "whole_deck", "teams", "cheating", "stake", "jokers", "hand_size", "payout"),
    N_("Attacking"): (
        "throwers",
        "multi_card",
        "six_card_limit",
        "opening_five",
        "add_after_take",
        "lead",
        "early_throw_in",
    ),
    N_("Defence and trumps"): (
        "transfer",
        "first_bout_transfer",
        "show_trump",
        "spades_only",
        "lowest_beats_ace",
        "trump_swap",
        "pick_up",
        "hidden_trump",
        "ace_may_turn_up",
    ),
    N_("The deal and the end"): (
        "trumps",
        "redeal",
        "next_starter",
        "draws",
        "epaulettes",
        "rising_epaulettes",
        "first_to_draw",
    ),
}
STAKES = (20, 40, 60, 100, 200, 500, 1000, 2000, 5000, 10_000)
COLUMN_WIDTH = 330  # the least, for text of the usual size
READABLE_SCALE, LEAST_ZOOM = 1.25, 0.68


class RulesPage(Page):
    """A subclass says whose `setup` it shows, and how to `choose` another."""

    size = (1240, 576)

    @property
    def zoom(self) -> float:
        """A large window shows more rules rather than larger ones."""
        return max(LEAST_ZOOM, min(1, READABLE_SCALE / self.canvas.scale))

    @property
    def setup(self) -> GameSetup:
        raise NotImplementedError

    def choose(self, setup: GameSetup) -> None:
        raise NotImplementedError

    def title(self) -> str:
        return _("House rules")

    def fill(self) -> None:
        rules, body = self.setup.house_rules(), self.space(0)
        room = body.w / (COLUMN_WIDTH * self.zoom * self.canvas.text_scale)
        count, groups = 4 if room >= 4 else 2 if room >= 2 else 1, list(GROUPS.items())
        for first in range(0, len(groups), count):
            cells = columns(body, count, 30 * self.zoom)
            for (heading, keys), _cell in zip(groups[first:], self.side_by_side(cells), strict=False):
                self.heading(_(heading))
                for key in keys:
                    self._add_option(key, rules)

    def buttons(self) -> None:
        self.button("done", _("OK"), self.back, primary=True)

    def _add_option(self, key: str, rules: Rules) -> None:
        value, zoom, title = getattr(rules, key), self.zoom, _(names.OPTION_TITLES[key])
        top = self.space(0)
        if isinstance(value, str):  # its values are words, and need a line of their own
            self.paragraph(title, theme.STRONG, gap=2)
            place = self.space(zoom * 20 + self.canvas.line_height(theme.LABEL), 2)
        else:
            width = zoom * (54 if isinstance(value, bool) else 190)
            height = max(32 * zoom, self.canvas.text_height(title, top.w - width - 6, theme.STRONG))
            line = self.space(height, 1)
            self.put(Label(FRect(line.x, line.y, line.w - width - 6, line.h), title, theme.STRONG))
            place = FRect(line.right - width, line.centery - 16 * zoom, width, 32 * zoom)
        control = self.put(self._control(key, place, rules))
        self.paragraph(_(OPTIONS[key].summary), theme.SMALL, theme.MUTED, 0)
        if notes := lock_notes(rules, key):
            self._add_lock(notes)
        control.reveal = top.union(self.space(12 * zoom))

    def _add_lock(self, text: str) -> None:
        indent, line = 17 * self.zoom, self.canvas.line_height(theme.TAG)
        rect = self.space(self.canvas.text_height(text, self.space(0).w - indent, theme.TAG))
        sign = FRect(rect.x, rect.y, 0.75 * indent, line)
        self.put(Picture(sign, lambda canvas, rect: canvas.icon("lock", rect.center, rect.w, theme.AMBER)))
        self.put(Label(FRect(rect.x + indent, rect.y, rect.w - indent, rect.h), text, theme.TAG, theme.AMBER))

    def _control(self, key: str, rect: FRect, rules: Rules) -> Widget:
        value, barred = getattr(rules, key), setups.barred_values(rules, key)
        change = partial(self._set_option, key)
        if isinstance(value, bool):
            toggle = Toggle(key, rect, value and True not in barred, change)  # a rule without meaning looks off
            toggle.enabled = not barred
            return toggle
        if key == "stake":
            return Stepper(key, rect, {stake: str(stake) for stake in sorted({*STAKES, value})}, value, change)
        return Choice(key, rect, names.value_names(key), value, change, barred)

    def _set_option(self, key: str, value: Any) -> None:
        self.choose(setups.with_option(self.setup, key, value))


class HouseRules(RulesPage):
    """Of the player's own next game."""

    @property
    def setup(self) -> GameSetup:
        return self.app.settings.setup

    def choose(self, setup: GameSetup) -> None:
        self.app.profile.settings.set(setup=setup)

    def buttons(self) -> None:
        app, setup = self.app, self.setup
        super().buttons()
        saved = bool(setup.name)
        text = _("Saved") if saved else _("Save this table")
        button = self.button("save", text, lambda: app.push(routes.save_table(app)), enabled=not saved)
        button.tip = _("This table is saved. Change a rule to save another.") if saved else ""
        rules = setup.house_rules()
        summary = names.setup_summary(names.setup_name(setup.name, preset_of(rules)), rules)
        self.add(Label(self.footer.copy(), summary, theme.LABEL))
