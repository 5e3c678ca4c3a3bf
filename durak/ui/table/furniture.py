"""What stands on the felt beside the cards: the seats' plates, the talon's count, the pot, the speech bubbles."""

from typing import NamedTuple

from pygame import FRect, Vector2

from durak.text import _, pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.art import CARD_RATIO, rank_label, suit_colour
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import PILE_CARD, Layout, Place, Spot
from durak.ui.table.tableau import Tableau


class Person(NamedTuple):
    name: str
    face: str
    level: str = ""


class Role(NamedTuple):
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
    if seat in tableau.throwers and tableau.hands[seat]:
        return Role(pgettext("own role", "May throw in") if own else pgettext("role", "May throw in"))
    return Role(pgettext("own role", "Waiting") if own else pgettext("role", "Waiting"))


def draw_plate(canvas: Canvas, tableau: Tableau, seat: int, place: Place, person: Person, lit: bool) -> None:
    plate, role = place.plate, role_of(tableau, seat)
    canvas.box(plate, theme.PLATE, plate.h / 2, theme.GOLD if lit else theme.HAIRLINE, 2.5 if lit else 1)
    if seat == tableau.defender:
        canvas.disc(place.face, plate.h - 3, role.colour)
    canvas.avatar(person.face, place.face, plate.h - 10)
    if seat not in tableau.live:
        canvas.disc(place.face, plate.h - 9, theme.PLATE)
    lines = FRect(
        plate.x + plate.h + 1, plate.y + 4, plate.w - plate.h - 13, (plate.h - 8) / (3 if person.level else 2)
    )
    partner = seat != tableau.seat and seat in tableau.team
    if partner:
        canvas.text(_("{name}, partner").format(name=person.name), lines, theme.LABEL, theme.MINT)
    else:
        canvas.text(person.name, lines, theme.LABEL)
    if person.level:
        lines.y += lines.h
        canvas.text(person.level, lines, theme.TAG._replace(font="regular"), theme.MUTED)
    lines.y += lines.h
    if role.icon:
        canvas.icon(role.icon, (lines.x + 7, lines.centery), 14, role.colour)
        lines = FRect(lines.x + 17, lines.y, lines.w - 17, lines.h)
    canvas.text(role.text, lines, theme.TAG, role.colour)
    if seat != tableau.seat and tableau.hands[seat]:
        badge = around(place.face + Vector2(-19, 19), 24, 22)
        canvas.box(badge, theme.CREAM, 11)
        canvas.text(str(len(tableau.hands[seat])), badge, theme.LABEL._replace(font="bold"), theme.INK, "centre")
    if partner:
        canvas.disc(place.face + Vector2(-19, -19), 22, theme.MINT)
        canvas.icon("partner", place.face + Vector2(-19, -19), 15, theme.INK)
    if fine := tableau.fines[seat]:
        text = f"−{fine}"
        tag = FRect(0, plate.y - 5, canvas.text_width(text, theme.TAG) + 27, 19)
        tag.right = plate.right + 2
        canvas.box(tag, theme.ALARM, 10)
        canvas.emblem("chip", (tag.x + 10, tag.centery), 15)
        canvas.text(text, FRect(tag.x + 20, tag.y, tag.w - 22, tag.h), theme.TAG)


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


def draw_bubble(canvas: Canvas, place: Place, text: str, own: bool) -> None:
    width = canvas.text_width(text, theme.STRONG) + 26
    side = -1 if own else 1
    tip = Vector2(place.face.x + 6, place.plate.top - 1 if own else place.plate.bottom + 1)
    rect = FRect(tip.x - 24, tip.y + 8 if side > 0 else tip.y - 40, width, 32).clamp(canvas.rect.inflate(-8, -8))
    canvas.box(rect.move(0, 2), theme.PLATE, 13)
    canvas.box(rect, theme.CREAM, 13)
    canvas.polygon([tip, tip + Vector2(-6, 9 * side), tip + Vector2(9, 9 * side)], theme.CREAM)
    canvas.text(text, rect, theme.STRONG, theme.INK, "centre")


def draw_slot(canvas: Canvas, rect: FRect, text: str, icon: str, lit: bool, aimed: bool) -> None:
    colour = theme.BRIGHT_GOLD if lit else theme.MUTED
    canvas.box(rect, theme.PLATE, 8, theme.CREAM if aimed else theme.GOLD if lit else theme.HOVER, 4 if aimed else 2)
    canvas.icon(icon, (rect.centerx, rect.centery - rect.h * 0.12), rect.w * 0.38, colour)
    canvas.text(text, FRect(rect.x + 3, rect.centery + 6, rect.w - 6, 40), theme.LABEL, colour, "centre")


def draw_cursor(canvas: Canvas, card: Spot) -> None:
    """A pointer above the card's index."""
    tip = Vector2(card[:2]) + Vector2(14 - card.width / 2, -card.width * CARD_RATIO / 2).rotate(-card.angle)
    canvas.polygon([tip, tip + Vector2(-9, -12), tip + Vector2(9, -12)], theme.SKY)


def draw_verdict(canvas: Canvas, card: FRect, false: bool | None) -> None:
    if false is None:
        draw_tag(canvas, card, pgettext("verdict", "Reported"))
        return
    draw_tag(canvas, card, pgettext("verdict", "False!") if false else pgettext("verdict", "Honest"))
    stamp = (card.centerx + card.w * 0.1, card.centery + card.h * 0.08)
    canvas.disc(stamp, card.w * 0.62, theme.ALARM if false else theme.MINT, theme.CREAM, 2)
    canvas.icon("cross" if false else "check", stamp, card.w * 0.36, theme.CREAM if false else theme.INK)


def draw_tag(canvas: Canvas, card: FRect, text: str) -> None:
    """A word on the top edge of a card."""
    rect = around((card.centerx, card.top - 9), canvas.text_width(text, theme.LABEL) + 20, 24)
    canvas.box(rect, theme.SOLID_PANEL, 12, theme.GOLD)
    canvas.text(text, rect, theme.LABEL, theme.BRIGHT_GOLD, "centre")
