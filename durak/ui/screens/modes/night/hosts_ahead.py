"""The hosts that a night still holds, so that keepsakes can be chosen and saved for them."""

from functools import partial

from pygame import FRect

from durak.play.modes.night.run import Run
from durak.play.modes.night.tables import Table
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.modes.night import words
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

_PORTRAIT, _HEIGHT = 76, 124


def _draw_portrait(face: str, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(face, rect.center, rect.w)


class HostsAhead(Dialog):
    size = (880, 580)

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app, _("Tonight's hosts"), _("You must beat one host of each pair."))
        self._run = run

    def fill(self) -> None:
        super().fill()
        for stage, tables in self._run.hosts_ahead().items():
            self.heading(words.tell_stage(stage))
            for table, cell in zip(tables, columns(self.space(_HEIGHT), len(tables), 20), strict=True):
                self._add_host(table, cell)

    def _add_host(self, table: Table, cell: FRect) -> None:
        self.put(Picture(FRect(cell.topleft, (_PORTRAIT, cell.h)), partial(_draw_portrait, table.host)))
        trick, remedy = words.trick_against(table, self._run)
        told = [
            (f"{words.tell_company(table)} · {words.tell_levels(table)}", theme.STRONG, theme.CREAM),
            (trick, theme.LABEL, theme.CORAL),
            (remedy, theme.TAG, theme.MINT),
            (words.tell_rules(table.rules), theme.SMALL, theme.MUTED),
        ]
        beside = FRect(cell.x + _PORTRAIT + 12, cell.y, cell.w - _PORTRAIT - 12, cell.h)
        for label in woodwork.stacked(self.canvas, beside, words.unscaled(self.canvas, told)):
            self.put(label)
