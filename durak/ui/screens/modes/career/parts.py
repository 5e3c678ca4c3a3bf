"""What the career's screens share."""

from functools import cached_property

from pygame import FRect

from durak.play.modes.career.progress import Career
from durak.play.progress.purse import Purse
from durak.text import names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.room import BACK_CORNER, RoomScreen
from durak.ui.toolkit.widgets import Picture

PURSE_WIDTH = 150


class CareerScreen(RoomScreen):
    """A screen that reads the career and the purse again after another, such as the shop, has covered it."""

    reads_ahead = True

    @cached_property
    def career(self) -> Career:
        return Career.of(self.app.profile)

    @cached_property
    def purse(self) -> Purse:
        return Purse.of(self.app.profile)

    def interrupt(self) -> None:
        super().interrupt()
        self.read_again()

    def read_again(self) -> None:
        for name in ("career", "purse"):
            vars(self).pop(name, None)

    def add_purse(self) -> None:
        """Show the purse in the upper right corner."""
        chips = names.chip_count(self.purse.chips)

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.box(rect, theme.SOLID_PANEL, 20, theme.GOLD_LINE)
            canvas.emblem("chips", (rect.x + 24, rect.centery), 30)
            kind = theme.STRONG._replace(size=theme.STRONG.size / canvas.text_scale)  # the title leaves it no more room
            canvas.text(chips, FRect(rect.x + 42, rect.y, rect.w - 50, rect.h), kind, theme.BRIGHT_GOLD, "centre")

        corner = (self.canvas.rect.w - BACK_CORNER[0] - PURSE_WIDTH, BACK_CORNER[1])
        self.add(Picture(FRect(corner, (PURSE_WIDTH, 40)), paint))
