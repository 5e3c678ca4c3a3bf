"""Calling cheat from behind the curtain: which card, and who calls."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from durak.engine import Action, Card, Move, View
from durak.play.modes.friends.handover import Handover
from durak.text import _, pgettext
from durak.text.narration import tell_move
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.input import Command, key_label
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Tile

CARD, IN_A_ROW = 54, 11


def _paint_person(person: Nameplate, key: str, canvas: Canvas, rect: FRect) -> None:
    cap = around((rect.right - 17, rect.y + 17), 20, 20)
    canvas.box(cap, None, 5, theme.DARK_GOLD)
    canvas.text(key, cap, theme.TAG, align="centre")
    canvas.avatar(person.face, (rect.centerx, rect.y + 36), 60)
    canvas.text(person.name, FRect(rect.x + 4, rect.y + 66, rect.w - 8, rect.h - 68), theme.STRONG, align="centre")


class ReportPage(Page):
    """Asks which card is false and who calls, while the game waits. Of `view` it reads only the table's cards."""

    overlay = shrinks = True
    size = (820, 576)

    def __init__(
        self,
        app: Host,
        view: View,
        plates: Sequence[Nameplate],
        commands: Mapping[int, Command],
        handover: Handover,
        card: Card,
        report: Callable[[Move], object],
    ) -> None:
        super().__init__(app)
        self._view, self._plates, self._handover, self._card, self._report = view, plates, handover, card, report
        self._commands = commands
        self.focus = f"card:{card}"

    def title(self) -> str:
        return pgettext("button", "Call cheat")

    def fill(self) -> None:
        plays = self._view.plays
        self.heading(_("Which card is false?"))
        for first in range(0, len(plays), IN_A_ROW):
            for play, cell in zip(plays[first:], columns(self.space(96, 6), IN_A_ROW, 3), strict=False):
                choose = partial(self._choose, play.card)
                paint = partial(self._paint_card, play.card, play.move.seat)
                tile = self.put(Tile(f"card:{play.card}", cell, paint, choose, chosen=play.card == self._card))
                tile.enabled = bool(self._handover.reporters(play.card))
        move = next(play.move for play in plays if play.card == self._card)
        self.paragraph(tell_move(move, [plate.name for plate in self._plates]), theme.STRONG, gap=2)
        self.heading(_("Who calls?"))
        seats, row = self._handover.reporters(self._card), self.space(74 + self.canvas.line_height(theme.STRONG), 6)
        for seat, cell in zip(
            seats, columns(around(row.center, min(row.w, 170 * len(seats)), row.h), len(seats)), strict=True
        ):
            paint = partial(_paint_person, self._plates[seat], key_label(self._commands[seat]))
            self.put(Tile(f"reporter:{seat}", cell, paint, partial(self._call, seat))).command = self._commands[seat]
        warning = _("If the card was honest, whoever calls pays {fine}.").format(fine=self._view.rules.fine)
        self.put(Label(self.space(self.canvas.line_height(theme.SMALL)), warning, theme.SMALL, theme.MUTED, "centre"))

    def _paint_card(self, card: Card, owner: int, canvas: Canvas, rect: FRect) -> None:
        canvas.card(card, (rect.centerx, rect.centery - 3), CARD)
        canvas.avatar(self._plates[owner].face, (rect.centerx, rect.bottom - 14), 24)

    def _choose(self, card: Card) -> None:
        self._card = card

    def _call(self, seat: int) -> None:
        self.back()
        self._report(Move(seat, Action.REPORT, (self._card,)))
