"""The whole deck in rows by suit, from which cards are picked. A card that is placed shows where it lies."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card, Suit
from durak.play.modes.position.draft import Area, Place
from durak.play.modes.position.editing import Editing
from durak.text.narration import card_name, rank_name
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.modes.position.layout import CONTROL
from durak.ui.screens.modes.position.panel import place_title
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Widget

_ROWS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_WIDEST_CELL, _LEAST_PANEL = 60, 350
_FACE, _LIT_FACE, _PLACED, _PLACED_HERE = (250, 245, 232), (255, 236, 178), (150, 124, 96), (236, 198, 112)
_ICONS = {Area.FACE_UP: "star", Area.TALON: "cards", Area.TABLE: "attack", Area.DISCARD: "cross"}


class Cell(Widget):
    radius = 6.0

    def __init__(self, card: Card, rect: FRect, editing: Editing, plates: Sequence[Nameplate]) -> None:
        super().__init__(f"card:{card}", rect)
        self.card, self._pick = card, partial(editing.pick, card)
        self._place: Place | None = editing.draft.places.get(card)
        self._here = card in editing.draft.cards_in(editing.place)
        self._typed = (
            bool(editing.typed) and editing.place.area is not Area.TALON and str(card).startswith(editing.typed)
        )
        self._plates = plates
        self.spoken = card_name(card) + (f": {place_title(self._place, plates)}" if self._place else "")

    def activate(self) -> None:
        self._pick()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        card, face = self.card, self.rect.inflate(-3, -3)
        ground = _PLACED_HERE if self._here else _PLACED if self._place else _FACE
        lit = pointer is not None or self._typed
        canvas.box(face, _LIT_FACE if lit and not self._place else ground, self.radius, theme.DARK_WOOD)
        if card.suit is None:
            canvas.joker(card, face.center, 26)
        else:
            narrow, ink = face.w < 48, art.card_colour(card, canvas.style.four_colour)
            sign, style = 14 if narrow else 18, theme.TextStyle("bold", (17 if narrow else 21) / canvas.text_scale)
            rank = FRect(face.x + 1, face.y, face.w - sign - (3 if narrow else 8), face.h)
            canvas.text(rank_name(card.rank), rank, style, ink, "centre")
            canvas.suit(card.suit, (rank.right + sign / 2 - 1, face.centery), sign)
        if self._place:
            self._draw_place(canvas, self._place, Vector2(face.right - 6, face.top + 6))

    def _draw_place(self, canvas: Canvas, place: Place, corner: Vector2) -> None:
        canvas.disc(corner, 17, theme.DARK_WOOD, theme.GOLD)
        if place.area is Area.HAND and place.number is not None:
            canvas.avatar(self._plates[place.number].face, corner, 15)
        else:
            canvas.icon(_ICONS[place.area], corner, 10, theme.LETTERING)


def cells(tray: FRect, editing: Editing, plates: Sequence[Nameplate]) -> Iterator[Cell]:
    """Yield a cell for each card, row by row, leaving room on the right of the tray."""
    rules = editing.draft.rules
    width = min(_WIDEST_CELL, (tray.w - _LEAST_PANEL) / (rules.cards[-1].rank - rules.lowest_rank + 1))
    for row, card in sorted(
        (card.is_red if card.suit is None else _ROWS.index(card.suit), card) for card in rules.cards
    ):
        left = tray.x + (card.rank - rules.lowest_rank) * width
        yield Cell(card, FRect(left, tray.y + row * CONTROL, width, CONTROL), editing, plates)
