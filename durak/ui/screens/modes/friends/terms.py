"""The two boards that lie on the friends' table: the kind of game, and whether they play as partners."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Surface, Vector2

from durak.play import setups
from durak.play.modes.friends import company
from durak.storage.settings import Company, GameSetup
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.modes.friends.chosen import choose, chosen
from durak.ui.screens.rules.house_rules import RulesPage
from durak.ui.screens.rules.keeping import replace_rules
from durak.ui.screens.rules.rows import with_differences
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture, Stepper, Toggle, Widget

PICTURE = 84  # its height
ARROW = 40  # the width of each end of the kind's board


def _setup_of(app: Host) -> GameSetup:
    """Return the friends' rules in the form that `setups` edits."""
    return GameSetup(rules=chosen(app).rules)


def _choose_rules(app: Host, setup: GameSetup) -> None:
    choose(app, replace(chosen(app), rules=setup.rules))


class FriendsRules(RulesPage):
    """The house rules, for the friends' table."""

    @property
    def setup(self) -> GameSetup:
        return _setup_of(self.app)

    def choose(self, setup: GameSetup) -> None:
        _choose_rules(self.app, setup)


class KindBoard(Stepper[str]):
    """One kind of game at a time, with its picture, between two arrows. The player's saved tables come last."""

    radius = 12.0

    def __init__(self, app: Host, rect: FRect, seated: Company) -> None:
        preset, rules = company.kind_of(seated), setups.rules_of(seated)
        by_rules = {setups.rules_of(each): each for each in app.settings.setups}
        tables = {f"table:{each.name}": each for each in by_rules.values() if not company.kind_of(Company(each.rules))}
        seated_at = {key: company.with_table(seated, each) for key, each in tables.items()}
        shown = preset or next((key for key, each in seated_at.items() if setups.rules_of(each) == rules), "")
        # Partners has a switch of its own, which goes with any kind.
        kinds = {name: names.setup_name("", name) for name in names.PRESETS if name != "teams"}
        kinds |= {key: each.name for key, each in tables.items()}
        kinds.setdefault(shown, names.setup_name("", ""))

        def set_kind(key: str) -> None:
            after = GameSetup(rules=(seated_at.get(key) or company.with_kind(seated, key)).rules)
            replace_rules(app, _setup_of(app), after, partial(_choose_rules, app))

        super().__init__("kind", rect, kinds, shown, set_kind)
        self._preset, self.spoken = preset, _("Kind of game")
        left = ARROW + (art.KIND_RATIO * PICTURE + 12 if preset else 0)
        words = FRect(rect.x + left, rect.y + 7, rect.w - left - ARROW, rect.h - 14)
        if preset:
            self.about = _(names.PRESETS[preset][1])
        else:
            summary, small = names.setup_summary("", rules), app.canvas.restrained(theme.SMALL)
            self.about = with_differences(app.canvas, summary, rules, words.w, small, lines=2)
        parts = [
            (_("Kind of game"), theme.TAG, theme.MUTED),
            (kinds[shown], theme.HEADING, theme.BRIGHT_GOLD),
            (self.about, theme.SMALL, theme.LETTERING),
        ]
        self._labels = woodwork.stacked(app.canvas, words, parts)

    def picture(self, canvas: Canvas) -> Surface | None:
        return art.kind_picture(self._preset, canvas.px(PICTURE)) if self._preset else None

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        woodwork.board(canvas, rect, self.radius)
        if picture := self.picture(canvas):
            frame = FRect(rect.x + ARROW, rect.centery - PICTURE / 2, art.KIND_RATIO * PICTURE, PICTURE)
            canvas.box(frame, theme.BAIZE, 8, theme.DARK_WOOD)
            canvas.picture(picture, frame.center)
        for label in self._labels:
            label.draw(canvas, None, False)
        for step, name in ((-1, "left"), (1, "right")):
            centre = (rect.centerx + step * (rect.w - ARROW - 4) / 2, rect.centery)
            if self._beside(step) == self.value:
                canvas.icon(name, centre, 14, theme.DARK_WOOD)
            else:
                lit = pointer and (pointer.x - rect.centerx) * step > 0
                canvas.disc(centre, 26, theme.BRIGHT_GOLD if lit else theme.GOLD)
                canvas.icon(name, centre, 14, theme.INK)


def partner_switches(app: Host, rect: FRect, seated: Company) -> Iterator[Widget]:
    """Yield a board with the switch for partners and, while that is on, the one for open hands."""

    def switch(name: str, row: FRect, title: str, on: bool, change: Callable[[bool], Company]) -> tuple[Widget, Widget]:
        words = FRect(row.topleft, (row.w - 64, row.h))
        label = Label(words, title, app.canvas.restrained(theme.STRONG), theme.BRIGHT_GOLD)
        toggle = Toggle(name, row, on, lambda value: choose(app, change(value)))
        # The arrow keys take the two boards to be equally tall.
        top, bottom = rect.top if row is upper else row.top, row.bottom if partners and row is upper else rect.bottom
        toggle.reveal = FRect(rect.x, top, rect.w, bottom - top)
        return label, toggle

    partners, inside = company.are_partners(seated), rect.inflate(-36, -16)
    upper = FRect(inside.topleft, (inside.w, 40))
    lower = FRect(upper.bottomleft, (inside.w, inside.h - upper.h))
    yield Picture(rect, partial(woodwork.board, radius=12))
    seat = {True: company.as_partners, False: company.as_rivals}
    yield from switch("partners", upper, _("Partners"), partners, lambda on: seat[on](seated))
    if partners:
        title = _("Play with open hands")
        label, toggle = switch("open_hands", lower, title, seated.open_hands, lambda on: replace(seated, open_hands=on))
        toggle.tip = _("The partners see each other's cards, and need no curtain. The computer players see nothing.")
        yield from (label, toggle)
    else:
        about = _("Two people against two computer players, with open hands if you like.")
        yield Label(lower, about, app.canvas.restrained(theme.SMALL), theme.LETTERING)
