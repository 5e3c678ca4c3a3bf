"""The purse, in the upper right corner of the screens from which it is filled or spent."""

from pygame import FRect, Vector2

from durak.play.progress.purse import Purse
from durak.storage.profile import Profile
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.room import BACK_CORNER
from durak.ui.toolkit.screen import Screen
from durak.ui.toolkit.widgets import Button

WIDTH = 150


class _PurseButton(Button):
    radius = 20.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.SOLID_PANEL, self.radius, theme.BRIGHT_GOLD if pointer else theme.GOLD_LINE)
        canvas.emblem("chips", (rect.x + 24, rect.centery), 30)
        kind = theme.STRONG._replace(size=theme.STRONG.size / canvas.text_scale)  # the title leaves it no more room
        canvas.text(self.text, FRect(rect.x + 42, rect.y, rect.w - 50, rect.h), kind, theme.BRIGHT_GOLD, "centre")


def tell_purse() -> str:
    return _("The career, the deals of the day, long nights and ranked games fill your purse.")


def purse_figure(profile: Profile, change: int) -> tuple[str, str]:
    """Return the line for a result's wall: the purse, and what the game has changed."""
    chips = Purse.of(profile).chips
    return _("Your purse"), f"{chips} ({names.signed(change)})" if change else str(chips)


def purse_button(screen: Screen, chips: int, *, opens_shop: bool = True) -> Button:
    """Return a button that shows the chips and opens the shop. In the shop itself it is only a sign."""
    app, rect = screen.app, FRect(screen.canvas.rect.w - BACK_CORNER[0] - WIDTH, BACK_CORNER[1], WIDTH, 40)
    name, tip = ("purse", _("Shop")) if opens_shop else ("", "")
    return _PurseButton(name, rect, names.chip_count(chips), lambda: app.push(routes.shop(app)), tip=tip)
