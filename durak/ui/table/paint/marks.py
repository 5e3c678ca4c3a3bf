"""What is painted on and beside cards: drop slots, the keyboard's cursor, tags and verdicts."""

from pygame import FRect, Vector2

from durak.text import pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.art import CARD_RATIO
from durak.ui.gfx.canvas import SMALLEST_TYPE, Canvas, around
from durak.ui.table.layout import Spot

_LEAST_FOR_WORDS = 54  # a narrower slot would split its word


def draw_slot(canvas: Canvas, rect: FRect, text: str, icon: str, lit: bool, aimed: bool) -> None:
    colour = theme.BRIGHT_GOLD if lit else theme.MUTED
    canvas.box(rect, theme.PLATE, 8, theme.CREAM if aimed else theme.GOLD if lit else theme.HOVER, 4 if aimed else 2)
    smallest = theme.LABEL._replace(size=theme.LABEL.size * SMALLEST_TYPE / canvas.text_scale)
    if rect.w < max(_LEAST_FOR_WORDS, *(canvas.text_width(word, smallest) + 1 for word in text.split())):
        canvas.icon(icon, rect.center, rect.w * 0.6, colour)
        return
    canvas.icon(icon, (rect.centerx, rect.centery - rect.h * 0.12), rect.w * 0.38, colour)
    canvas.text(text, FRect(rect.x + 1, rect.centery + 6, rect.w - 2, 40), theme.LABEL, colour, "centre")


def draw_offer(canvas: Canvas, rect: FRect, text: str, aimed: bool) -> None:
    canvas.box(rect.inflate(-3, 0), theme.BRIGHT_GOLD if aimed else theme.SOLID_PANEL, 10, theme.GOLD, 2)
    canvas.text(text, rect.inflate(-16, -2), theme.STRONG, theme.INK if aimed else theme.BRIGHT_GOLD, "centre")


def draw_cursor(canvas: Canvas, card: Spot) -> None:
    """Draws a pointer above the card's index."""
    tip = Vector2(card[:2]) + Vector2(14 - card.width / 2, 3 - card.width * CARD_RATIO / 2).rotate(-card.angle)
    canvas.polygon([tip, tip + Vector2(-8, -9), tip + Vector2(8, -9)], theme.SKY)


def draw_verdict(canvas: Canvas, card: FRect, false: bool | None) -> None:
    if false is None:
        draw_tag(canvas, card, pgettext("verdict", "Checking"))
        return
    draw_tag(canvas, card, pgettext("verdict", "False!") if false else pgettext("verdict", "Honest"))
    stamp = (card.centerx + card.w * 0.1, card.centery + card.h * 0.08)
    canvas.disc(stamp, card.w * 0.62, theme.ALARM if false else theme.MINT, theme.CREAM, 2)
    canvas.icon("cross" if false else "check", stamp, card.w * 0.36, theme.CREAM if false else theme.INK)


def draw_tag(canvas: Canvas, card: FRect, text: str) -> None:
    """Draws a word on the top edge of a card."""
    rect = around((card.centerx, card.top - 9), canvas.text_width(text, theme.LABEL) + 20, 24)
    canvas.box(rect, theme.SOLID_PANEL, 12, theme.GOLD)
    canvas.text(text, rect, theme.LABEL, theme.BRIGHT_GOLD, "centre")
