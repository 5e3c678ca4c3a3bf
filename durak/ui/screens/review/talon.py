"""The proof of a fair deal: the talon as it lay from the start."""

import math

from pygame import FRect

from durak.play.game.saved import SavedGame
from durak.text import _, names, pgettext
from durak.text.narration import card_names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

IN_A_ROW = 12
ROW_HEIGHT = 110
CARD = 60


class TalonScreen(Page):
    overlay = shrinks = True

    def __init__(self, app: Host, saved: SavedGame, left: int) -> None:
        """Show the talon. `left` is its size at the point of the game that is being looked at."""
        super().__init__(app)
        self._number, self.talon = saved.details.deal, saved.record.start.talon
        self._rules = saved.record.rules
        self._drawn = len(self.talon) - left

    def title(self) -> str:
        return _("The deck at the start")

    def fill(self) -> None:
        if self._number:
            text = _("Deal number {number}. It fixed the order of every card before the first move.")
            self.paragraph(text.format(number=names.deal_number(self._number)))
        if not self.talon:
            self.paragraph(_("This game began without a deck."), colour=theme.MUTED)
            return
        text = _("From the top card to the face-up one. A tick marks those drawn by this point of the game.")
        if self._rules.hidden_trump:
            text = _("From the top card to the hidden trump. A tick marks those drawn by this point of the game.")
        elif self._rules.trumps == "none":
            text = _("From the top card to the last. A tick marks those drawn by this point of the game.")
        self.paragraph(text, theme.SMALL, theme.MUTED)
        picture = Picture(self.space(ROW_HEIGHT * math.ceil(len(self.talon) / IN_A_ROW)), self._paint_talon)
        drawn = pgettext("spoken", "Drawn so far: {count}").format(count=self._drawn)
        self.put(picture).spoken = f"{drawn}. {card_names(self.talon)}"

    def _paint_talon(self, canvas: Canvas, rect: FRect) -> None:
        for index, card in enumerate(self.talon):
            row, column = divmod(index, IN_A_ROW)
            x, y = rect.x + (column + 0.5) * rect.w / IN_A_ROW, rect.y + row * ROW_HEIGHT + 44
            canvas.card(card, (x, y), CARD)
            canvas.text(str(index + 1), around((x, y + 53), 24, 18), theme.TAG, theme.MUTED, "centre")
            if index < self._drawn:
                canvas.icon("check", (x + 18, y + 53), 12, theme.GOLD)
