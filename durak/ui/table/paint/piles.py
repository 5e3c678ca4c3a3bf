"""The talon's and the discard pile's outlines and counters, and the pot."""

from pygame import FRect, Vector2

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.art import CARD_RATIO, rank_label, suit_colour
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import PILE_CARD, Layout
from durak.ui.table.tableau import Tableau


def draw_piles(canvas: Canvas, tableau: Tableau, layout: Layout) -> None:
    """The marks under the talon and the discard pile, with the trump suit, the count and the pot."""
    mark = around((layout.talon_label.centerx, layout.talon.y), PILE_CARD, PILE_CARD * CARD_RATIO)
    if not tableau.talon:
        canvas.box(mark, None, 7, theme.HOVER, 1.5)
        canvas.disc((mark.centerx, mark.y + 44), 56, theme.CREAM)
        canvas.suit(tableau.trump, (mark.centerx, mark.y + 44), 34)
        canvas.text(_("Trumps"), FRect(mark.x + 3, mark.y + 78, mark.w - 6, 22), theme.TAG, theme.CREAM, "centre")
    if not tableau.discard:
        mark.center = layout.discard
        canvas.box(mark, None, 7, theme.HOVER, 1.5)
        canvas.text(_("Discard pile"), mark.inflate(-12, 0), theme.TAG, theme.CREAM, "centre")
    label = layout.talon_label
    _draw_counter(canvas, label, _("Talon"), len(tableau.talon))
    if tableau.face_up:  # upright, since a 6 that lies on its side could be a 9
        badge, ink = FRect(label.x + 4, label.y + 4, 44, 30), suit_colour(tableau.trump, canvas.style.four_colour)
        canvas.box(badge, theme.CREAM, 15)
        rank = rank_label(tableau.face_up.rank, canvas.style.language)
        canvas.text(rank, FRect(badge.x + 3, badge.y, 21, badge.h), theme.STRONG._replace(font="bold"), ink, "centre")
        canvas.suit(tableau.trump, (badge.right - 13, badge.centery), 16)
    else:
        canvas.card(None, (label.x + 28, label.centery), 18)
    _draw_counter(canvas, layout.pot, _("Pot"), tableau.rules.stake * tableau.rules.players + sum(tableau.fines))
    canvas.emblem("chips", (layout.pot.x + 25, layout.pot.centery), 30)


def _draw_counter(canvas: Canvas, rect: FRect, title: str, count: int) -> None:
    canvas.box(rect, theme.PLATE, rect.h / 2)
    width = min(46, canvas.text_width(str(count), theme.STRONG))
    canvas.text(title, FRect(rect.x + 52, rect.y, rect.w - 64 - width, rect.h), theme.TAG, theme.MUTED)
    canvas.text(str(count), FRect(rect.right - 12 - width, rect.y + 8, width, rect.h - 16), theme.STRONG, align="right")


def draw_fine(canvas: Canvas, layout: Layout, seat: int, progress: float) -> None:
    """The chips on their way from a seat to the pot."""
    pot = Vector2(layout.pot.x + 21, layout.pot.centery)
    canvas.emblem("chips", layout.seats[seat].face.smoothstep(pot, progress), 40)
