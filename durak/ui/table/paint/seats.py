"""The seats: each player's nameplate with face and role, and an open hand that is written out."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.engine import Card, Suit
from durak.text import _, pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.art import rank_label, suit_colour
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.config import Nameplate
from durak.ui.table.layout import SeatArea
from durak.ui.table.tableau import Piece, Tableau


class Role(NamedTuple):
    """What a seat is doing in this bout, as its nameplate says it."""

    text: str = ""
    icon: str = ""
    colour: theme.Colour = theme.MUTED


def role_of(tableau: Tableau, seat: int) -> Role:
    own = seat == tableau.seat  # under "You", other languages need another form of the verb
    if seat not in tableau.live:
        return Role(pgettext("role", "Out"), "check")
    if seat == tableau.defender:
        if tableau.taking:
            return Role(pgettext("own role", "Taking") if own else pgettext("role", "Taking"), "take", theme.AMBER)
        return Role(pgettext("own role", "Defending") if own else pgettext("role", "Defending"), "defend", theme.SKY)
    if seat == tableau.attacker:
        return Role(pgettext("own role", "Attacking") if own else pgettext("role", "Attacking"), "attack", theme.CORAL)
    if tableau.defender is None:
        return Role()
    if seat in tableau.may_throw_in:
        return Role(pgettext("own role", "May throw in") if own else pgettext("role", "May throw in"))
    return Role(pgettext("own role", "Waiting") if own else pgettext("role", "Waiting"))


def draw_seat(canvas: Canvas, tableau: Tableau, seat: int, area: SeatArea, player: Nameplate, lit: bool) -> None:
    plate, role = area.plate, role_of(tableau, seat)
    canvas.box(plate, theme.PLATE, plate.h / 2, theme.GOLD if lit else theme.HAIRLINE, 2.5 if lit else 1)
    if seat == tableau.defender:
        canvas.disc(area.face, plate.h - 3, role.colour)
    canvas.avatar(player.face, area.face, plate.h - 10)
    if seat not in tableau.live:
        canvas.disc(area.face, plate.h - 9, theme.PLATE)
    lines = FRect(
        plate.x + plate.h + 1, plate.y + 4, plate.w - plate.h - 13, (plate.h - 8) / (3 if player.level else 2)
    )
    partner = seat != tableau.seat and seat in tableau.team
    if partner:
        canvas.text(_("{name}, partner").format(name=player.name), lines, theme.LABEL, theme.MINT)
    else:
        canvas.text(player.name, lines, theme.LABEL)
    if player.level:
        lines.y += lines.h
        canvas.text(player.level, lines, theme.TAG._replace(font="regular"), theme.MUTED)
    lines.y += lines.h
    if role.icon:
        canvas.icon(role.icon, (lines.x + 7, lines.centery), 14, role.colour)
        lines = FRect(lines.x + 17, lines.y, lines.w - 17, lines.h)
    canvas.text(role.text, lines, theme.TAG, role.colour)
    if seat != tableau.seat and tableau.hands[seat]:
        badge = around(area.face + Vector2(-19, 19), 24, 22)
        canvas.box(badge, theme.CREAM, 11)
        canvas.text(str(len(tableau.hands[seat])), badge, theme.LABEL._replace(font="bold"), theme.INK, "centre")
    if partner:
        canvas.disc(area.face + Vector2(-19, -19), 22, theme.MINT)
        canvas.icon("partner", area.face + Vector2(-19, -19), 15, theme.INK)
    if fine := tableau.fines[seat]:
        text = f"−{fine}"
        tag = FRect(0, plate.y - 5, canvas.text_width(text, theme.TAG) + 27, 19)
        tag.right = plate.right + 2
        canvas.box(tag, theme.ALARM, 10)
        canvas.emblem("chip", (tag.x + 10, tag.centery), 15)
        canvas.text(text, FRect(tag.x + 20, tag.y, tag.w - 22, tag.h), theme.TAG)


def draw_sheet(canvas: Canvas, sheet: FRect, hand: Sequence[Piece], trump: Suit) -> None:
    """A line for each suit, trumps first, as hands are printed in books."""
    canvas.box(sheet, theme.CREAM, 7)
    cards = sorted(piece for piece in hand if isinstance(piece, Card))
    height = (sheet.h - 4) / 4
    for row, suit in enumerate(sorted(Suit, key=lambda suit: suit != trump)):
        line = FRect(sheet.x + 2, sheet.y + 2 + row * height, sheet.w - 4, height)
        if suit == trump:
            canvas.box(line, theme.BRIGHT_GOLD, 5)
        canvas.suit(suit, (line.x + 11, line.centery), 12)
        ranks = [rank_label(card.rank, canvas.style.language) for card in cards if card.suit == suit]
        canvas.text(
            ("  " if len(ranks) < 8 else " ").join(ranks),
            FRect(line.x + 24, line.centery - 10, line.w - 25, 20),
            theme.TextStyle("bold", theme.LABEL.size / canvas.text_scale),  # the lines have no room to grow
            suit_colour(suit, canvas.style.four_colour),
        )
