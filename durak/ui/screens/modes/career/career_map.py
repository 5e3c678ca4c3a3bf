"""The career's map: the five places as landmarks on one route."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.career.places import PLACES, TABLES, Place, place_of
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.art import menus
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas, around, columns
from durak.ui.input import SIDEWAYS, Command
from durak.ui.screens.modes.career.parts import CareerScreen
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Picture

SIGN = Vector2(208, 54)  # the board with a place's name
STAR, HOST, PIN = 20, 52, 46
_PIN_TIPS = {
    "courtyard": (92, -66),
    "dacha": (-66, -84),
    "train": (-66, -88),
    "harbour": (-62, -90),
    "club": (-68, -76),
}
_FOOTSTEP = 13  # between the dots of the route


class _Landmark(Button):
    """A place's picture, over a sign with its host, its name and a star for each table."""

    radius = 16.0

    def __init__(self, screen: "CareerMap", place: Place, action: Callable[[], object]) -> None:
        self._screen, self._place, self._foot = screen, place, screen.at(menus.LANDMARKS[place.id])
        self._sign = around(self._foot + Vector2(0, SIGN.y / 2 + 8), *SIGN)
        rect = self._sign.union(FRect(self._foot - (100, 112), (200, 112)))
        super().__init__(place.id, rect, _(place.name), action, enabled=place in screen.career.open_places)
        if not self.enabled:
            before = PLACES[PLACES.index(place) - 1]
            self.tip = _("Opens when {name} has lost a match to you.").format(name=_(names.FACES[before.host]))
        else:
            self.tip = _(place.house_rules)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        place, sign = self._place, self._sign
        woodwork.board(canvas, sign, 12, lit=pointer is not None)
        words = FRect(sign.x + HOST, sign.y + 3, sign.w - HOST - 8, sign.h - STAR - 9)
        kind = canvas.restrained(theme.TextStyle("serif", 18))
        canvas.text(self.text, words, kind, theme.LETTERING if self.enabled else theme.FADED, "centre")
        row = around((words.centerx, words.bottom + STAR / 2 - 1), len(place.tables) * (STAR + 2), STAR)
        if self.enabled:
            for table, cell in zip(place.tables, columns(row, len(place.tables), 0), strict=True):
                canvas.star(cell.center, STAR, earned=table.id in self._screen.career.cleared)
        else:
            canvas.icon("lock", row.center, STAR - 2, theme.GOLD)
        if place.id in self._screen.arrived:
            middle = self._foot + menus.LANDMARK_AREA.center - (0, 4 if pointer else 0)
            with canvas.clipped(FRect(0, 0, canvas.rect.w, sign.y + 1)):
                canvas.picture(menus.landmark(place.id, canvas.px(menus.LANDMARK_AREA.w), self.enabled), middle)
            self._draw_host(canvas, Vector2(sign.x + HOST / 2 - 4, sign.centery))

    def _draw_host(self, canvas: Canvas, centre: Vector2) -> None:
        canvas.disc(centre, HOST + 7, theme.GOLD if self.enabled else theme.DARK_WOOD, theme.DARK_WOOD, 1.5)
        portrait = art.avatar(self._place.host, canvas.px(HOST))
        canvas.picture(portrait if self.enabled else art.faded(portrait), centre)
        if self._place.match.id in self._screen.career.cleared:
            canvas.emblem("fools_cap", centre - (0, 0.62 * HOST), 0.8 * HOST)


