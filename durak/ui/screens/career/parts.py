"""What the career's screens share."""

from pygame import FRect

from durak.play.career.accounts import career_of
from durak.play.career.progress import Career
from durak.text import names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.room import BACK_CORNER, RoomScreen
from durak.ui.toolkit.widgets import Picture

PURSE_WIDTH = 150


class CareerScreen(RoomScreen):
    """It reads the career anew whenever something else may have changed it: the shop, or another window."""

    _career: Career | None = None

    @property
    def career(self) -> Career:
        self._career = self._career or career_of(self.app.profile)
        return self._career

    def interrupt(self) -> None:
        super().interrupt()
        self._career = None

    def add_purse(self) -> None:
        """Opposite Back."""
        chips = names.chip_count(self.career.purse)

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.box(rect, theme.SOLID_PANEL, 20, theme.GOLD_LINE)
            canvas.emblem("chips", (rect.x + 24, rect.centery), 30)
            kind = theme.STRONG._replace(size=theme.STRONG.size / canvas.text_scale)  # the title leaves it no more room
            canvas.text(chips, FRect(rect.x + 42, rect.y, rect.w - 50, rect.h), kind, theme.BRIGHT_GOLD, "centre")

        corner = (self.canvas.rect.w - BACK_CORNER[0] - PURSE_WIDTH, BACK_CORNER[1])
        self.add(Picture(FRect(corner, (PURSE_WIDTH, 40)), paint))


def draw_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.box(rect, theme.HOVER, rect.h / 2)
    if share:
        canvas.box(FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h)), theme.WINE, rect.h / 2)
