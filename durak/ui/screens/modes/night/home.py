"""Before a night: five moons to choose it by, the keepsakes found so far, and the way in for a friend's code."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.night.keepsakes import KEEPSAKES
from durak.play.modes.night.mode import LevelScore, Nights, begin_night
from durak.play.modes.night.tables import LEVELS, TABLES
from durak.play.progress.purse import Purse
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.keepsake import KeepsakeControl
from durak.ui.screens.modes.night.street import GROUND, Arriving, StreetScreen, go_on
from durak.ui.screens.shared.purse import purse_button
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Label, Picture, Widget

_PORTRAIT = 44
_SHELVES, _PER_SHELF = 3, 9


class _Moon(Widget):
    radius = 20.0

    def __init__(self, level: int, rect: FRect, action: Callable[[], object], *, chosen: bool, won: bool) -> None:
        super().__init__(f"night:{level}", rect)
        self._level, self._action, self._chosen, self._won = level, action, chosen, won
        self.locked = False

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        centre, name = Vector2(rect.centerx, rect.y + 46), FRect(rect.x, rect.bottom - 32, rect.w, 28)
        image = art.street_light(f"moon_{self._level}", canvas.px(148 if self._chosen else 122 if pointer else 112))
        canvas.picture(art.faded(image) if self.locked else image, centre)
        if self.locked:
            canvas.icon("lock", centre, 24)
        if self._won:
            canvas.star(centre + Vector2(34, 24), 26, earned=True)
        if self._chosen:
            canvas.box(name, theme.WINE, 14, theme.GOLD, 1.5)
        kind = theme.LABEL._replace(size=theme.LABEL.size / canvas.text_scale)
        ink = theme.BRIGHT_GOLD if self._chosen else theme.FADED if self.locked else theme.CREAM
        canvas.text(_(LEVELS[self._level].name), name.inflate(-10, 0), kind, ink, "centre")


class NightHome(StreetScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._nights = Nights.of(app.profile)
        self._level = self._nights.opened
        self.focus = "begin"

    def build(self) -> None:
        app, nights = self.app, self._nights
        self.add(woodwork.title(self.canvas, _("A long night")))
        for level, cell in enumerate(columns(self.on_stage(20, 72, 920, 126), len(LEVELS), 6)):
            won = nights.scores.get(level, LevelScore()).won > 0
            place = cell.move(0, 5 * (level - 2) ** 2)
            moon = self.add(_Moon(level, place, partial(self._choose, level), chosen=level == self._level, won=won))
            moon.locked = level > nights.opened
        self._add_notice(self.on_stage(20, 236, 424, 250))
        self._add_shelves(self.on_stage(460, 236, 480, 250))
        row = self.on_stage(20, GROUND + 30, 920, 48)
        begin = around(row.center, 280, row.h)
        self.add(
            Button(
                "begin", begin, _("Begin the night"), self._begin, primary=True, enabled=self._level <= nights.opened
            )
        )
        side = around(row.center, 250, 40)
        self.add(
            Button(
                "code",
                side.move_to(left=row.left),
                _("Paste a code"),
                lambda: app.push(routes.paste(app)),
                icon="letter",
            )
        )
        if nights.run:
            self.add(
                Button(
                    "story",
                    side.move_to(right=row.right),
                    _("The last night's story"),
                    lambda: app.go(routes.night_onward(app)),
                )
            )
        self.add(back_button(self))
        self.add(purse_button(self, Purse.of(app.profile).chips))

    def _add_notice(self, rect: FRect) -> None:
        level, score = LEVELS[self._level], self._nights.scores.get(self._level)
        if self._level > self._nights.opened:
            standing = _("Win the night before this one to open it.")
        elif score:
            standing = _("Won: {won} of {played}. Most tables: {wins} of {count}.")
            standing = standing.format(won=score.won, played=score.played, wins=score.most_wins, count=TABLES)
        else:
            standing = ""
        rules = _("Win at seven tables before your third fool's cap. Wins bring keepsakes, and you can carry four.")
        told = [
            (_(level.name), theme.HEADING, theme.GOLD),
            (_(level.text), theme.STRONG, theme.CREAM),
            (rules, theme.BODY, theme.CREAM),
            (f"{_('Prize')}: {names.chip_count(level.prize)}", theme.STRONG, theme.GOLD),
            (standing, theme.SMALL, theme.MUTED),
        ]
        self.add(Picture(rect, woodwork.card))
        self.add(Picture(around((rect.centerx, rect.bottom - 38), 52 * len(self._hosts), _PORTRAIT), self._paint_hosts))
        inside = FRect(rect.x + 18, rect.y + 8, rect.w - 36, rect.h - 74)
        for label in woodwork.stacked(self.canvas, inside, words.unscaled(self.canvas, told), 3, "centre"):
            self.add(label).on_paper = True

    @property
    def _hosts(self) -> list[str]:
        return list(dict.fromkeys(" ".join(LEVELS[self._level].hosts).split()))

    def pictures(self) -> dict[str, Callable[[], object]]:
        faces = {face: partial(art.avatar, face, self.canvas.px(_PORTRAIT)) for face in self._hosts}
        return {**super().pictures(), **faces}

    def _paint_hosts(self, canvas: Canvas, row: FRect) -> None:
        for face, cell in zip(self._hosts, columns(row, len(self._hosts), 0), strict=True):
            canvas.disc(cell.center, row.h + 4, theme.DARK_GOLD)
            if face in self.arrived:
                canvas.avatar(face, cell.center, row.h)

    def _add_shelves(self, rect: FRect) -> None:
        found = self._nights.found & KEEPSAKES.keys()
        case = FRect(rect.x + 14, rect.y + 42, rect.w - 28, rect.h - 56)
        rows = [FRect(case.x, case.y + row * case.h / _SHELVES, case.w, case.h / _SHELVES) for row in range(_SHELVES)]

        def paint(canvas: Canvas, rect: FRect) -> None:
            woodwork.board(canvas, rect)
            canvas.box(case, theme.BAIZE, 6, theme.DARK_WOOD, 1.5)
            for row in rows:
                canvas.box(FRect(row.x, row.bottom - 8, row.w, 8), theme.LIT_WOOD, 2, theme.DARK_WOOD)

        self.add(Picture(rect, paint))
        title = _("Keepsakes found: {found} of {count}").format(found=len(found), count=len(KEEPSAKES))
        self.add(
            Label(
                FRect(case.x, rect.y + 9, case.w, 30),
                title,
                self.canvas.restrained(theme.STRONG),
                theme.BRIGHT_GOLD,
                "centre",
            )
        )
        cells = (cell for row in rows for cell in columns(row.inflate(-8, 0), _PER_SHELF, 0))
        for keepsake, cell in zip(KEEPSAKES, cells, strict=False):
            place = around((cell.centerx, cell.bottom - 30), 46, 46)
            self.add(Arriving(KeepsakeControl(keepsake, place, idle=keepsake not in found), self.arrived))

    def _choose(self, level: int) -> None:
        self._level = level

    def _begin(self) -> None:
        go_on(self.app, lambda: begin_night(self.app.profile, self._level))
