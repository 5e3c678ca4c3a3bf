"""The table of a review: lower, to leave room for the chart, and with hands that can be read however large."""

from pygame import FRect

from durak.engine import Card, Suit
from durak.text import current_language
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.board import Board
from durak.ui.table.layout import Layout, Place, Spot, sorted_hand
from durak.ui.table.tableau import Tableau

DOCK_HEIGHT = 164
CAPTION_WIDTH = 300
OWN_CARD = 64
LEAST_STRIP = 17  # of a card in a fan: any less hides its index
SHEET = (172, 66)
_LOWER_BY = 50  # than the table of a game


class ReviewLayout(Layout):
    def __init__(
        self, tableau: Tableau, window: FRect, sort: str, slots: object = (), large_index: bool = False
    ) -> None:
        self.dock = FRect(8, window.h - DOCK_HEIGHT - 6, window.w - 16, DOCK_HEIGHT)
        self.caption = FRect(window.w - 12 - CAPTION_WIDTH, self.dock.y - 80, CAPTION_WIDTH, 70)
        self.sheets: dict[int, FRect] = {}  # of the open hands that are written out, since their cards would not show
        super().__init__(tableau, FRect(0, 0, window.w, window.h - _LOWER_BY), sort)

    def _seat(self, window: FRect) -> dict[int, Place]:
        """The middle moves down a little, clear of the sheets."""
        self.field.y += 6
        for part in (self.talon, self.discard, self.talon_label, self.pot):
            part.y += 24
        plate = FRect(12, self.caption.centery - 24, 168, 48)
        fan = FRect(plate.right + 8, self.dock.y - 100, self.caption.x - plate.right - 16, 96)
        return {**super()._seat(window), self._tableau.seat: Place(plate, fan, OWN_CARD)}

    def _fan_hand(self) -> None:
        fan, hand = self.places[self._tableau.seat].fan, self.hand
        step = min(OWN_CARD * 0.75, (fan.w - OWN_CARD) / max(1, len(hand) - 1))
        for index, key in enumerate(hand):
            self.spots[key] = Spot(fan.centerx + (index - (len(hand) - 1) / 2) * step, fan.centery, OWN_CARD)
        self._write_out_if_cramped(self._tableau.seat)

    def _fan_opponent(self, seat: int) -> None:
        super()._fan_opponent(seat)
        self._write_out_if_cramped(seat)

    def _write_out_if_cramped(self, seat: int) -> None:
        place, hand = self.places[seat], sorted_hand(self._tableau.hands[seat], self._tableau.trump, self._sort)
        if not hand or not isinstance(hand[0], Card):
            return
        strip = self.spots[hand[1]].x - self.spots[hand[0]].x if len(hand) > 1 else LEAST_STRIP
        if place.card_width < OWN_CARD or strip < LEAST_STRIP:
            sheet = self.sheets[seat] = around(place.fan.center, *SHEET)
            sheet.top = max(sheet.top, place.fan.top)
            self.spots.update(dict.fromkeys(hand, Spot(*sheet.center, 37, buried=True)))


class ReviewBoard(Board):
    layout_type = ReviewLayout
    layout: ReviewLayout

    def draw_cards(self, canvas: Canvas) -> None:
        for seat, sheet in self.layout.sheets.items():
            self._draw_sheet(canvas, sheet, [key for key in self.tableau.hands[seat] if isinstance(key, Card)])
        super().draw_cards(canvas)

    def _draw_sheet(self, canvas: Canvas, sheet: FRect, hand: list[Card]) -> None:
        """A line for each suit, trumps first, as hands are printed in books."""
        canvas.box(sheet, theme.CREAM, 7)
        height = (sheet.h - 4) / 4
        for row, suit in enumerate(sorted(Suit, key=lambda suit: suit != self.tableau.trump)):
            line = FRect(sheet.x + 2, sheet.y + 2 + row * height, sheet.w - 4, height)
            if suit == self.tableau.trump:
                canvas.box(line, theme.BRIGHT_GOLD, 5)
            canvas.suit(suit, (line.x + 11, line.centery), 12)
            ranks = [art.rank_label(card.rank, current_language()) for card in sorted(hand) if card.suit == suit]
            canvas.text(
                ("  " if len(ranks) < 8 else " ").join(ranks),
                FRect(line.x + 24, line.centery - 10, line.w - 25, 20),
                theme.TextStyle("bold", theme.LABEL.size / canvas.text_scale),  # the lines have no room to grow
                art.suit_colour(suit, canvas.style.four_colour),
            )
