"""The street in which a night's choices are made: its sky, its lanterns, the player's caps and their pockets."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.night import mode
from durak.play.modes.night.keepsakes import POCKETS
from durak.play.modes.night.run import CAPS, Run
from durak.play.modes.night.tables import HOST_STAGES, LEVELS, TABLES, Table
from durak.play.starting import CannotSaveError
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas, around
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.hosts_ahead import HostsAhead
from durak.ui.screens.modes.night.keepsake import KeepsakeControl
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import IconButton, Picture, Widget

GROUND = 500  # how far down the stage the houses stand
POCKET = 54
_UNLIT = (14, 18, 48)
_LANTERN_STEP = 56


def go_on(app: Host, change: Callable[[], object]) -> None:
    """Make a change to the player's nights, and open the screen that follows."""
    try:
        change()
    except CannotSaveError:
        app.push(routes.unsaved(app))
    else:
        app.go(routes.night_onward(app))


def choose(app: Host, change: Callable[[Run], object]) -> None:
    go_on(app, lambda: mode.choose(app.profile, change))


def draw_caps(canvas: Canvas, rect: FRect, caps: int) -> None:
    """Draw the three caps in a row. Those that are not yet worn are grey."""
    image = art.emblem("fools_cap", canvas.px(rect.h))
    for number in range(CAPS):
        centre = (rect.x + (number + 0.5) * rect.w / CAPS, rect.centery)
        canvas.picture(image if number < caps else art.faded(image), centre)


class Arriving(Widget):
    """A control among many, which is drawn only once a frame has had the time to make its pictures."""

    def __init__(self, control: Widget, arrived: set[str]) -> None:
        super().__init__(control.name, control.rect)
        self.tip, self._control, self._arrived = control.tip, control, arrived

    def load(self, canvas: Canvas) -> None:
        canvas.rehearse(partial(self._control.draw, canvas, None, False))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if self.name in self._arrived:
            self._control.draw(canvas, pointer, focused)


class _Gauge(Widget):
    """A picture that explains itself in a tip."""

    def __init__(self, name: str, rect: FRect, paint: Callable[[Canvas, FRect], None], tip: str) -> None:
        super().__init__(name, rect)
        self._paint, self.tip = paint, tip
        self.action: Callable[[], object] | None = None

    def activate(self) -> None:
        if self.action:
            self.action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        self._paint(canvas, self.rect)


