"""One place of the career: its room, the people at the chosen table, and the row of its tables."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.ai.cast import CAST
from durak.play import library
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.career.places import CareerTable, Place, place_of
from durak.play.modes.career.progress import on_the_house
from durak.play.progress.statistics import Statistics
from durak.play.talk import Greeting
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.gfx.puppet import Puppet
from durak.ui.screens.modes.career import regulars
from durak.ui.screens.modes.career.parts import CareerScreen
from durak.ui.screens.shared.goals import tell_goal, tell_rules, tell_score
from durak.ui.table.table import SeatArea
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Label

WIDEST, SIDE, FACE = 932, 210, 42
_GOAL, _HABIT = theme.TextStyle("serif", 24), theme.TextStyle("regular", 15)


class _TableTile(Button):
    """One table of the place: who sits there, its name, and its star."""

    radius = 12.0
    faces: tuple[str, ...] = ()
    cleared = False
    style = theme.LABEL

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect.move(0, -5 if self.primary else 0)
        woodwork.board(canvas, rect, self.radius, lit=pointer is not None or self.primary)
        if self.primary:
            canvas.box(rect, theme.WINE, self.radius, theme.BRIGHT_GOLD, 2.5)
        for index, face in enumerate(self.faces):
            centre = (rect.centerx + (index - (len(self.faces) - 1) / 2) * (FACE - 10), rect.y + 9 + FACE / 2)
            canvas.disc(centre, FACE + 3, theme.DARK_WOOD)
            canvas.avatar(face, centre, FACE)
        name = FRect(rect.x + 7, rect.y + FACE + 10, rect.w - 14, rect.h - FACE - 15)
        canvas.text(self.text, name, self.style, theme.LETTERING, "centre")
        canvas.star((rect.right - 19, rect.y + 19), 24, earned=self.cleared)


def place_with(app: Host, table: CareerTable) -> "PlaceScreen":
    return PlaceScreen(app, place_of(table))


class PlaceScreen(CareerScreen):
    lively = True

    def __init__(self, app: Host, place: Place) -> None:
        super().__init__(app)
        self._place = place
        self._pending = next(iter(library.unfinished(app.profile, 1, mode=CareerMode)), None)
        begun = self._pending.mode.table if self._pending and isinstance(self._pending.mode, CareerMode) else None
        wanted = self.career.way_to(self.career.goal_at(place) or place.tables[0], self.purse.chips)
        self._scores = Statistics.of(app.profile).against
        self._table = begun if begun and begun in place.tables else wanted
        self._greeting = self._greet()
        self._card, self._words = FRect(), FRect()
        self._seats: list[SeatArea] = []
        self.focus = "sit"
        art.read_place_ahead(place.id)
        art.read_figures_ahead(self._table.opponents)

    @property
    def room(self) -> str:
        return self._place.id

    @property
    def place(self) -> str:
        return self.room

    @property
    def notice_place(self) -> FRect:
        return around(self._words.center, self._words.w, min(self._words.h, 76 * self.canvas.text_scale))

    def _greet(self) -> Greeting | None:
        face, silent = self._table.opponents[0], self._pending or self.app.settings.talk != "all"
        return None if silent else self.app.talk.greeting(face)

    def _looks(self) -> list[tuple[str, art.Expression]]:
        first, *others = self._table.opponents
        return [(first, regulars.look_of(self._greeting)), *((face, "calm") for face in others)]

    def _people(self) -> dict[str, Puppet]:
        seated = zip(self._looks(), self._seats, strict=False)
        return {f"{face}, {look}": regulars.puppet(area, face, look) for (face, look), area in seated}

    def pictures(self) -> dict[str, Callable[[], object]]:
        people = {name: partial(person.load, self.canvas) for name, person in self._people().items()}
        return {**stage.steps(self.canvas, self.room), **people}

    def back(self) -> None:
        self.app.replace(routes.career(self.app))

    def build(self) -> None:
        canvas, place = self.canvas, self._place
        self.add(woodwork.title(canvas, _(place.name)))
        top = stage.table_rect(canvas.rect, regulars.DROP).top + 70
        area = around((canvas.rect.centerx, (top + canvas.rect.h - 12) / 2), WIDEST, min(320, canvas.rect.h - 12 - top))
        height = FACE + 22 + canvas.line_height(theme.LABEL)
        self._card = FRect(area.x, area.y, area.w, area.h - height - 14)
        self._add_tiles(FRect(area.x, area.bottom - height, area.w, height))
        inside = self._card.inflate(-40, -18)
        self._words = FRect(inside.x, inside.y, inside.w - SIDE - 20, inside.h)
        self._add_words(self._words)
        self._add_terms(FRect(inside.right - SIDE, inside.y, SIDE, inside.h))
        self._add_nameplates()
        self._add_warning()
        self.add(back_button(self))
        self.add_purse()
        if not self.focused:
            self.focus = f"table:{self._table.id}"

    def _add_tiles(self, row: FRect) -> None:
        tables = self._place.tables
        cells = columns(row, len(tables), 10)
        box = (cells[0].w - 14, row.h - FACE - 15)
        style = self.canvas.shared_style((_(table.name) for table in tables), self.canvas.restrained(theme.LABEL), box)
        for table, cell in zip(tables, cells, strict=True):
            choose = partial(self._choose, table)
            tile = self.add(_TableTile(f"table:{table.id}", cell, _(table.name), choose, primary=table is self._table))
            tile.faces, tile.cleared, tile.style = table.opponents, table.id in self.career.cleared, style

    def _choose(self, table: CareerTable) -> None:
        before, self._table = self._table, table
        if table.opponents[0] != before.opponents[0]:
            self._greeting = self._greet()

    def _add_nameplates(self) -> None:
        faces = self._table.opponents
        self._seats = regulars.seat_areas(self.canvas, len(faces))
        for index, (face, area) in enumerate(zip(faces, self._seats, strict=True)):
            partner = self._table.rules.teams and index % 2 == 1
            self.add(regulars.Nameplate(self.canvas, area, face, self._scores.get(face), partner=partner))

    def _add_words(self, rect: FRect) -> None:
        """Add the goal, all the house rules and everyone's habit."""
        habits = (f"{_(CAST[face].name)} · {_(CAST[face].style)}" for face in self._table.opponents)
        parts = [
            (tell_goal(self._table), _GOAL, theme.BRIGHT_GOLD),
            (tell_rules(self._table), theme.LABEL, theme.CREAM),
            ("\n".join(habits), _HABIT, theme.MUTED),
        ]
        for label in woodwork.stacked(self.canvas, rect, parts, gap=4):
            self.add(label).on_paper = True

    def _add_warning(self) -> None:
        if warning := self._warning():
            line = around((self.canvas.rect.centerx, 78), WIDEST, 30)
            note = woodwork.Note(line, warning, self.canvas.restrained(theme.LABEL), align="centre")
            self.add(note).ground = theme.NOTICE

    def _warning(self) -> str:
        if self._pending:
            return _("You have an unfinished career game. It comes first.")
        if on_the_house(self._table, self.purse.chips):
            return _("You are short of chips, so the house pays your stake. What you win is yours.")
        if not self.career.can_sit(self._table, self.purse.chips):
            return _("You are short of chips. Win some at the first table, where the house then pays your stake.")
        return ""

    def _add_terms(self, rect: FRect) -> None:
        app, table, career, pending = self.app, self._table, self.career, self._pending
        terms = [(_("Stake"), "0" if on_the_house(table, self.purse.chips) and not pending else str(table.rules.stake))]
        terms.append((_("Prize"), _("Paid") if table.id in career.cleared else str(table.prize)))
        if not table.goal:
            terms.append((_("Match score"), tell_score(career.score(table))))
        line, kind = (rect.h - 92) / 3, self.canvas.restrained(theme.STRONG)
        for row, (title, figure) in enumerate(terms):
            cell = FRect(rect.x + 4, rect.y + (row + (3 - len(terms)) / 2) * line, rect.w - 8, line)
            self.add(Label(cell, title, kind, theme.MUTED)).on_paper = True
            self.add(Label(cell, figure, kind, theme.BRIGHT_GOLD, "right")).on_paper = True
        early = not table.goal and table.id not in career.cleared and career.goal_at(self._place) not in (table, None)
        text = _("Continue") if pending else _("Challenge at once") if early else _("Sit down")
        place = FRect(rect.x, rect.bottom - 88, rect.w, 42)
        allowed = bool(pending) or career.can_sit(table, self.purse.chips)
        self.add(Button("sit", place, text, self._sit, primary=True, enabled=allowed)).on_paper = True
        lower = FRect(rect.x, rect.bottom - 40, rect.w, 34)
        if pending:
            ask = partial(routes.resign, app, pending.id, lambda host: routes.career_place(host, table))
            self.add(Button("resign", lower, _("Resign"), lambda: app.push(ask()))).on_paper = True
        else:
            show = partial(routes.rules_in_force, app, table.rules)
            self.add(Button("rules", lower, _("Rules"), lambda: app.push(show()))).on_paper = True

    def _sit(self) -> None:
        self.app.go(routes.career_game(self.app, self._table))

    def paint(self, canvas: Canvas) -> None:
        if "stage" in self.arrived:
            people = [person for name, person in self._people().items() if name in self.arrived]
            stage.draw_stage(canvas, regulars.DROP, self.room, people, self.idle_time)
        else:
            self.paint_haze(canvas)
        woodwork.card(canvas, self._card)
        if self._greeting and not self.moving:
            taken = [self._card, *(widget.rect for widget in self.widgets)]
            regulars.draw_greeting(canvas, self._seats, self._greeting.text, taken)
