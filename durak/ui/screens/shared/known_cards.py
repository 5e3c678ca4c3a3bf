"""Tags on the other seats' hands that name the cards which everyone saw go there."""

from functools import partial
from math import ceil

from pygame import FRect

from durak.engine import Card
from durak.text import _
from durak.text.narration import card_name, card_names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.table import Table, draw_wall_panel
from durak.ui.toolkit.widgets import Picture

STEP, LINE, CAPTION, MOST_ACROSS = 36, 23, 18, 6


def _paint(rows: list[tuple[Card, ...]], canvas: Canvas, rect: FRect) -> None:
    draw_wall_panel(canvas, rect)
    caption, kind = (each._replace(size=each.size / canvas.text_scale) for each in (theme.TAG, theme.LABEL))
    canvas.text(_("Holds"), FRect(rect.x + 2, rect.y + 1, rect.w - 4, CAPTION), caption, theme.MUTED, "centre")
    for number, row in enumerate(rows):
        y = rect.y + CAPTION + (number + 0.5) * LINE
        for index, card in enumerate(row):
            chip = around((rect.centerx + (index - (len(row) - 1) / 2) * STEP, y), STEP - 3, LINE - 3)
            canvas.box(chip, theme.CREAM, 4)
            canvas.text(card_name(card), chip, kind, art.card_colour(card, canvas.style.four_colour), "centre")


def known_card_tags(table: Table) -> list[Picture]:
    view, tags = table.view, []
    for seat in view.live:
        if seat != view.seat and (cards := view.known_cards(seat)):
            area, across = table.layout.seats[seat], ceil(len(cards) / ceil(len(cards) / MOST_ACROSS))
            rows = [cards[first : first + across] for first in range(0, len(cards), across)]
            rect = FRect(0, 0, max(2, across) * STEP + 10, CAPTION + len(rows) * LINE + 4)
            tag = Picture(rect.move_to(centerx=area.plate.centerx, bottom=area.row.bottom), partial(_paint, rows))
            tag.on_top, tag.spoken = True, f"{table.config.nameplates[seat].name}. {_('Holds')}: {card_names(cards)}"
            tags.append(tag)
    return tags
