"""The celebration of a goal that is met, or of a host who is beaten, for the first time."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.career.places import PLACES, CareerTable, place_of
from durak.play.modes.career.progress import Settlement
from durak.play.progress.achievements import Achievement
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.game.ceremony import draw_rays, overshoot
from durak.ui.screens.shared.goals import tell_goal, tell_score
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

SECONDS = 0.9
EMBLEM = 124
MEDAL, MEDALS_A_ROW = 48, 3
VIEW = (300, 150)  # of the place that opens


def _paint_medal(achievement: Achievement, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PLATE, 10, theme.DARK_GOLD)
    canvas.picture(art.medal(achievement.id, canvas.px(MEDAL)), (rect.x + 8 + MEDAL / 2, rect.centery))
    words = FRect(rect.x + MEDAL + 16, rect.y + 4, rect.w - MEDAL - 22, 18)
    canvas.text(_("Achievement"), words, canvas.restrained(theme.TAG), theme.MUTED)
    title = FRect(words.x, words.bottom - 2, words.w, rect.bottom - words.bottom)
    canvas.text(_(achievement.title), title, canvas.restrained(theme.LABEL), theme.GOLD)


class PrizePage(Page):
    overlay = shrinks = True
    size = (700, 560)

    def __init__(self, app: Host, table: CareerTable, settlement: Settlement, earned: Sequence[Achievement]) -> None:
        """It also shows what the game has `earned`, since the way onward does not lead back to the result."""
        super().__init__(app)
        self._earned = earned
        self._settlement, self._table = settlement, table
        later = PLACES[PLACES.index(place_of(self._table)) + 1 :]
        self._opened = later[0] if later and not self._table.goal else None
        self._share = 0.0 if app.motion else 1.0
        app.sounds.play("chips")

    @property
    def moving(self) -> bool:
        return super().moving or self._share < 1

    def update(self, elapsed: float) -> None:
        if self._share < 1:
            self._share = min(1.0, self._share + elapsed / (SECONDS * self.app.motion))

    def pictures(self) -> dict[str, Callable[[], object]]:
        size = (self.canvas.px(VIEW[0]), self.canvas.px(VIEW[1]))
        return {"view": partial(art.room_picture, self._opened.id, size)} if self._opened else {}

    def title(self) -> str:
        return _("Goal met!") if self._table.goal else _("The match is yours!")

    def fill(self) -> None:
        table, settlement = self._table, self._settlement
        self.space(6)
        self.put(Picture(self.space(166, 2), self._paint_prize))
        if table.goal:
            self._say(tell_goal(table), theme.BODY, theme.CREAM)
        else:
            beaten = _("{name} gives in at {score}.")
            self._say(
                beaten.format(name=_(names.FACES[table.opponents[0]]), score=tell_score(settlement.score)),
                theme.BODY,
                theme.CREAM,
            )
        self._say(f"{_('Prize')}: {names.chip_count(settlement.prize)}", theme.FIGURE, theme.GOLD)
        if self._opened:
            self._say(_("A new place is open: {place}.").format(place=_(self._opened.name)), theme.STRONG, theme.MINT)
        elif not table.goal:
            self._say(_("You have beaten all five hosts. There is no higher table."), theme.STRONG, theme.MINT)
        for first in range(0, len(self._earned), MEDALS_A_ROW):
            some, strip = self._earned[first : first + MEDALS_A_ROW], self.space(MEDAL + 12, 4)
            row = around(strip.center, strip.w * min(1, len(some) * 0.45), strip.h)
            for achievement, cell in zip(some, columns(row, len(some), 6), strict=True):
                self.put(Picture(cell, partial(_paint_medal, achievement)))

    def _say(self, text: str, kind: theme.TextStyle, colour: theme.Colour) -> None:
        self.put(
            Label(self.space(self.canvas.text_height(text, self.space(0).w, kind), 6), text, kind, colour, "centre")
        )

    def _paint_prize(self, canvas: Canvas, rect: FRect) -> None:
        centre = Vector2(rect.center) - (170 if self._opened else 0, 0)
        draw_rays(canvas, centre, 8 * round(rect.h / 2 * min(1, 2 * self._share) / 8) + 1)
        canvas.emblem("star" if self._table.goal else "trophy", centre, 4 * round(EMBLEM * overshoot(self._share) / 4))
        if self._opened and "view" in self.arrived:
            view = around((rect.centerx + 110, rect.centery), *VIEW)
            canvas.box(view.inflate(12, 12), theme.WOOD, 8, theme.DARK_WOOD, 1.5)
            canvas.picture(art.room_picture(self._opened.id, canvas.pixels(view).size), view.center)
            canvas.disc((view.right - 42, view.bottom - 42), 76, theme.GOLD)
            canvas.avatar(self._opened.host, (view.right - 42, view.bottom - 42), 72)

    def buttons(self) -> None:
        app, table = self.app, self._table
        onward = partial(routes.career_place, app, table) if table.goal else partial(routes.career, app)
        self.button("onward", _("Onward"), lambda: app.go(onward()), primary=True)
