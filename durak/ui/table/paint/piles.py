"""The talon's count, the trump suit, the discard pile's outline and the pot."""

from pygame import FRect

from durak.text import _
from durak.text.narration import card_name
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import PILE_CARD, Layout, Spot
from durak.ui.table.paint.bout import draw_outline
from durak.ui.table.tableau import Tableau


def draw_pile_marks(canvas: Canvas, tableau: Tableau, layout: Layout) -> None:
    """What trumps are, and where the discard pile will be."""
    label = layout.below_talon
    if not tableau.talon:
        centre = (label.centerx, layout.talon.y + 12)
        canvas.disc(centre, 62, theme.CREAM, theme.GOLD, 3)
        canvas.suit(tableau.trump, centre, 36)
        canvas.text(_("Trumps"), label, theme.LABEL, theme.CREAM, "centre")
    elif tableau.face_up:  # upright too, since a 6 that lies on its side could be a 9
        text = _("Trumps: {card}").format(card=card_name(tableau.face_up))
        canvas.text(text, label, theme.STRONG, theme.CREAM, "centre")
    if not tableau.discard:
        place = Spot(layout.discard.x, layout.discard.y, PILE_CARD - 4)
        draw_outline(canvas, place)
        kind = theme.TAG._replace(size=theme.TAG.size / canvas.text_scale)  # the outline has no room to grow
        canvas.text(_("Discard pile"), place.rect.inflate(-6, -6), kind, theme.MUTED, "centre")


def draw_talon_count(canvas: Canvas, tableau: Tableau, layout: Layout) -> None:
    if tableau.talon:
        top = layout.spots[tableau.talon[-1]]
        centre, size = top[:2] if len(tableau.talon) > 1 else layout.talon - (16, 0), 18 + 14 * canvas.text_scale
        canvas.disc(centre, size, theme.SOLID_PANEL, theme.GOLD, 1.5)
        canvas.text(str(len(tableau.talon)), around(centre, size, size), theme.STRONG, theme.CREAM, "centre")


def draw_pot(canvas: Canvas, layout: Layout, chips: int) -> None:
    canvas.emblem("chips", layout.pot - (0, 10), 44)
    canvas.text(str(chips), FRect(layout.pot.x - 30, layout.pot.y + 12, 60, 26), theme.LABEL, theme.CREAM, "centre")


def draw_fine(canvas: Canvas, layout: Layout, seat: int, progress: float) -> None:
    """The chips on their way from a seat to the pot."""
    canvas.emblem("chips", layout.pot.smoothstep(layout.seats[seat].plate.center, 1 - progress), 40)
