"""The order of a hand, and its cards' places: in the viewer's fan, held by an opponent, or open in a row."""

from collections.abc import Collection, Sequence

from pygame import FRect, Vector2

from durak.engine import Card, Suit
from durak.ui.gfx.art import CARD_RATIO
from durak.ui.table.layout._spot import Spot
from durak.ui.table.tableau import Piece

TRUMP_RISE = 5
TRUMP_GAP = 12
ROW_GAP = 22
_OPEN_INDEX = 0.29  # the share of a card's width that even a large index fits into
_CROWD = 14  # cards, beyond which the fan flattens


def sorted_hand(
    cards: Sequence[Piece], trump: Suit | None, trumps: Collection[Card], by: str, trumps_apart: bool = True
) -> list[Piece]:
    """Sorts a hand. Trumps go last, in the hand or else within their rank. By suit, the colours alternate.

    A joker that is no trump follows the other plain cards.
    """
    final = Suit.HEARTS if trump is None else trump
    others = [suit for suit in Suit if suit != final]
    lone = next(suit for suit in others if suit.is_red == final.is_red)
    first, last = (suit for suit in others if suit != lone)
    order = [first, lone, last, final, None]

    def place(piece: Piece) -> tuple[int, ...]:
        if not isinstance(piece, Card):
            return (-1,)
        suit = (piece in trumps, order.index(piece.suit))
        return (*suit, piece) if by == "suit" else (trumps_apart and piece in trumps, piece.rank, *suit, piece)

    return sorted(cards, key=place)


def own_fan(trumps: Sequence[bool], area: FRect, index_share: float, apart: bool) -> list[Spot]:
    """Returns the spots of the viewer's cards; `trumps` tells which are trumps. A crowded hand gets smaller cards."""
    count = len(trumps)
    gap = TRUMP_GAP if apart and any(trumps) and not all(trumps) else 0
    lean = 6 if count <= _CROWD else 2
    fitting = (area.w - gap) / (1 + index_share * max(0, count - 1))
    width = 4 * int(min((area.h - 14) / CARD_RATIO, fitting) / 4)
    step = min(width * 0.68, (area.w - width - gap - 2 * lean * (count <= _CROWD)) / max(1, count - 1))
    span = step * (count - 1) + gap
    spots = []
    for index, trump in enumerate(trumps):
        offset = index * step + gap * trump - span / 2
        bend = offset / max(220, span / 2)
        top = area.y + 1.5 * lean * bend**2 - TRUMP_RISE * trump
        spots.append(Spot(area.centerx + offset, top + width * CARD_RATIO / 2, width, round(-lean * bend)))
    return spots


def held_fan(count: int, grip: Vector2, width: float) -> list[Spot]:
    step = min(13, 84 / max(1, count))
    angles = ((index - (count - 1) / 2) * step for index in range(count))
    centres = ((grip + Vector2(0, -0.8 * width).rotate(angle), angle) for angle in angles)
    return [Spot(centre.x, centre.y, width, -round(angle)) for centre, angle in centres]


def open_row(count: int, area: FRect, width: float) -> list[Spot]:
    """Returns spots in a row along the area's lower edge."""
    step = min(width * 0.72, (area.w - width) / max(1, count - 1))
    y = area.bottom - width * CARD_RATIO / 2
    return [Spot(area.centerx + (index - (count - 1) / 2) * step, y, width) for index in range(count)]


def open_rows(counts: Sequence[int], area: FRect) -> list[list[Spot]]:
    """Returns several rows side by side. The cards shrink until every index is in sight."""
    covered, room = sum(counts) - len(counts), area.w - ROW_GAP * (len(counts) - 1)
    width = min(area.h / 1.5, room / max(1, len(counts) + _OPEN_INDEX * covered)) // 1
    step = min(width * 0.72, (room - width * len(counts)) / max(1, covered))
    left = area.centerx - (width * len(counts) + step * covered + area.w - room) / 2
    rows = []
    for count in counts:
        rows.append([Spot(left + width / 2 + index * step, area.centery, width) for index in range(count)])
        left += width + step * (count - 1) + ROW_GAP
    return rows