class CareerMap(CareerScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        menus.read_map_ahead()

    def at(self, point: tuple[float, float] | Vector2) -> Vector2:
        """Return where a point of the map is in the window."""
        return Vector2(self.canvas.rect.center) - Vector2(SMALLEST_WINDOW) / 2 + point

    @property
    def _sheet(self) -> FRect:
        return FRect(self.at(menus.MAP_AREA.topleft), menus.MAP_AREA.size)

    @property
    def here(self) -> Place:
        """The place at which the player's pin stands."""
        goal = self.career.next_goal
        return place_of(goal) if goal else PLACES[-1]

    def pictures(self) -> dict[str, Callable[[], object]]:
        size, width = self.canvas.pixels(self._sheet).size, self.canvas.px(menus.LANDMARK_AREA.w)
        strips = {f"strip {number}": partial(menus.map_strip, size, number) for number in range(menus.MAP_STRIPS)}
        opened = self.career.open_places
        return strips | {place.id: partial(menus.landmark, place.id, width, place in opened) for place in PLACES}

    def build(self) -> None:
        app, window, goal = self.app, self.canvas.rect, self.career.next_goal
        for place in PLACES:
            self.add(_Landmark(self, place, partial(self._visit, place)))
        tip = self.at(menus.LANDMARKS[self.here.id]) + _PIN_TIPS[self.here.id]
        self.add(Picture(FRect(tip - (PIN / 2, PIN + 18), (PIN, PIN + 18)), self._paint_pin))
        self.add(woodwork.title(self.canvas, _("Career")))
        self.add(Picture(FRect(14, window.h - 62, 176, 50), self._paint_total))
        right = window.w - 14
        choices = [("shop", _("Shop"), routes.shop), ("achievements", _("Achievements"), routes.achievements)]
        if PLACES[-1].match.id in self.career.cleared:
            choices.append(("ending", _("The ending"), routes.ending))
        if goal:
            onward = partial(self._visit, self.here)
            button = Button("onward", self._button_at(right, _("To the next goal")), _("To the next goal"), onward)
            button.primary = True
            right = self.add(button).rect.x - 10
        for name, text, route in choices:
            action = partial(lambda route: app.push(route(app)), route)
            right = self.add(Button(name, self._button_at(right, text), text, action)).rect.x - 10
        self.add(back_button(self))
        self.add_purse()
        if not self.focused:
            self.focus = "onward" if goal else "ending"

    def _button_at(self, right: float, text: str) -> FRect:
        width = max(120, self.canvas.text_width(text, theme.STRONG) + 36)
        return FRect(right - width, self.canvas.rect.h - 56, width, 42)

    def take_command(self, command: Command) -> None:
        """Left and right follow the route."""
        route = [place.id for place in PLACES]
        if command in SIDEWAYS and self.focus in route:
            self.set_focus(route[max(0, min(len(route) - 1, route.index(self.focus) + SIDEWAYS[command]))])
        else:
            super().take_command(command)

    def _visit(self, place: Place) -> None:
        self.app.replace(routes.career_place(self.app, place.match))

    def paint(self, canvas: Canvas) -> None:
        sheet = canvas.pixels(self._sheet)
        if not self.arrived:
            canvas.fill(menus.MAP_PAPER)
            return
        if not self._sheet.contains(canvas.rect):
            canvas.fill(theme.UNLIT_ROOM)
        for number in range(menus.MAP_STRIPS):
            canvas.blit(menus.map_strip(sheet.size, number), (sheet.x, sheet.y + sheet.h * number // menus.MAP_STRIPS))
        for number, place in enumerate(PLACES[1:]):
            travelled = place in self.career.open_places
            for point in menus.route_leg(number, _FOOTSTEP):
                if travelled:
                    canvas.disc(self.at(point), 9.5, theme.PAPER_RED, theme.LETTERING, 1.2)
                else:
                    canvas.disc(self.at(point), 7, theme.LETTERING, theme.DARK_GOLD, 1.2)

    def _paint_pin(self, canvas: Canvas, rect: FRect) -> None:
        centre = Vector2(rect.centerx, rect.y + PIN / 2)
        canvas.polygon([centre + Vector2(-19, 16), centre + Vector2(19, 16), Vector2(rect.midbottom)], theme.PAPER_RED)
        canvas.disc(centre, PIN + 8, theme.PAPER_RED)
        canvas.disc(centre, PIN, theme.LETTERING)
        canvas.avatar(self.app.settings.portrait, centre, PIN - 3)

    def _paint_total(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the trophy, which is grey until every host is beaten, and the number of stars."""
        woodwork.board(canvas, rect, 12)
        trophy, won = art.emblem("trophy", canvas.px(38)), self.career.hosts_beaten == len(PLACES)
        canvas.picture(trophy if won else art.faded(trophy), (rect.x + 30, rect.centery))
        canvas.star((rect.x + 72, rect.centery), 24, earned=True)
        figure = FRect(rect.x + 86, rect.y + 4, rect.w - 94, rect.h - 8)
        stars = f"{self.career.tables_cleared} / {len(TABLES)}"
        canvas.text(stars, figure, canvas.restrained(theme.STRONG), theme.BRIGHT_GOLD, "centre")
