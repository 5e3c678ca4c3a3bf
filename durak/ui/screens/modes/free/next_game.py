"""What Play opens: who sits at the table, how many, and which kind of game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Rules
from durak.play import setups
from durak.play.game.kinds import preset_of
from durak.storage.settings import GameSetup
from durak.storage.values import Level
from durak.text import _, names, pgettext
from durak.ui import routes
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.gfx.puppet import Puppet
from durak.ui.screens.modes.free.levels import LevelStars
from durak.ui.screens.rules import kinds
from durak.ui.screens.rules.bookmarks import paint_count
from durak.ui.screens.rules.locks import lock_notes
from durak.ui.screens.rules.rows import with_differences
from durak.ui.screens.shared.portrait import portrait_button
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Announcement, Button, Choice, Picture, SpokenTitle, Widget
from durak.ui.toolkit.woodwork import Note

FIGURE_HEIGHT = 236
LONE_FIGURE_HEIGHT = 420  # at most, in a tall window
TWO_ROWS_FROM = 320  # the spare height at which the kinds of game get larger tiles, in two rows
STYLE_WIDTH = 270  # of the card beside a lone opponent
TABLE_DROP = 4
PLATE_WIDTH = 166


class _Seat(Widget):
    """An opponent behind the table, with a nameplate. The screen draws the figure."""

    def __init__(self, name: str, rect: FRect, plate: FRect, title: str, action: Callable[[], object]) -> None:
        super().__init__(name, rect)
        self._plate, self._title, self._action = plate, title, action
        self.partner = False

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        plate = self._plate
        woodwork.board(canvas, plate, 12, lit=pointer is not None)
        line = FRect(plate.x + 26, plate.y + 7, plate.w - 52, canvas.line_height(theme.STRONG) + 2)
        canvas.text(self._title, line, theme.STRONG, theme.CREAM, "centre")
        canvas.icon("down", (plate.right - 18, line.centery), 12, theme.GOLD)
        if self.partner:
            width = min(plate.w, canvas.text_width(_("Your partner"), theme.TAG) + 20)
            height = canvas.line_height(theme.TAG) + 3
            ribbon = around((plate.centerx, plate.top + 3 - height / 2), width, height)
            canvas.box(ribbon, theme.MINT, 8)
            canvas.text(_("Your partner"), ribbon.inflate(-8, 0), theme.TAG, theme.INK, "centre")


class NextGame(RoomScreen):
    lively = True

    def __init__(self, app: Host, *, in_game: bool = False) -> None:
        super().__init__(app)
        self._in_game = in_game
        self._figures: dict[str, Puppet] = {}  # by face
        self._kinds: list[kinds.KindTile] = []
        self.focus = "back" if in_game else "deal"

    @property
    def _setup(self) -> GameSetup:
        return self.app.settings.setup

    @property
    def notice_y(self) -> float:
        """A notice goes below the faces."""
        return self._kinds[0].rect.centery

    @property
    def _figure_height(self) -> float:
        tallest = LONE_FIGURE_HEIGHT if len(self._setup.opponents()) == 1 else FIGURE_HEIGHT
        return min(FIGURE_HEIGHT + 0.3 * stage.spare_height(self.canvas.rect), tallest)

    def pictures(self) -> dict[str, Callable[[], object]]:
        canvas = self.canvas
        return {
            **stage.steps(canvas),
            **{face: partial(person.load, canvas) for face, person in self._figures.items()},
            **kinds.loading_steps(canvas, self._kinds),
        }

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        for tile in self._kinds:
            tile.pictured = tile.name in self.arrived

    def build(self) -> None:
        canvas, rules = self.canvas, setups.rules_of(self._setup)
        spare = stage.spare_height(canvas.rect)
        area = around(canvas.rect.center, min(canvas.rect.w, 1040) - 36, 0)
        rows, tile_height = (2, min(210, 40 + 0.25 * spare)) if spare >= TWO_ROWS_FROM else (1, 118)
        growth = rows * (tile_height + 10) - 128
        area.top, area.h = 0.36 * spare, 600 + min(80 + growth, 0.64 * spare)
        footer = FRect(area.x, area.bottom - 60, area.w, 46)
        summary = FRect(area.x, footer.top - 36, area.w, 32)
        first_row = FRect(area.x, summary.top - 122 - growth, area.w, tile_height)
        self.add(SpokenTitle(_("New game")))
        self._add_seats(FRect(area.topleft, (area.w, area.h - growth)), rules)
        self._add_players(FRect(area.x, first_row.top - 52, area.w, 40), rules)
        lines = (first_row.move(0, row * (tile_height + 10)) for row in range(rows))
        rects = [rect for line in lines for rect in columns(line, len(kinds.WELL_KNOWN) // rows, 10)]
        self._kinds = list(
            map(self.add, kinds.kind_tiles(self.app, kinds.WELL_KNOWN, rects, self._setup, self._choose))
        )
        self.add(
            Note(
                summary.inflate(20, 4),
                self._summary(rules, summary.w),
                canvas.restrained(theme.BODY),
                theme.CREAM,
                "centre",
            )
        )
        self._add_buttons(footer, rules)
        back = self.add(back_button(self)).rect
        self.add(portrait_button(self.app, FRect(0, back.y, canvas.rect.w - back.x, 48)))

    def _summary(self, rules: Rules, width: float) -> str:
        preset = preset_of(rules)
        name = names.setup_summary(names.setup_name(self._setup.name, preset), rules)
        if not preset:
            least = theme.SMALL._replace(size=theme.SMALL.size / self.canvas.text_scale)  # the label shrinks that far
            return with_differences(self.canvas, name, rules, width - 20, least, lines=2)
        if setups.needs_whole_deck(rules):
            return _("{table}. The whole deck is dealt.").format(table=name)
        return f"{name}. {_(names.PRESETS[preset][1])}."

    def _add_seats(self, area: FRect, rules: Rules) -> None:
        app, canvas, levels = self.app, self.canvas, self._setup.opponents()
        step, height = min(220, area.w / len(levels) - 4), canvas.px(self._figure_height)
        name_height = canvas.line_height(theme.STRONG) + 9
        self._figures, table = {}, canvas.pixels(stage.table_rect(canvas.rect, TABLE_DROP))
        faces = setups.faces_for(self._setup, app.last_finished)
        called = names.at_table(faces)
        if not self._in_game:
            art.read_figures_ahead([*faces, app.settings.portrait])  # so that Deal waits for nothing
        for index, face in enumerate(faces):
            x = area.centerx + step * (index - (len(levels) - 1) / 2)
            left, top = Vector2(art.figure_place(table, x * canvas.scale, height)) / canvas.scale
            self._figures[face] = Puppet.at_ease(face, FRect(left, top, 2 * (x - left), self._figure_height))
            plate = FRect(x - PLATE_WIDTH / 2, top + 0.88 * self._figure_height, PLATE_WIDTH, name_height + 48)
            plate.bottom = min(plate.bottom + 8 * canvas.text_scale, area.bottom - 276)
            whole = FRect(plate.x, top + 14, plate.w, plate.y + name_height - top - 14)
            pick = partial(self._pick_opponent, index)
            seat = self.add(_Seat(f"seat:{index}", whole, plate, called[face], pick))
            style = names.about_and_style(face)[1]
            if len(levels) == 1:
                beside = FRect(plate.right + 12, plate.y + 10, STYLE_WIDTH, plate.h - 10)
                self.add(Picture(beside, woodwork.card))
                for label in woodwork.stacked(canvas, beside.inflate(-24, -10), [(style, theme.LABEL, theme.CREAM)]):
                    self.add(label).on_paper = label.quiet = True
            else:
                seat.tip = style
            seat.partner = rules.teams and index % 2 == 1
            role = _("Your partner") if seat.partner else pgettext("spoken", "Opponent")
            seat.spoken = f"{role}: {called[face]}"
            self.add(Announcement(seat.spoken, occasion=(index, face, seat.partner)))
            stars = FRect(plate.x + 8, whole.bottom, plate.w - 16, 40)
            level = self.add(LevelStars(app, f"level:{index}", stars, levels[index], partial(self._set_level, index)))
            level.spoken = pgettext("spoken", "{name}: level").format(name=called[face])
            level.reveal = plate

    def _add_players(self, row: FRect, rules: Rules) -> None:
        choice = around(row.center, 280, row.h)
        title = FRect(row.x, row.y, choice.x - row.x - 14, row.h)
        self.add(Note(title, _("Players"), theme.STRONG, theme.CREAM, "right"))
        self.add(Picture(choice, lambda canvas, rect: canvas.box(rect, theme.DARK_WOOD, 10, theme.GOLD_LINE)))
        barred = setups.barred_values(rules, "players")
        self.add(
            Choice("players", choice, names.value_names("players", rules), rules.players, self._set_players, barred)
        )
        beside = FRect(choice.right + 14, row.y - 10, row.right - choice.right - 14, row.h + 20)
        locked = lock_notes(rules, "players")
        self.add(Note(beside, locked or _("The computer never peeks at your cards."), theme.SMALL)).quiet = not locked

    def _add_buttons(self, footer: FRect, rules: Rules) -> None:
        app = self.app
        left, middle, right = columns(around(footer.center, 800, footer.h), 3, 20)
        self.add(
            Button("house_rules", left.inflate(-20, -6), _("House rules"), lambda: app.push(routes.house_rules(app)))
        )
        if changed := len(setups.differences(rules)):
            corner = FRect(left.right - 14, left.top + 5, 1, 1)
            self.add(Picture(corner, lambda canvas, rect: paint_count(canvas, rect.center, changed)))
        if self._in_game:
            self.add(Note(middle, _("Changes apply from the next deal."), theme.LABEL, theme.CREAM, "centre"))
        else:
            self.add(Button("deal", middle, _("Deal the cards"), lambda: app.go(routes.new_game(app)), primary=True))
        self.add(Button("tables", right.inflate(-20, -6), _("My tables"), lambda: app.push(routes.saved_tables(app))))

    def _choose(self, setup: GameSetup) -> None:
        self.app.profile.settings.set(setup=setup)

    def _set_players(self, players: object) -> None:
        self._choose(setups.with_option(self._setup, "players", players))

    def _set_level(self, index: int, level: Level) -> None:
        self._choose(setups.with_level(self._setup, index, level, self.app.last_finished))

    def _pick_opponent(self, index: int) -> None:
        self.app.push(routes.opponent(self.app, index))

    def paint(self, canvas: Canvas) -> None:
        if "stage" not in self.arrived:
            canvas.fill(theme.UNLIT_ROOM)
            return
        people = [person for face, person in self._figures.items() if face in self.arrived]
        stage.draw_stage(canvas, TABLE_DROP, people=people, time=self.idle_time)


def during_a_game(app: Host) -> NextGame:
    return NextGame(app, in_game=True)