class StreetScreen(RoomScreen):
    """All but the sky and the cobbles stands on a stage of the smallest window's size, in the window's middle."""

    sky = "night"

    @property
    def place(self) -> str:
        return "dacha"  # for its crickets

    @property
    def stage(self) -> FRect:
        return around(self.canvas.rect.center, *SMALLEST_WINDOW)

    def on_stage(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(x, y, width, height).move(self.stage.topleft)

    def buildings(self) -> dict[str, FRect]:
        """Return where each large picture stands."""
        return {}

    def _backdrops(self) -> dict[str, FRect]:
        window, ground = self.canvas.rect, self.stage.y + GROUND
        return {
            self.sky: FRect(0, 0, window.w, ground),
            "cobbles": FRect(0, ground - 1, window.w, window.h - ground + 2),
        }

    def pictures(self) -> dict[str, Callable[[], object]]:
        pixels = self.canvas.pixels
        return {
            **{name: partial(art.street_backdrop, name, pixels(rect).size) for name, rect in self._backdrops().items()},
            **{name: partial(art.building, name, pixels(rect).size) for name, rect in self.buildings().items()},
            **{each.name: partial(each.load, self.canvas) for each in self.widgets if isinstance(each, Arriving)},
        }

    def render(self, canvas: Canvas) -> None:
        """Wait while the large pictures are decoded in the background, since each would take several frames."""
        if self.arrived or art.street_is_ready(self.sky, list(self.buildings())):
            super().render(canvas)

    def paint(self, canvas: Canvas) -> None:
        if "cobbles" not in self.arrived:
            canvas.fill(_UNLIT)
            return
        for name, rect in self._backdrops().items():
            canvas.blit(art.street_backdrop(name, canvas.pixels(rect).size), canvas.pixels(rect).topleft)

    def draw_building(self, canvas: Canvas, name: str, rect: FRect) -> None:
        if name in self.arrived:
            canvas.picture(art.building(name, canvas.pixels(rect).size), rect.center)


class RunScreen(StreetScreen):
    """A screen of a night that is under way."""

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app)
        self.run = run

    def add_top(self) -> None:
        """Add Back, a lantern for each table, the caps, and the way to give up."""
        run, window = self.run, self.canvas.rect
        self.add(back_button(self))
        lanterns = around((window.centerx, 31), TABLES * _LANTERN_STEP, 58)
        tip = f"{_(LEVELS[run.level].name)} · {words.tell_stage(run.wins)}"
        self.add(
            _Gauge("lanterns", lanterns, self._draw_lanterns, tip).saying(_("Tonight's hosts"))
        ).action = self._show_hosts
        flag = FRect(window.right - 54, 12, 40, 40)
        tip = _("The night ends with the third fool's cap.")
        self.add(
            _Gauge("caps", FRect(flag.x - 148, 8, 136, 48), self._draw_caps, tip).saying(words.tell_caps(self.run.caps))
        )
        self.add(IconButton("give_up", flag, _("Give up the night"), self._ask_to_give_up, icon="flag"))

    def add_question(self, rect: FRect, question: str) -> None:
        """Add what the screen asks, and while hosts are still to come, where to read of them."""
        hint = _("Choose the lanterns to see tonight's hosts and their tricks.") if self.run.wins < TABLES - 1 else ""
        told = [(question, theme.HEADING, theme.BRIGHT_GOLD), (hint, theme.SMALL, theme.CREAM)]
        self.widgets += woodwork.stacked(self.canvas, rect, words.unscaled(self.canvas, told), align="centre")

    def _show_hosts(self) -> None:
        self.app.push(HostsAhead(self.app, self.run))

    def _draw_caps(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, (120, 130, 200, 70), 22)
        draw_caps(canvas, rect.inflate(-16, -10), self.run.caps)

    def _draw_lanterns(self, canvas: Canvas, rect: FRect) -> None:
        hooks = [
            Vector2(rect.x + (stage + 0.5) * _LANTERN_STEP, rect.y + 7 - (stage - 3) ** 2 / 2)
            for stage in range(TABLES)
        ]
        canvas.curve([Vector2(rect.x - 30, -2), *hooks, Vector2(rect.right + 30, -2)], theme.DARK_GOLD, 1.5)
        for stage, hook in enumerate(hooks):
            size = 60 if stage in HOST_STAGES else 44
            image = art.street_light("lantern_lit" if stage < self.run.wins else "lantern_dark", canvas.px(size))
            canvas.picture(image, hook + Vector2(0, 0.44 * size))
            if stage == self.run.wins:
                number = around(hook + Vector2(0, 0.5 * size), 20, 20)
                kind = theme.TextStyle("bold", 14 / canvas.text_scale)
                canvas.text(str(stage + 1), number, kind, theme.BRIGHT_GOLD, "centre")
        for stage, tables in self.run.hosts_ahead().items():
            for side, table in zip((-1, 1), tables, strict=True):
                canvas.avatar(table.host, hooks[stage] + Vector2(23 * side, 42), 26)

    def add_pockets(self, table: Table | None = None) -> FRect:
        """Add the carried keepsakes, on the pavement. Those that would not work at the table are grey."""
        bag = self.on_stage(12, GROUND + 22, POCKETS * (POCKET + 4) + 12, POCKET + 14)
        places = [FRect(bag.x + 8 + number * (POCKET + 4), bag.y + 7, POCKET, POCKET) for number in range(POCKETS)]

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.box(rect, theme.WOOD, 14, theme.DARK_GOLD, 1.5)
            for place in places:
                canvas.box(place, theme.BAIZE, 10, theme.DARK_WOOD, 1.5)

        self.add(Picture(bag, paint))
        for keepsake, place in zip(self.run.carried, places, strict=False):
            control = self.add(KeepsakeControl(keepsake, place.inflate(-4, -4), self.run))
            if table and keepsake not in self.run.working_at(table):
                control.mark_useless_here()
        return bag

    def _ask_to_give_up(self) -> None:
        text = _("It counts as lost, and you keep the chips. You can also just leave, and go on later.")
        give_up = (_("Give up"), lambda: choose(self.app, Run.give_up))
        self.app.push(Dialog(self.app, _("Give up the night"), text, give_up))
