"""The friends' tally: how often each has been the durak, this evening and on all evenings."""

from pygame import FRect

from durak.play.modes.friends.tally import Standing, Tally, tally_of, this_evening
from durak.storage.settings import NAME_LENGTH
from durak.text import _, names, pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

NAME_SHARE = 0.42


class TallyPage(Page):
    size = (760, 576)
    shrinks = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._tonight, self._ever = tally_of(this_evening(app.profile)).best_first, Tally.of(app.profile).best_first

    def title(self) -> str:
        return _("Tally")

    def fill(self) -> None:
        if not self._ever:
            self.nothing_yet("fools_cap", _("Games among friends are counted here, by name."))
        earlier = (
            self._ever if sum(each.games for each in self._ever) > sum(each.games for each in self._tonight) else []
        )
        for heading, tally in ((_("This evening"), self._tonight), (_("All evenings"), earlier)):
            if tally:
                self.heading(heading)
                self._add_table(tally)

    def _add_table(self, tally: list[Standing]) -> None:
        titles = ("", pgettext("tally", "Games"), pgettext("tally", "Durak"), pgettext("tally", "Chips"))
        self._add_line(self.space(self.canvas.line_height(theme.SMALL), 2), titles, theme.SMALL, theme.MUTED)
        shares = [score.duraks / score.games for score in tally]
        for score, share in zip(tally, shares, strict=True):
            line = self.space(self.canvas.line_height(theme.STRONG) + 14, 4)
            emblem = (
                "" if min(shares) == max(shares) else {min(shares): "crown", max(shares): "fools_cap"}.get(share, "")
            )

            def paint(canvas: Canvas, rect: FRect, emblem: str = emblem) -> None:
                canvas.box(rect, theme.CONTROL)
                if emblem:
                    canvas.emblem(emblem, (rect.x + 24, rect.centery), 28)

            self.put(Picture(line, paint))
            cells = (score.name[:NAME_LENGTH], str(score.games), str(score.duraks), names.signed(score.chips))
            self._add_line(line, cells, theme.STRONG, theme.CREAM)

    def _add_line(self, line: FRect, cells: tuple[str, ...], style: theme.TextStyle, colour: theme.Colour) -> None:
        name = FRect(line.x + 48, line.y, NAME_SHARE * line.w - 48, line.h)
        self.put(Label(name, cells[0], style, colour))
        for text, cell in zip(
            cells[1:], columns(FRect(name.topright, (line.right - name.right, line.h)), 3), strict=True
        ):
            self.put(Label(cell, text, style, colour, "centre"))
