"""Where everything belongs: a pure function of the tableau and the window's size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.engine import Action, Card, Move, Suit
from durak.ui.gfx.art import CARD_RATIO
from durak.ui.gfx.canvas import around
from durak.ui.table.tableau import Key, Tableau

HAND_CARD = 104
PILE_CARD = 76
SHOWN_CARD = 84
INDEX, LARGE_INDEX = 0.23, 0.29  # the share of a card's width that its index needs
TRUMP_RISE = 8
TRUMP_GAP = 14
SIDE = 156  # of the columns that hold the talon and the discard pile
PAIR_SIZES = (108, 96, 84, 72, 64, 56, 48, 44)
COVER_OFFSET = (0.33, 0.13)  # in card widths; it leaves the index of the card below in sight
PAIR_ROOM = (1.5, CARD_RATIO + 0.26)
_DISCARD_SCATTER = ((-4, 2, 14), (5, -3, -11), (-6, -2, 24), (3, 4, -21), (0, -4, 6), (-2, 3, -5), (2, 0, 10))


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    buried: bool = False  # another card hides it once it has landed

    @property
    def rect(self) -> FRect:
        return around((self.x, self.y), self.width, self.width * CARD_RATIO)

    def contains(self, point: Vector2, above: float = 0) -> bool:
        local = (point - (self.x, self.y)).rotate(self.angle)
        half = self.width * CARD_RATIO / 2
        return abs(local.x) <= self.width / 2 and -half - above <= local.y <= half


@dataclass(frozen=True)
class Place:
    """A seat's part of the table."""

    plate: FRect
    fan: FRect
    card_width: float

    @property
    def face(self) -> Vector2:
        return Vector2(self.plate.x + self.plate.h / 2, self.plate.centery)


def sorted_hand(cards: Sequence[Key], trump: Suit, by: str) -> list[Key]:
    """Trumps go last. By suit, the colours alternate as far as they can."""
    plain = [suit for suit in Suit if suit != trump]
    lone = next(suit for suit in plain if suit.is_red == trump.is_red)
    first, last = (suit for suit in plain if suit != lone)
    order = [first, lone, last, trump]

    def place(key: Key) -> tuple[int, ...]:
        if not isinstance(key, Card):
            return (-1,)
        suit = order.index(key.suit)
        return (suit, key.rank) if by == "suit" else (key.suit == trump, key.rank, suit)

    return sorted(cards, key=place)


