"""The seats: each player's nameplate with role and count, and an open hand that is written out."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from durak.engine import Card, Suit
from durak.text import pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.art import rank_label, suit_colour
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.config import Nameplate
from durak.ui.table.layout import SeatArea
from durak.ui.table.tableau import Piece, Tableau

_PLATE, _ATTACKER, _DEFENDER = (16, 20, 20, 232), (104, 22, 18, 255), (20, 54, 96, 244)
_EDGES: dict[theme.Colour, theme.Colour] = {
    _PLATE: theme.HAIRLINE,
    _ATTACKER: (240, 130, 100),
    _DEFENDER: (100, 156, 216),
}
_LARGE_TEXT = 1.25
_ROOMY_PLATE = 4  # times as wide as high


class Role(NamedTuple):
    """What a seat is doing in this bout, as its nameplate says it."""

    text: str = ""
    icon: str = ""
    colour: theme.Colour = theme.MUTED


def role_of(tableau: Tableau, seat: int) -> Role:
    own = seat == tableau.reader  # under "You", other languages need another form of the verb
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
    if seat in tableau.may_throw_in and 0 < len(tableau.attacks) < tableau.capacity:
        return Role(pgettext("own role", "May throw in") if own else pgettext("role", "May throw in"))
    return Role(pgettext("own role", "Waiting") if own else pgettext("role", "Waiting"))


def draw_seat(canvas: Canvas, tableau: Tableau, seat: int, area: SeatArea, player: Nameplate, lit: bool) -> None:
    plate, own = area.plate, seat == tableau.seat
    role = Role(player.standing, colour=theme.BRIGHT_GOLD) if player.standing else role_of(tableau, seat)
    partner = not own and seat in tableau.team and tableau.reader is not None
    lost = tableau.result is not None and seat in tableau.result.durak
    fill = _ATTACKER if seat == tableau.attacker or lost else _DEFENDER if seat == tableau.defender else _PLATE
    edge = theme.BRIGHT_GOLD if lit else _EDGES[fill]
    canvas.box(plate, fill, min(22, plate.h / 2), edge, 2.5 if lit else 1.2)
    inside, beside_badge, beside_face = plate.inflate(-22, -4), 0.0, 0.0
    size = 12 + 14 * canvas.text_scale  # of the count of cards
    if own:
        canvas.disc(area.face, area.face_width + 3, theme.BRIGHT_GOLD if lit else theme.CREAM)
        canvas.avatar(player.face, area.face, area.face_width)
        if plate.collidepoint(area.face) and area.face.y < plate.centery - 1:
            beside_face = area.face.x + area.face_width / 2 + 7 - inside.x
        elif plate.collidepoint(area.face):
            inside = FRect(plate.x + 50, inside.y, plate.w - 58, inside.h)
    if tableau.hands[seat] and own and tableau.reader is None:  # the curtain hides the cards themselves
        _draw_count(canvas, around((plate.x + 46, plate.y + 3 - size / 2), size, size), len(tableau.hands[seat]))
    elif (tableau.hands[seat] or (seat in tableau.live and tableau.dealt)) and not own and not player.standing:
        badge = around((plate.right - 6 - size / 2, plate.centery), size, size)
        crowded = canvas.text_scale > _LARGE_TEXT and plate.w < _ROOMY_PLATE * plate.h
        if crowded:  # the count joins the name, and leaves the whole lower line to the role
            badge.bottom = plate.centery + 4
        _draw_count(canvas, badge, len(tableau.hands[seat]))
        beside_badge = inside.right - badge.x + 2
        if not crowded:
            inside.w, beside_badge = inside.w - beside_badge, 0
    if partner and not player.standing:
        beside_face = 5  # clear of the badge
    upper = FRect(inside.topleft, (inside.w - beside_badge - beside_face, inside.h * (0.54 if role.text else 1)))
    _draw_name(canvas, upper.move(beside_face, 0), player, partner)
    _draw_role(canvas, FRect(inside.x, upper.bottom - 1, inside.w, inside.h * 0.46), role)
    if partner and not player.standing:
        corner = (plate.x + 2, plate.y - 1)
        canvas.disc(corner, 20, theme.MINT)
        canvas.icon("partner", corner, 14, theme.INK)
    if fine := tableau.fines[seat]:
        text = f"−{fine}"
        tag = FRect(0, 0, canvas.text_width(text, theme.TAG) + 27, 19 * canvas.text_scale)
        tag.bottomright = (plate.right + 2, plate.y + 5)
        canvas.box(tag, theme.ALARM, 10)
        canvas.emblem("chip", (tag.x + 10, tag.centery), 15)
        canvas.text(text, FRect(tag.x + 20, tag.y, tag.w - 22, tag.h), theme.TAG)


def _draw_count(canvas: Canvas, badge: FRect, cards: int) -> None:
    canvas.disc(badge.center, badge.w, theme.CREAM)
    canvas.text(str(cards), badge, theme.LABEL._replace(font="bold"), theme.INK, "centre")


def _draw_name(canvas: Canvas, line: FRect, player: Nameplate, partner: bool) -> None:
    """Draws the name, with the level or the word for a partner where both fit."""
    note, colour = (pgettext("seat", "partner"), theme.MINT) if partner else (player.level, theme.MUTED)
    kind = theme.TextStyle("regular", 12)
    width, more = canvas.text_width(player.name, theme.LABEL), canvas.text_width(note, kind) + 6
    if note and width + more * 0.85 <= line.w:
        left = max(line.x, line.centerx - (width + more) / 2)
        canvas.text(note, FRect(left + width + 5, line.y + 1, line.right - left - width - 7, line.h), kind, colour)
        line = FRect(left, line.y, width, line.h)
    canvas.text(player.name, line, theme.LABEL, theme.MINT if partner else theme.CREAM, "centre")


def _draw_role(canvas: Canvas, line: FRect, role: Role) -> None:
    width = canvas.text_width(role.text, theme.TAG)
    if role.icon and width + 15 <= line.w:
        line = FRect(line.centerx - width / 2 + 8, line.y, width, line.h)
        canvas.icon(role.icon, (line.x - 8, line.centery), 12, role.colour)
    canvas.text(role.text, line, theme.TAG, role.colour, "centre")


def row_suit(card: Card, trump: Suit | None, is_trump: bool) -> Suit:
    """Returns the suit under which a card is listed. A joker goes with its colour, or with the trumps if it is one."""
    if card.suit is not None:
        return card.suit
    return trump if is_trump and trump is not None else Suit.HEARTS if card.is_red else Suit.SPADES


def draw_sheet(canvas: Canvas, sheet: FRect, hand: Sequence[Piece], tableau: Tableau) -> None:
    """Writes out a hand with a line for each suit, trumps first, as hands are printed in books."""
    trump = tableau.trump
    canvas.box(sheet, theme.CREAM, 7)
    cards = sorted(piece for piece in hand if isinstance(piece, Card))
    height = (sheet.h - 4) / 4
    for row, suit in enumerate(sorted(Suit, key=lambda suit: suit != trump)):
        line = FRect(sheet.x + 2, sheet.y + 2 + row * height, sheet.w - 4, height)
        if suit == trump:
            canvas.box(line, theme.BRIGHT_GOLD, 5)
        canvas.suit(suit, (line.x + 11, line.centery), 12)
        ranks = [rank_label(card.rank, canvas.style.language) for card in cards if card.suit == suit]
        for joker in cards:
            if joker.is_joker and row_suit(joker, trump, joker in tableau.trumps) is suit:
                canvas.joker(joker, (line.right - 10, line.centery), 15)
                line.w -= 17
        canvas.text(
            ("  " if len(ranks) < 8 else " ").join(ranks),
            FRect(line.x + 24, line.centery - 10, line.w - 25, 20),
            theme.TextStyle("bold", theme.LABEL.size / canvas.text_scale),  # the lines have no room to grow
            suit_colour(suit, canvas.style.four_colour),
        )
