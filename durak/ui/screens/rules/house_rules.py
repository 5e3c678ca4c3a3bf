"""The book of house rules: the kinds of game on its first page, then a page for each group of options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from durak.engine import OPTIONS, Rules
from durak.play import codes, setups
from durak.play.game.kinds import preset_of
from durak.play.modes.challenge.payloads import RulesCode
from durak.storage.settings import GameSetup
from durak.text import _, names, pgettext
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import Command, name_keys
from durak.ui.screens.rules import kinds
from durak.ui.screens.rules.bookmarks import Bookmark, Bookmarks
from durak.ui.screens.rules.groups import GROUP_OF, GROUPS
from durak.ui.screens.rules.keeping import replace_rules
from durak.ui.screens.rules.locks import in_the_way, lock_notes
from durak.ui.screens.rules.rows import add_row
from durak.ui.screens.shared.export import copy
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Choice, IconButton, Label, Stepper, Toggle, Widget

GAMES = "games"
STAKES = (20, 40, 60, 100, 200, 500, 1000, 2000, 5000, 10_000)
SWITCH_WIDTH, NUMBERS_WIDTH = 56, 220
TILE_GAP = 10


class _LockNote(Widget):
    """Why values of an option are locked. With `follow` it is a link to the rule that is in their way."""

    radius = 4.0
    INDENT = 18

    def __init__(self, key: str, text: str, canvas: Canvas, follow: Callable[[], object] | None, top: FRect) -> None:
        room = top.w - 2 * self.INDENT
        width = min(room, max(canvas.text_width(line, theme.TAG) for line in text.split("\n")))
        size = width + 2 * self.INDENT, canvas.text_height(text, room, theme.TAG)
        super().__init__(f"why:{key}" if follow else "", FRect(top.topleft, size))
        self.text, self._follow = text, follow

    def activate(self) -> None:
        if self._follow:
            self._follow()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        if pointer:
            canvas.box(rect, theme.CONTROL, self.radius)
        canvas.icon("lock", (rect.x + 7, rect.y + canvas.line_height(theme.TAG) / 2), 13, theme.AMBER)
        canvas.text(self.text, rect.inflate(-2 * self.INDENT, 0), theme.TAG, theme.AMBER)
        if self._follow:
            canvas.icon("right", (rect.right - 9, rect.centery + 1), 11, theme.AMBER)


class RulesPage(Page):
    """A subclass says whose `setup` it shows, and how to `choose` another."""

    size = (1020, 520)
    side = 196

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._open = GAMES
        self._tiles: list[kinds.KindTile] = []
        self.focus = "group"

    @property
    def setup(self) -> GameSetup:
        raise NotImplementedError

    def choose(self, setup: GameSetup) -> None:
        raise NotImplementedError

    def title(self) -> str:
        return _("House rules")

    def pictures(self) -> dict[str, Callable[[], object]]:
        return {**super().pictures(), **kinds.loading_steps(self.canvas, self._tiles)}

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        for tile in self._tiles:
            tile.pictured = tile.name in self.arrived

    def fill(self) -> None:
        rules, self._tiles = setups.rules_of(self.setup), []
        changed = [GROUP_OF[key] for key in setups.differences(rules)]
        marks = {GAMES: Bookmark(_("Kind of game"), "play", 0)} | {
            name: Bookmark(_(group.title), group.icon, changed.count(name)) for name, group in GROUPS.items()
        }
        self.add(
            Bookmarks("group", self.beside, marks, self._open, self._turn_to).saying(
                name_keys(pgettext("spoken", "Section\n{up} and {down} change it"))
            )
        )
        if self._open == GAMES:
            self._add_games()
        else:
            for key in GROUPS[self._open].sketches:
                self._add_option(key, rules)

    def buttons(self) -> None:
        self.button("done", _("OK"), self.back, primary=True)
        self.more_buttons()
        place = self.footer.move_to(w=self.footer.h, right=self.footer.right)
        self.footer.w -= place.w + 10
        self.add(IconButton("send", place, _("Copy a code of these rules"), self._copy_code, icon="letter"))
        rules, classic = setups.rules_of(self.setup), setups.with_preset(self.setup, "podkidnoy")
        if setups.differences(rules):
            self.button(
                "classic", _("Back to classic"), partial(replace_rules, self.app, self.setup, classic, self.choose)
            )
        name = names.setup_name(self.setup.name, preset_of(rules))
        self.add(Label(self.footer.copy(), names.setup_summary(name, rules), self.canvas.restrained(theme.LABEL)))

    def neighbour(self, widget: Widget, arrow: Command) -> Widget | None:
        """Right goes from the bookmarks to the top of their page, and Left from its edge back to them."""
        if widget is self.sections and arrow is Command.RIGHT:
            return next(stop for stop in self.stops() if stop.clip)
        nearest = super().neighbour(widget, arrow)
        leaves_page = widget.clip and arrow is Command.LEFT and not (nearest and nearest.clip)
        return self.sections if leaves_page else nearest

    def _copy_code(self) -> None:
        copy(self.app, codes.encode(RulesCode.of(setups.rules_of(self.setup))))

    def more_buttons(self) -> None:
        """Add further buttons to the footer. For subclasses."""

    def _turn_to(self, group: str) -> None:
        self._open = group
        self.scroll_to(0)

    def _show_option(self, key: str) -> None:
        self._turn_to(GROUP_OF[key])
        self.prepare()
        self.set_focus(key)

    def _add_games(self) -> None:
        room = self.viewport.h - self.canvas.line_height(theme.HEADING) - 2 * TILE_GAP - 36
        rows = [self.space(0.36 * room, TILE_GAP) for _row in range(2)]
        self._add_tiles(kinds.WELL_KNOWN, [rect for row in rows for rect in columns(row, 3, TILE_GAP)])
        self.heading(_("More games"))
        self._add_tiles(kinds.FURTHER, columns(self.space(0.28 * room), len(kinds.FURTHER), TILE_GAP))

    def _add_tiles(self, presets: tuple[str, ...], rects: list[FRect]) -> None:
        self._tiles += map(self.put, kinds.kind_tiles(self.app, presets, rects, self.setup, self.choose))

    def _add_option(self, key: str, rules: Rules) -> None:
        note = None
        if text := lock_notes(rules, key):
            other = in_the_way(rules, key)
            follow = partial(self._show_option, other) if GROUP_OF[other] != self._open else None
            note = partial(_LockNote, key, text, self.canvas, follow)
        control = add_row(self, rules, key, partial(self._control, key, rules), self._width(key, rules), note)
        if key in setups.differences(rules):
            classic = names.value_name(key, OPTIONS[key].default, Rules())
            control.tip = _("In the classic game: {value}").format(value=classic)

    def _width(self, key: str, rules: Rules) -> float:
        value = getattr(rules, key)
        if isinstance(value, str):
            return sum(
                self.canvas.text_width(name, theme.LABEL) + 30 for name in names.value_names(key, rules).values()
            )
        return SWITCH_WIDTH if isinstance(value, bool) else NUMBERS_WIDTH

    def _control(self, key: str, rules: Rules, rect: FRect) -> Widget:
        value, barred = getattr(rules, key), setups.barred_values(rules, key)
        change = partial(self._set_option, key)
        control: Widget
        if isinstance(value, bool):
            control = Toggle(key, rect, value and True not in barred, change)  # a rule without meaning looks off
            control.enabled = not barred
        elif key == "stake":
            control = Stepper(key, rect, {stake: str(stake) for stake in sorted({*STAKES, value})}, value, change)
        else:
            control = Choice(key, rect, names.value_names(key, rules), value, change, barred)
            control.enabled = value not in barred
        return control

    def _set_option(self, key: str, value: Any) -> None:
        self.choose(setups.with_option(self.setup, key, value))


class HouseRules(RulesPage):
    """The page for the house rules of the player's next game."""

    @property
    def setup(self) -> GameSetup:
        return self.app.settings.setup

    def choose(self, setup: GameSetup) -> None:
        self.app.profile.settings.set(setup=setup)

    def more_buttons(self) -> None:
        app, saved = self.app, bool(self.setup.name)
        text = _("Saved") if saved else _("Save this table")
        button = self.button("save", text, lambda: app.push(routes.save_table(app)), enabled=not saved)
        button.tip = _("This table is saved. Change a rule to save another.") if saved else ""
