"""The end of an evening of rising epaulettes: who has been given aces, and how far the others got."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Result
from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.game import ceremony
from durak.ui.table.config import Nameplate
from durak.ui.table.table import SeatArea, draw_epaulette
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

PORTRAIT = 124
SMALL_PORTRAIT = 54
_BEGINNING = ceremony.CAP[0]  # the cap and the epaulettes land once more, as in the ceremony


def _paint_other(plate: Nameplate, canvas: Canvas, rect: FRect) -> None:
    centre = Vector2(rect.centerx, rect.y + SMALL_PORTRAIT / 2 + 2)
    canvas.avatar(plate.face, centre, SMALL_PORTRAIT)
    if plate.worn_rank:
        draw_epaulette(canvas, centre + Vector2(30, 12), 38, 20, plate.worn_rank)
    name = FRect(rect.x, rect.y + SMALL_PORTRAIT + 6, rect.w, rect.h - SMALL_PORTRAIT - 6)
    canvas.text(plate.name, name, canvas.restrained(theme.LABEL), theme.CREAM, "centre")


class EveningOver(Page):
    overlay = shrinks = True
    has_back = False  # it would lie on the balance
    size = (700, 560)

    def __init__(
        self, app: Host, result: Result, plates: Sequence[Nameplate], verdict: str, again: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._losers = [plates[seat] for seat in result.durak]
        self._others = [plate for seat, plate in enumerate(plates) if seat not in result.durak]
        self._verdict, self._again = verdict, again
        self._seconds = _BEGINNING if app.motion else ceremony.END
        self.focus = "again"
        app.sounds.play("glint")

    @property
    def moving(self) -> bool:
        return super().moving or self._seconds < ceremony.EPAULETTES[1]

    def update(self, elapsed: float) -> None:
        before, self._seconds = self._seconds, self._seconds + elapsed / (self.app.motion or 1)
        if before < ceremony.CAP_TOUCHES <= self._seconds:
            self.app.sounds.play("cap")

    def title(self) -> str:
        return _("Aces! The evening is over")

    def fill(self) -> None:
        self.put(Picture(self.space(228, 0), self._paint_losers))
        height = self.canvas.text_height(self._verdict, self.space(0).w, theme.HEADING)
        self.put(Label(self.space(height, 8), self._verdict, theme.HEADING, theme.GOLD, "centre"))
        line = self.space(10, 2)
        self.put(Picture(line, lambda canvas, rect: canvas.rule(rect.left, rect.right, rect.y)))
        title = _("Winner of the evening") if len(self._others) == 1 else _("Winners of the evening")
        self.put(Label(self.space(self.canvas.line_height(theme.STRONG), 4), title, theme.STRONG, align="centre"))
        strip = self.space(SMALL_PORTRAIT + 30, 4)
        row = around(strip.center, min(strip.w, 130 * len(self._others)), strip.h)
        for plate, cell in zip(self._others, columns(row, len(self._others), 4), strict=True):
            self.put(Picture(cell, partial(_paint_other, plate)))

    def _paint_losers(self, canvas: Canvas, rect: FRect) -> None:
        row = around(rect.center, 200 * len(self._losers), rect.h)
        for plate, cell in zip(self._losers, columns(row, len(self._losers), 0), strict=True):
            centre = Vector2(cell.centerx, cell.y + 138)
            ceremony.draw_rays(canvas, centre, 90)
            canvas.disc(centre, PORTRAIT + 8, theme.GOLD)
            canvas.picture(art.close_up(plate.face, canvas.px(PORTRAIT), "glum"), centre)
            area = SeatArea(cell.move(0, 2 * cell.h), centre, PORTRAIT, cell, centre, 0)  # with no nameplate in sight
            ceremony.draw_regalia(canvas, area, plate.face, "fools_cap", 2, self._seconds, plate.worn_rank)

    def buttons(self) -> None:
        self.button("again", _("A new evening"), self._again, primary=True)
        self.button("back", _("See the table"), self.back)
