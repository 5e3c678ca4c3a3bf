"""Choosing the player's own portrait. One that is still to be bought leads to the shop."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from durak.play.modes.career.shop import unowned
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.shared.looks import look_name
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Tile

IN_A_ROW = 5
PORTRAIT = 104


def portrait_button(app: Host, rect: FRect) -> Tile:
    """Return a button that shows the player's portrait, and opens the choice of another."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.WOOD, 10, theme.DARK_GOLD)
        canvas.avatar(app.settings.portrait, (rect.x + rect.h / 2 + 4, rect.centery), rect.h - 6)
        canvas.icon("down", (rect.right - 14, rect.centery), 12, theme.LETTERING)

    button = FRect(rect.right - rect.h - 32, rect.y, rect.h + 32, rect.h)
    return Tile("portrait", button, paint, lambda: app.push(routes.portrait(app)), tip=_("Your portrait"))


class PortraitPicker(Page):
    overlay = shrinks = True
    size = (720, 576)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.focus = f"portrait:{app.settings.portrait}"

    def title(self) -> str:
        return _("Your portrait")

    def pictures(self) -> dict[str, Callable[[], object]]:
        return {name: partial(art.avatar, name, self.canvas.px(PORTRAIT)) for name in art.PORTRAITS}

    def fill(self) -> None:
        for_sale = unowned(self.app.profile, "portrait")
        self.space(8)
        self._add_tiles([name for name in art.PORTRAITS if name not in for_sale], locked=False)
        if for_sale:
            self.heading(_("In the career's shop"))
            self._add_tiles([name for name in art.PORTRAITS if name in for_sale], locked=True)

    def _add_tiles(self, portraits: list[str], *, locked: bool) -> None:
        for first in range(0, len(portraits), IN_A_ROW):
            cells = columns(self.space(PORTRAIT + 16, 10), IN_A_ROW)
            for name, rect in zip(portraits[first:], cells, strict=False):
                action = self._open_shop if locked else partial(self.app.set, portrait=name)
                chosen = name == self.app.settings.portrait
                self.put(
                    Tile(f"portrait:{name}", rect, partial(self._paint, name, locked), action, chosen=chosen).saying(
                        look_name(name)
                    )
                )

    def _paint(self, name: str, locked: bool, canvas: Canvas, rect: FRect) -> None:
        if name in self.arrived:
            canvas.avatar(name, rect.center, PORTRAIT)
        if locked:
            corner = (rect.right - 20, rect.bottom - 20)
            canvas.disc(corner, 30, theme.DARK_WOOD, theme.DARK_GOLD)
            canvas.icon("lock", corner, 16, theme.LETTERING)

    def _open_shop(self) -> None:
        self.app.push(routes.shop(self.app))

    def buttons(self) -> None:
        self.button("done", _("OK"), self.back, primary=True)