class Layout:
    def __init__(
        self, tableau: Tableau, window: FRect, sort: str, slots: Sequence[Action] = (), large_index: bool = False
    ) -> None:
        self._tableau, self._sort, self._index_share = tableau, sort, LARGE_INDEX if large_index else INDEX
        self.bar = FRect(12, window.h - 224, window.w - 24, 48)
        self.status = FRect(self.bar.x + 178, self.bar.y, self.bar.w - 356, self.bar.h)
        self.action = FRect(self.bar.right - 168, self.bar.y, 168, self.bar.h)
        middle = FRect(0, 132, window.w, self.bar.y - 138)
        self.field = middle.inflate(-2 * SIDE, 0)
        self.talon = Vector2(62, middle.centery - 50)
        self.discard = Vector2(window.w - SIDE / 2 - 4, middle.centery - 50)
        self.talon_label = around((SIDE / 2 + 4, middle.centery + 42), 140, 38)
        self.pot = around((self.discard.x, middle.centery + 42), 140, 38)
        self.left_extra, self.right_extra = self.talon_label.move(0, 50), self.pot.move(0, 50)
        self.places = self._seat(window)
        self.hand = sorted_hand(tableau.hands[tableau.seat], tableau.trump, sort)
        self.slots: dict[Action, Spot] = {}
        self.spots: dict[Key, Spot] = {}  # from the bottom up
        self._lay_piles()
        for seat in self.places:
            if seat != tableau.seat:
                self._fan_opponent(seat)
        self._lay_pairs(slots)
        self._fan_hand()
        if tableau.displayed:
            seat, card = tableau.displayed
            del self.spots[card]
            x = self.field.centerx if seat == tableau.seat else self.places[seat].fan.centerx
            self.spots[card] = Spot(
                x, self.field.bottom - 68 if seat == tableau.seat else self.field.y + 58, SHOWN_CARD
            )

    def target(self, move: Move) -> FRect:
        """Where a card is dropped to make this move."""
        if move.target:
            return self.spots[move.target].rect
        if move.action is Action.SWAP:
            return around(self.talon + Vector2(16, 0), 140, PILE_CARD * CARD_RATIO)
        return self.slots[move.action].rect if move.action in self.slots else self.field

    def _seat(self, window: FRect) -> dict[int, Place]:
        """The opponents sit clockwise, which is from left to right."""
        tableau, opponents = self._tableau, len(self._tableau.hands) - 1
        own_fan = FRect(64, window.h - 148, window.w - 128, 148)
        places = {tableau.seat: Place(FRect(self.bar.x, self.bar.y, 168, self.bar.h), own_fan, HAND_CARD)}
        width = min(560, (window.w - 12) / opponents)
        for index in range(opponents):
            cell = around((window.centerx + (index - (opponents - 1) / 2) * width, 66), width - 10, 120)
            if opponents <= 2:
                # The plate keeps beside the fan as it is dealt; a larger hand closes up.
                plate = FRect(cell.centerx - (312 if opponents == 1 else 216), cell.y + 24, 190, 66)
                place = Place(plate, FRect(plate.right + 2, cell.y + 2, 240, 112), 64)
            else:
                plate = around((cell.centerx, cell.y + 31), min(cell.w, 200), 62)
                place = Place(plate, FRect(cell.x, plate.bottom + 3, cell.w, 58), 37)
            places[(tableau.seat + 1 + index) % len(tableau.hands)] = place
        return places

    def _lay_piles(self) -> None:
        talon = self._tableau.talon
        for index, key in enumerate(talon):
            if index == 0 and isinstance(key, Card):
                self.spots[key] = Spot(self.talon.x + 34, self.talon.y, PILE_CARD - 4, -90)
            else:
                height = index // 5
                buried = index % 5 != 4 and index != len(talon) - 1
                self.spots[key] = Spot(self.talon.x - height * 0.9, self.talon.y - height * 1.3, PILE_CARD, 0, buried)
        for index, key in enumerate(self._tableau.discard):
            x, y, angle = _DISCARD_SCATTER[min(index, len(_DISCARD_SCATTER) - 1)]
            self.spots[key] = Spot(
                self.discard.x + x, self.discard.y + y, PILE_CARD - 8, angle, index >= len(_DISCARD_SCATTER)
            )

    def _fan_opponent(self, seat: int) -> None:
        place, hand = self.places[seat], sorted_hand(self._tableau.hands[seat], self._tableau.trump, self._sort)
        face_up = len(hand) > 1 and all(isinstance(key, Card) for key in hand)
        width = place.fan.w * (1.6 if face_up and len(self.places) == 2 else 1)  # open cards need room for an index
        step = min(place.card_width * 0.48, (width - place.card_width - 12) / max(1, len(hand) - 1))
        beside_plate = place.fan.x + (step * (len(hand) - 1) + place.card_width) / 2 + 8
        # Of two fans in one row, each keeps close to its owner's plate.
        middle = beside_plate if len(self.places) == 3 else max(place.fan.centerx, beside_plate)
        for index, key in enumerate(hand):
            offset = index - (len(hand) - 1) / 2
            bend = 0 if face_up else offset / max(3, len(hand) / 2)
            y = place.fan.centery + place.card_width * 0.07 * (0.5 - bend**2)
            self.spots[key] = Spot(middle + offset * step, y, place.card_width, 2 * round(5 * bend))

    def _lay_pairs(self, slots: Sequence[Action]) -> None:
        items: list[Card | Action] = [*self._tableau.attacks, *slots]
        for width in PAIR_SIZES:
            across, down = (width * room for room in PAIR_ROOM)
            rows = math.ceil(len(items) / (self.field.w // across))
            if rows * down <= self.field.h + 8:
                break
        per_row = math.ceil(len(items) / max(1, rows))
        for index, item in enumerate(items):
            row, column = divmod(index, per_row)
            in_row = min(per_row, len(items) - row * per_row)
            x = self.field.centerx + (column - (in_row - 1) / 2) * across
            y = self.field.centery + (row - (rows - 1) / 2) * down
            shift = Vector2(COVER_OFFSET) * width / 2
            if isinstance(item, Action):
                self.slots[item] = Spot(x, y - shift.y, width)
                continue
            self.spots[item] = Spot(x - shift.x, y - shift.y, width, 2)
            if cover := self._tableau.covers.get(item):
                self.spots[cover] = Spot(x + shift.x, y + shift.y, width, -5)

    def _fan_hand(self) -> None:
        fan, hand = self.places[self._tableau.seat].fan, self.hand
        trumps = [isinstance(key, Card) and key.suit == self._tableau.trump for key in hand]
        gap = TRUMP_GAP * (2 if len(hand) <= 16 else 1) if any(trumps) and not all(trumps) else 0
        # A crowded hand gets smaller cards rather than hidden indices.
        width = min(HAND_CARD, 8 * int((fan.w - gap) / (1 + self._index_share * max(0, len(hand) - 1)) / 8))
        step = min(width * 0.68, (fan.w - width - gap) / max(1, len(hand) - 1))
        span = step * (len(hand) - 1) + gap
        for index, key in enumerate(hand):
            offset = index * step + gap * trumps[index] - span / 2
            bend = offset / max(260, span / 2)
            lean = 7 if len(hand) <= 16 else 3
            top = fan.y + 2 + 2 * lean * bend**2 - TRUMP_RISE * trumps[index]
            self.spots[key] = Spot(fan.centerx + offset, top + width * CARD_RATIO / 2, width, round(-lean * bend))
