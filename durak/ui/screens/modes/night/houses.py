"""The choice of the next table: two or three houses, with the people at each table in its window."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface, Vector2

from durak.play.modes.night.keepsakes import pairs_with
from durak.play.modes.night.run import Run
from durak.play.modes.night.tables import LEVELS, Risk, Table
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import Command
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.keepsake import draw_keepsake
from durak.ui.screens.modes.night.street import GROUND, RunScreen, choose
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Label, Picture, Widget

HEIGHT = 440
_HOUSES = {Risk.EASY: "green", Risk.EVEN: "blue", Risk.HARD: "red", Risk.HOST: "mansion"}
_FIGURES = (0, 196, 172, 150, 128)  # their height, by their number
_DUSK = (16, 18, 52, 84)  # over the houses that are not chosen
_REWARD = 58


def _window(house: FRect) -> FRect:
    return FRect(house.x + 27, house.y + 77, house.w - 54, 138)


class _House(Widget):
    """The screen paints it. A first click chooses it, and Enter or a second click goes in."""

    radius = 14.0

    def __init__(self, number: int, rect: FRect, action: Callable[[], object]) -> None:
        super().__init__(f"table:{number}", rect)
        self._action = action

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if pointer:
            canvas.box(_window(self.rect), None, 2, theme.BRIGHT_GOLD, 2)


class HousesScreen(RunScreen):
    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app, run)
        self._tables = run.tables()
        self._chosen: int | None = None
        self.focus = "table:0"
        self._figures_ready = False
        art.street_is_ready(self.sky, list(self.buildings()))  # the houses are decoded before the people
        for table in self._tables:
            art.read_figures_ahead(table.faces)

    @property
    def moving(self) -> bool:
        return super().moving or not self._figures_ready

    def update(self, elapsed: float) -> None:
        self._figures_ready = self._figures_ready or not art.still_decoding()

    def _places(self) -> list[FRect]:
        width, count = (440 if self._tables[0].host else 300), len(self._tables)
        first = (self.stage.w - count * (width + 16) + 16) / 2
        return [
            self.on_stage(first + number * (width + 16), GROUND - HEIGHT + 2, width, HEIGHT) for number in range(count)
        ]

    def buildings(self) -> dict[str, FRect]:
        return {_HOUSES[table.risk]: place for table, place in zip(self._tables, self._places(), strict=True)}

    def pictures(self) -> dict[str, Callable[[], object]]:
        pictures = super().pictures()
        for table, place in zip(self._tables, self._places(), strict=True):
            pictures[table.room] = partial(art.room_picture, table.room, self.canvas.pixels(_window(place)).size)
            pictures |= {face: partial(self._figure, table, face) for face in table.faces if self._figures_ready}
        return pictures

    def _figure(self, table: Table, face: str) -> Surface:
        mood: art.Expression = "sly" if table.risk >= Risk.HARD else "pleased" if table.risk is Risk.EASY else "calm"
        return art.figure(face, self.canvas.px(_FIGURES[len(table.faces)]), mood)

    def build(self) -> None:
        for number, (table, place) in enumerate(zip(self._tables, self._places(), strict=True)):
            house = self.add(_House(number, place, partial(self._choose, number)))
            if number == self._chosen and len(table.faces) > 1:
                house.tip = "\n".join(map(words.tell_habit, table.faces))
                house.tip_about = _window(place).inflate(0, 20)  # with its plates
            self._add_board(table, FRect(place.x + 20, place.y + 240, place.w - 40, 192), number == self._chosen)
            self._add_nameplate(table, _window(place))
        chosen = None if self._chosen is None else self._tables[self._chosen]
        bag = self.add_pockets(chosen)
        sit = self.on_stage(778, GROUND + 18, 170, 42)
        self._add_details(chosen, FRect(bag.right + 14, sit.y - 2, sit.x - bag.right - 28, 80))
        self.add(Button("sit", sit, _("Sit down"), self._sit, primary=True, enabled=chosen is not None))
        self.add(
            Button("rules", FRect(sit.x, sit.bottom + 5, sit.w, 30), _("Rules"), self._rules, enabled=bool(chosen))
        )
        self.add_top()

    def _add_nameplate(self, table: Table, window: FRect) -> None:
        """Add the names below a window. A company's strength has no room there, and goes above it."""
        company, levels = words.tell_company(table), words.tell_levels(table)
        if len(table.faces) == 1:
            company += f" · {levels}"
        else:
            self._add_plate(levels, around((window.centerx, window.top - 4), window.w + 30, 22), theme.TAG)
        self._add_plate(company, around((window.centerx, window.bottom + 7), window.w + 30, 26), theme.LABEL)

    def _add_plate(self, text: str, room: FRect, kind: theme.TextStyle) -> None:
        kind = kind._replace(size=kind.size / self.canvas.text_scale)
        plate = around(room.center, min(room.w, self.canvas.text_width(text, kind) + 24), room.h)
        self.add(Picture(plate, lambda canvas, rect: canvas.box(rect, theme.SOLID_PANEL, rect.h / 2, theme.GOLD_LINE)))
        self.add(Label(plate.inflate(-12, 0), text, kind, theme.CREAM, "centre"))

    def _add_board(self, table: Table, board: FRect, chosen: bool) -> None:
        """Add the notice on a house's wall: how hard the table is, its rules and its reward."""

        def paint(canvas: Canvas, rect: FRect) -> None:
            woodwork.card(canvas, rect)
            if chosen:
                canvas.box(rect.inflate(6, 6), None, 9, theme.BRIGHT_GOLD, 3)
                canvas.tick(rect.topright, 24)
            canvas.emblem("chips", (head.right - 11, head.centery), 22)
            canvas.rule(head.x, head.right, reward.y - 2, theme.DARK_GOLD)
            if table.reward:
                draw_keepsake(canvas, table.reward, (reward.x + _REWARD / 2 - 4, reward.centery), _REWARD)

        head = FRect(board.x + 11, board.y + 6, board.w - 22, 24)
        rules = FRect(head.x, head.bottom - 2, head.w, 62 if table.host else 38)
        reward = FRect(head.x, rules.bottom + 3, head.w, board.bottom - rules.bottom - 9)
        self.add(Picture(board, paint))
        heading = theme.HEADING._replace(size=18 / self.canvas.text_scale)
        figure = theme.LABEL._replace(size=15 / self.canvas.text_scale)
        trick, remedy = words.trick_against(table, self.run)
        told = [
            (trick, theme.LABEL, theme.CORAL),
            (remedy, theme.TAG, theme.MINT),
            (words.tell_rules(table.rules), theme.SMALL, theme.CREAM),
        ]
        labels = [
            Label(head.inflate(-56, 0).move(-28, 0), _(words.RISKS[table.risk]), heading, theme.GOLD),
            Label(head.move(-26, 0), "0" if self.run.known else str(table.chips), figure, align="right"),
            *woodwork.stacked(self.canvas, rules, words.unscaled(self.canvas, told)),
            *self._reward_labels(table, reward),
        ]
        for label in labels:
            self.add(label).on_paper = True

    def _reward_labels(self, table: Table, rect: FRect) -> list[Label]:
        if table.risk is Risk.EASY:
            text = _("A safer way on, but no keepsake.")
            return woodwork.stacked(self.canvas, rect, [(text, theme.LABEL, theme.MUTED)], align="centre")
        if not table.reward:
            prize = names.chip_count(0 if self.run.known else LEVELS[self.run.level].prize)
            text = _("Win here, and the night is yours, with {chips} more.").format(chips=prize)
            return woodwork.stacked(self.canvas, rect, [(text, theme.STRONG, theme.GOLD)], align="centre")
        uses, effect, price, _pairs = words.describe(table.reward)
        carried = pairs_with(table.reward, self.run.carried)
        pairs = " ".join(f"+ {words.keepsake_name(other)}" for other in list(carried)[:1])
        name = (words.keepsake_name(table.reward), theme.LABEL, theme.GOLD)
        told = [name, uses, effect, price, (pairs, theme.TAG, theme.MINT)]
        beside = FRect(rect.x + _REWARD - 2, rect.y, rect.w - _REWARD + 4, rect.h)
        return woodwork.stacked(self.canvas, beside, words.unscaled(self.canvas, told))

    def _add_details(self, table: Table | None, rect: FRect) -> None:
        """Add how the chosen table's people play, and what its first house rule means."""
        if table is None:
            self.add_question(rect, _("Where will you play next?"))
            return
        called, rules = names.at_table(table.faces), table.rules
        face = table.faces[rules.teams]
        name = f"{called[face]} ({_('Your partner')})" if rules.teams else called[face]
        crowd = _("You win unless you are the last with cards.") if rules.players > 2 and not rules.teams else ""
        told = [
            (crowd or f"{name} · {names.about_and_style(face)[1]}", theme.SMALL, theme.CREAM),
            (words.explain_first_rule(rules), theme.SMALL, theme.MUTED),
            (words.tell_pairs(table.reward, self.run.carried), theme.SMALL, theme.MINT),
        ]
        self.add(Picture(rect, lambda canvas, rect: canvas.box(rect, theme.PANEL, 12)))
        self.widgets += woodwork.stacked(self.canvas, rect.inflate(-20, -4), words.unscaled(self.canvas, told))

    def _choose(self, number: int) -> None:
        if number == self._chosen:
            self._sit()
        self._chosen = number

    def take_command(self, command: Command) -> None:
        super().take_command(command)
        if self.focus.startswith("table:") and command is not Command.BACK:
            self._chosen = int(self.focus.removeprefix("table:"))

    def _sit(self) -> None:
        table = self._tables[self._chosen or 0]
        choose(self.app, lambda run: run.sit_down(table))

    def _rules(self) -> None:
        self.app.push(routes.rules_in_force(self.app, self._tables[self._chosen or 0].rules))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, (table, place) in enumerate(zip(self._tables, self._places(), strict=True)):
            window = _window(place)
            if table.room in self.arrived:
                canvas.picture(art.room_picture(table.room, canvas.pixels(window).size), window.center)
            with canvas.clipped(window):
                self._draw_people(canvas, table, window)
            if self._chosen not in (None, number):
                canvas.box(window, _DUSK, 0)
            self.draw_building(canvas, _HOUSES[table.risk], place)

    def _draw_people(self, canvas: Canvas, table: Table, window: FRect) -> None:
        count = len(table.faces)
        for index in sorted(range(count), key=lambda index: -abs(index - (count - 1) / 2)):
            if table.faces[index] in self.arrived:
                centre = (window.x + (index + 0.62) * window.w / (count + 0.24), window.bottom - 0.2 * _FIGURES[count])
                canvas.picture(self._figure(table, table.faces[index]), centre)
                if table.rules.teams and index == 1:
                    canvas.disc((centre[0] + 26, window.bottom - 22), 22, theme.MINT, theme.INK)
                    canvas.icon("partner", (centre[0] + 26, window.bottom - 22), 15, theme.INK)
