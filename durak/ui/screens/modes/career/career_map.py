"""The way through the five places."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.career.places import PLACES, TABLES, Place, place_of
from durak.play.modes.career.progress import Career
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.career.parts import CareerScreen
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Button, Picture

CELLS = (0, 1, 2, 5, 4, 3)  # of a grid of three by two: along the top, and back along the bottom to the trophy
GAPS = Vector2(58, 44)
STAR, HOST, REGULAR = 22, 66, 32
_VEIL = (30, 18, 12, 125)


class _PlaceCard(Button):
    """The room with its people, and a star for each table."""

    radius = 12.0

    def __init__(self, screen: "CareerMap", place: Place, rect: FRect, action: Callable[[], object]) -> None:
        super().__init__(place.id, rect, _(place.name), action, enabled=place in screen.career.open_places)
        self._screen, self._place, self._career = screen, place, screen.career
        if not self.enabled:
            before = PLACES[PLACES.index(place) - 1]
            self.tip = _("Opens when {name} has lost a match to you.").format(name=_(names.FACES[before.host]))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        place, rect = self._place, self.rect.move(0, -3 if pointer else 0)
        window, ink = _window_of(canvas, rect), theme.LETTERING
        with canvas.on_paper(False):
            woodwork.board(canvas, rect, self.radius, lit=pointer is not None)
            canvas.box(window, theme.UNLIT_ROOM, 0)
            if place.id in self._screen.arrived:
                canvas.picture(art.room_picture(place.id, canvas.pixels(window).size), window.center)
                self._draw_people(canvas, window)
            canvas.box(window, None if self.enabled else _VEIL, 0, theme.DARK_WOOD, 2)
            if not self.enabled:
                canvas.icon("lock", window.center, 38, ink)
            title = FRect(window.x, window.bottom, window.w, rect.bottom - window.bottom - 6)
            canvas.text(self.text, title, theme.HEADING, ink if self.enabled else theme.FADED, "centre")
            if self.enabled:
                self._draw_stars(canvas, window)

    def _draw_people(self, canvas: Canvas, window: FRect) -> None:
        place = self._place
        regulars = dict.fromkeys(face for table in place.tables for face in table.opponents if face != place.host)
        seats = [(face, window.x + 22 + index * (REGULAR + 2), REGULAR) for index, face in enumerate(regulars)]
        for face, x, size in (*seats, (place.host, window.right - HOST / 2 - 6, HOST)):
            centre = (x, window.bottom - size / 2 - 6)
            canvas.disc(centre, size + 4, theme.GOLD if face == place.host else theme.DARK_WOOD)
            canvas.avatar(face, centre, size)
        if place.match.id in self._career.cleared:
            canvas.emblem("fools_cap", (window.right - HOST / 2 - 6, window.bottom - HOST - 12), 46)

    def _draw_stars(self, canvas: Canvas, window: FRect) -> None:
        tables = self._place.tables
        strip = FRect(window.x + 5, window.y + 5, len(tables) * STAR + 10, STAR + 4)
        canvas.box(strip, theme.PANEL, strip.h / 2)
        for table, cell in zip(tables, columns(strip.inflate(-10, 0), len(tables), 0), strict=True):
            canvas.star(cell.center, STAR - 2, earned=table.id in self._career.cleared)


def _window_of(canvas: Canvas, card: FRect) -> FRect:
    return FRect(card.x + 9, card.y + 9, card.w - 18, card.h - 19 - canvas.line_height(theme.HEADING))


def _draw_way(canvas: Canvas, start: FRect, end: FRect, travelled: bool) -> None:
    """Dots from one card to the next, in a slight bow."""
    here, there = Vector2(start.center), Vector2(end.center)
    step = (there - here).normalize()
    reach = (start.w if step.x else start.h) / 2 + 9
    first, last = here + step * reach, there - step * reach
    dots = max(2, round(first.distance_to(last) / 12))
    for share in (number / dots for number in range(dots + 1)):
        point = first.lerp(last, share) + step.rotate(-90) * 36 * share * (1 - share)
        canvas.disc(point, 8 if travelled else 6, theme.PAPER_RED if travelled else theme.HAIRLINE)


def _draw_trophy(career: Career, canvas: Canvas, rect: FRect) -> None:
    won, line = career.hosts_beaten == len(PLACES), canvas.line_height(theme.HEADING)
    size, centre = rect.h - line - 16, (rect.centerx, rect.y + (rect.h - line) / 2)
    trophy = art.emblem("trophy", canvas.px(size))
    canvas.picture(trophy if won else art.faded(trophy), centre)
    stars = f"{len(career.cleared)} / {len(TABLES)}"
    label = around((rect.centerx + 16, rect.bottom - line / 2 - 4), canvas.text_width(stars, theme.HEADING), line)
    canvas.star((label.x - 20, label.centery), 26, earned=True)
    canvas.text(stars, label, theme.HEADING, theme.GOLD)


class CareerMap(CareerScreen, Page):
    size = (930.0, 576.0)
    _picture_size = (1, 1)

    def title(self) -> str:
        return _("Career")

    def pictures(self) -> dict[str, Callable[[], object]]:
        rooms = {place.id: partial(art.room_picture, place.id, self._picture_size) for place in PLACES}
        return {**super().pictures(), **rooms}

    def fill(self) -> None:
        career = self.career
        self.space(14)
        whole = self.space(self.viewport.h - 36)
        height = (whole.h - GAPS.y) / 2
        rows = (FRect(whole.x, y, whole.w, height) for y in (whole.y, whole.bottom - height))
        grid = [cell for row in rows for cell in columns(row, 3, GAPS.x)]
        cells = [grid[index] for index in CELLS]
        self._picture_size = self.canvas.pixels(_window_of(self.canvas, cells[0])).size
        self.put(Picture(whole, partial(self._paint_ways, cells, career)))
        self.put(Picture(cells[-1], partial(_draw_trophy, career)))
        for place, cell in zip(PLACES, cells, strict=False):
            self.put(_PlaceCard(self, place, cell, partial(self._visit, place)))
        here = cells[len(career.open_places) - 1]
        self.put(Picture(around((here.right - 6, here.top + 8), 48, 48), self._paint_player))
        self.focus = self.focus or "onward"

    def _paint_ways(self, cells: list[FRect], career: Career, canvas: Canvas, rect: FRect) -> None:
        for place, start, end in zip(PLACES, cells, cells[1:], strict=False):
            _draw_way(canvas, start, end, place.match.id in career.cleared)

    def _paint_player(self, canvas: Canvas, rect: FRect) -> None:
        canvas.disc(rect.center, rect.w + 6, theme.PAPER_RED, theme.GOLD, 1.5)
        canvas.avatar(self.app.settings.portrait, rect.center, rect.w - 2)

    def _visit(self, place: Place) -> None:
        self.app.replace(routes.career_place(self.app, place.match))

    def buttons(self) -> None:
        app, table = self.app, self.career.next_goal
        if table:
            self.button("onward", _("To the next goal"), partial(self._visit, place_of(table)), primary=True)
        self.button("shop", _("Shop"), lambda: app.push(routes.shop(app)))
        self.button("achievements", _("Achievements"), lambda: app.push(routes.achievements(app)))

    def build(self) -> None:
        super().build()
        self.add_purse()
