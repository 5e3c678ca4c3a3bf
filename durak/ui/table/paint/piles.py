"""The talon's count, the trump suit, the discard pile's outline and the pot."""

from pygame import FRect
from pygame.typing import Point

from durak.engine import Suit
from durak.text import _
from durak.text.narration import card_name
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import PILE_CARD, Layout, Spot
from durak.ui.table.paint.bout import draw_outline
from durak.ui.table.tableau import Tableau

_LABEL_FILL = (16, 14, 12, 170)


def draw_pile_marks(canvas: Canvas, tableau: Tableau, layout: Layout) -> None:
    """Draws what trumps are and, among the guides, where the discard pile will be."""
    label = layout.below_talon
    if tableau.trump is None:
        if not tableau.talon and layout.preferences.guides:
            draw_outline(canvas, Spot(label.centerx, layout.talon.y, PILE_CARD - 4))
        _draw_label(canvas, _("No trumps"), label, theme.STRONG)
    elif tableau.face_up:  # upright too, since a 6 that lies on its side could be a 9
        text = _("Trumps: {card}").format(card=card_name(tableau.face_up))
        _draw_label(canvas, text, label, theme.STRONG)
    elif tableau.hidden_trump:
        _draw_trump_suit(canvas, tableau.trump, layout.talon - (2, 0), 58)
        _draw_label(canvas, _("Trumps, for now"), label, theme.LABEL)
    elif not tableau.talon:
        _draw_trump_suit(canvas, tableau.trump, (label.centerx, layout.talon.y + 12), 62)
        _draw_label(canvas, _("Trumps"), label, theme.LABEL)
    if not tableau.discard and layout.preferences.guides:
        place = Spot(layout.discard.x, layout.discard.y, PILE_CARD - 4)
        draw_outline(canvas, place)
        kind = theme.TAG._replace(size=theme.TAG.size / canvas.text_scale)  # the outline has no room to grow
        canvas.text(_("Discard pile"), place.rect.inflate(-6, -6), kind, theme.MUTED, "centre")


def _draw_label(canvas: Canvas, text: str, room: FRect, kind: theme.TextStyle) -> None:
    """Draws a text on a dark ground, since a table may be of any colour."""
    width = min(room.w, canvas.text_width(text, kind) + 20)
    height = min(room.h, canvas.text_height(text, room.w, kind) + 6)
    canvas.box(around(room.center, width + 4, height), _LABEL_FILL, min(14, height / 2))
    canvas.text(text, room, kind, theme.CREAM, "centre")


def _draw_trump_suit(canvas: Canvas, suit: Suit, centre: Point, size: float) -> None:
    canvas.disc(centre, size, theme.CREAM, theme.GOLD, 3)
    canvas.suit(suit, centre, 0.58 * size)


def draw_proclamation(canvas: Canvas, rect: FRect, suit: Suit, text: str) -> None:
    """Draws the banner that says what the hidden trump has done to the trumps."""
    canvas.box(rect, theme.SOLID_PANEL, rect.h / 2, theme.GOLD, 2)
    _draw_trump_suit(canvas, suit, (rect.x + rect.h / 2, rect.centery), rect.h - 14)
    words = FRect(rect.x + rect.h, rect.y, rect.w - rect.h - 22, rect.h)
    canvas.text(text, words, canvas.restrained(theme.TITLE), theme.BRIGHT_GOLD, "centre")


def draw_talon_count(canvas: Canvas, tableau: Tableau, layout: Layout) -> None:
    """Draws the number of cards on the talon, and a question mark on the hidden trump."""
    if not tableau.talon:
        return
    top, size = tableau.talon[-1], 18 + 14 * canvas.text_scale
    if hidden := tableau.hidden_trump:
        spot = layout.spots[hidden]
        _draw_badge(canvas, spot[:2] if top is hidden else spot.point(0.14, 0.2), size if top is hidden else 22, "?")
    if top is not hidden:
        centre = layout.talon - (16, 0) if top == tableau.face_up else layout.spots[top][:2]
        _draw_badge(canvas, centre, size, str(len(tableau.talon)))


def _draw_badge(canvas: Canvas, centre: Point, size: float, text: str) -> None:
    canvas.disc(centre, size, theme.SOLID_PANEL, theme.GOLD, 1.5)
    kind = theme.STRONG._replace(size=min(theme.STRONG.size, 0.72 * size / canvas.text_scale))
    canvas.text(text, around(centre, size, size), kind, theme.CREAM, "centre")


def draw_pot(canvas: Canvas, layout: Layout, chips: int) -> None:
    canvas.emblem("chips", layout.pot - (0, 10), 44)
    _draw_label(canvas, str(chips), FRect(layout.pot.x - 30, layout.pot.y + 12, 60, 26), theme.LABEL)


def draw_fine(canvas: Canvas, layout: Layout, seat: int, progress: float) -> None:
    """Draws the chips on their way from a seat to the pot."""
    canvas.emblem("chips", layout.pot.smoothstep(layout.seats[seat].plate.center, 1 - progress), 40)
