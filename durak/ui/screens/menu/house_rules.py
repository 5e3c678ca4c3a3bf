"""Choosing the game setup: presets, opponents, and every option of the engine."""

from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs
from pygame import FRect

from durak.ai.opponents import LEVELS
from durak.engine import OPTIONS, PRESETS, Rules
from durak.play import setups
from durak.storage.settings import MOST_SETUPS, NAME_LENGTH, GameSetup
from durak.storage.statistics import preset_of
from durak.text import N_, _, names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.dialog import Dialog, Question
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Choice, Label, Stepper, Tile, Toggle, Widget

COMMON = ("deck", "whole_deck", "transfer", "throwers", "teams", "cheating", "stake")
FURTHER = {
    N_("Attacking"): ("multi_card", "six_card_limit", "opening_five", "add_after_take"),
    N_("Defending"): ("first_bout_transfer", "show_trump", "spades_only", "lowest_beats_ace"),
    N_("The deal and the end"): ("trumps", "trump_swap", "redeal", "next_starter", "draws", "epaulettes"),
}
STAKES = (20, 40, 60, 100, 200, 500, 1000, 2000, 5000, 10_000)


def _paint_setup(title: str, summary: str, canvas: Canvas, rect: FRect) -> None:
    inside = rect.inflate(-24, -10)
    canvas.text(title, FRect(inside.x, inside.y, inside.w, 24), theme.STRONG)
    canvas.text(summary, FRect(inside.x, inside.y + 23, inside.w, 20), theme.SMALL, theme.MUTED)


class HouseRules(Page):
    def __init__(self, app: Host, *, in_game: bool = False) -> None:
        super().__init__(app)
        self._in_game = in_game
        self._more = False

    @property
    def _setup(self) -> GameSetup:
        return self.app.settings.setup

    def title(self) -> str:
        return _("House rules")

    def fill(self) -> None:
        rules = self._setup.house_rules()
        self._add_setups(rules)
        self.space(6)
        self._add_option("players", rules)
        self._add_levels(rules)
        self.paragraph(_("No level ever sees your cards or the talon."), theme.SMALL, theme.MINT, 14)
        for key in COMMON:
            self._add_option(key, rules)
        changed = sum(key in rules.to_dict() for keys in FURTHER.values() for key in keys)
        text = (
            _("Fewer rules")
            if self._more
            else _("More ({count} changed)").format(count=changed)
            if changed
            else _("More")
        )
        self.put(
            Button(
                "more", self.space(40, 6).inflate(-520, 0), text, self._toggle_more, icon="up" if self._more else "down"
            )
        )
        for heading, keys in FURTHER.items() if self._more else ():
            self.heading(_(heading))
            for key in keys:
                self._add_option(key, rules)

    def buttons(self) -> None:
        if not self._in_game:
            self.button("play", _("Play"), lambda: self.app.go(routes.new_game(self.app)), primary=True)
        self.button("back", _("Back"), self.back, primary=self._in_game)
        if self._setup.name:
            self.button("forget", _("Delete this table"), self._ask_to_forget)
        else:
            self.button("save", _("Save this table"), self._ask_for_name)
        if self._in_game:
            self.add(Label(self.footer, _("Changes apply from the next deal."), theme.SMALL, theme.AMBER))

    def _toggle_more(self) -> None:
        self._more = not self._more
        if self._more:
            button = self.control("more")
            self.scroll += button.rect.y - self.viewport.y - 8 if button else 0

    def _add_setups(self, rules: Rules) -> None:
        setup = self._setup
        entries = [
            (
                f"preset:{name}",
                _(names.PRESETS[name][0]),
                _(names.PRESETS[name][1]),
                setups.with_rules(setup, replace(preset, stake=rules.stake)),
                not setup.name and name == preset_of(rules),
            )
            for name, preset in PRESETS.items()
        ]
        for index, own in enumerate(self.app.settings.setups[:MOST_SETUPS]):
            own_rules = own.house_rules()
            entries.append((f"setup:{index}", own.name, names.setup_summary("", own_rules), own, own == setup))
        for start in range(0, len(entries), 3):
            for (name, title, summary, target, chosen), rect in zip(
                entries[start : start + 3], columns(self.space(54, 8), 3, 8), strict=False
            ):
                self.put(
                    Tile(
                        name, rect, partial(_paint_setup, title, summary), partial(self._choose, target), chosen=chosen
                    )
                )

    def _add_levels(self, rules: Rules) -> None:
        levels = self._setup.opponents()
        labels = {level: _(names.LEVELS[level]) for level in LEVELS}
        for index, level in enumerate(levels):
            number = 1 + index // 2 if rules.teams else 1 + index
            title = _("Opponent") if len(levels) == 1 else _("Opponent {number}")
            if rules.teams and index % 2:
                title = _("Your partner") if len(levels) == 3 else _("Partner {number}")
            title, note = title.format(number=number), _(names.LEVEL_NOTES[level])
            change = partial(self._set_level, index)
            self.row(
                title, partial(Choice, f"level:{index}", labels=labels, value=level, change=change), note, width=480
            )

    def _add_option(self, key: str, rules: Rules) -> None:
        value, barred = getattr(rules, key), setups.barred_values(rules, key)
        change = partial(self._set_option, key)

        def make(rect: FRect) -> Widget:
            if isinstance(value, bool):
                toggle = Toggle(key, rect, value, change)
                toggle.enabled = not barred
                return toggle
            if key == "stake":
                return Stepper(key, rect, {stake: str(stake) for stake in sorted({*STAKES, value})}, value, change)
            return Choice(key, rect, names.value_names(key), value, change, barred)

        width = 70 if isinstance(value, bool) else 200 if key == "stake" else 420 if isinstance(value, str) else 300
        reason = names.why_barred(key, rules) if barred else ""
        self.row(_(names.OPTION_TITLES[key]), make, _(OPTIONS[key].summary), reason, width)

    def _choose(self, setup: GameSetup) -> None:
        self.app.profile.settings.set(setup=setup)

    def _set_option(self, key: str, value: Any) -> None:
        self._choose(setups.with_option(self._setup, key, value))

    def _set_level(self, index: int, level: Any) -> None:
        levels = list(self._setup.opponents())
        levels[index] = level
        self._choose(structs.replace(self._setup, name="", levels=tuple(levels)))

    def _ask_for_name(self) -> None:
        def validate(name: str) -> str:
            own = self.app.settings.setups
            if not name:
                return _("Type a name first.")
            if any(setup.name.casefold() == name.casefold() for setup in own):
                return _("You already have a table of that name.")
            return _("There is no room for more tables: delete one first.") if len(own) >= MOST_SETUPS else ""

        text = _("These rules and opponents will stand beside the presets, under this name.")
        save = partial(setups.save_setup, self.app.profile.settings)
        self.app.push(
            Question(self.app, _("Save this table"), text, _("Save"), save, limit=NAME_LENGTH, validate=validate)
        )

    def _ask_to_forget(self) -> None:
        text = _("“{name}” will no longer be in the list. Its games stay in the statistics.").format(
            name=self._setup.name
        )
        forget = partial(setups.forget_setup, self.app.profile.settings)
        self.app.push(Dialog(self.app, _("Delete this table"), text, (_("Delete"), forget)))


def for_next_deal(app: Host) -> HouseRules:
    """The page as it is opened in the middle of a game."""
    return HouseRules(app, in_game=True)
