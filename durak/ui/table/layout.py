"""Where everything belongs: a pure function of the tableau, the options and the window's size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.engine import Action, Card, Move, Suit
from durak.ui.gfx.art import CARD_RATIO
from durak.ui.gfx.canvas import around
from durak.ui.table.config import LayoutOptions, ToolPlace
from durak.ui.table.tableau import Piece, Tableau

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
INSTRUCTION_RISE = 52  # how much taller than the status line the instruction panel is
DOCK_HEIGHT = 164
DOCKED_HAND_CARD = 64
LEAST_STRIP = 17  # of a card in a fan: any less hides its index
SHEET = (172, 66)
_USUAL = LayoutOptions()
_LEFT_TOOLS = (ToolPlace.LEFT_1, ToolPlace.LEFT_2, ToolPlace.LEFT_3)
_RIGHT_TOOLS = (ToolPlace.RIGHT_1, ToolPlace.RIGHT_2, ToolPlace.RIGHT_3)
ICON_TOOLS = _LEFT_TOOLS + _RIGHT_TOOLS
_DISCARD_SCATTER = ((-4, 2, 14), (5, -3, -11), (-6, -2, 24), (3, 4, -21), (0, -4, 6), (-2, 3, -5), (2, 0, 10))


class Spot(NamedTuple):
    """Where a card lies: its centre, its width and its angle."""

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
class SeatArea:
    """Where a seat's nameplate and its fan of cards are."""

    plate: FRect
    fan: FRect
    card_width: float

    @property
    def face(self) -> Vector2:
        return Vector2(self.plate.x + self.plate.h / 2, self.plate.centery)


def sorted_hand(cards: Sequence[Piece], trump: Suit, by: str) -> list[Piece]:
    """Trumps go last. By suit, the colours alternate as far as they can."""
    plain = [suit for suit in Suit if suit != trump]
    lone = next(suit for suit in plain if suit.is_red == trump.is_red)
    first, last = (suit for suit in plain if suit != lone)
    order = [first, lone, last, trump]

    def place(piece: Piece) -> tuple[int, ...]:
        if not isinstance(piece, Card):
            return (-1,)
        suit = order.index(piece.suit)
        return (suit, piece.rank) if by == "suit" else (piece.suit == trump, piece.rank, suit)

    return sorted(cards, key=place)


class Layout:
    """`slots` are the actions that get a drop slot beside the attack cards."""

    def __init__(
        self,
        tableau: Tableau,
        window: FRect,
        sort: str,
        slots: Sequence[Action] = (),
        large_index: bool = False,
        options: LayoutOptions = _USUAL,
    ) -> None:
        self._tableau, self._sort, self._index_share = tableau, sort, LARGE_INDEX if large_index else INDEX
        self._window = window
        self.bar = FRect(12, window.h - 224 - 50 * options.docked, window.w - 24, 48)
        self.status = FRect(self.bar.x + 178, self.bar.y, self.bar.w - 356, self.bar.h)
        self.action = FRect(self.bar.right - 168, self.bar.y, 168, self.bar.h)
        self.signboard = FRect(12, 28, 146, 74)
        self.dock = FRect(8, window.h - DOCK_HEIGHT - 6, window.w - 16, DOCK_HEIGHT)  # free only if docked
        self.caption = FRect(window.w - 312, self.dock.y - 80, 300, 70)  # likewise
        middle = FRect(0, 132, window.w, self.bar.y - 138)
        self.field = middle.inflate(-2 * SIDE, 0)  # where the cards of a bout lie
        piles_y = middle.centery + 24 * options.docked  # clear of the sheets
        self.talon = Vector2(62, piles_y - 50)
        self.discard = Vector2(window.w - SIDE / 2 - 4, piles_y - 50)
        self.talon_label = around((SIDE / 2 + 4, piles_y + 42), 140, 38)
        self.pot = around((self.discard.x, piles_y + 42), 140, 38)
        self.below_talon, self.below_pot = self.talon_label.move(0, 50), self.pot.move(0, 50)
        if options.docked:
            self.field.y += 6
        if options.instruction_panel:
            self.field.h -= INSTRUCTION_RISE
            self.status.y -= INSTRUCTION_RISE
            self.status.h += INSTRUCTION_RISE
        self.seats = {tableau.seat: self._own_area(options.docked), **self._opponents_areas()}
        self.hand = sorted_hand(tableau.hands[tableau.seat], tableau.trump, sort)
        self.slots: dict[Action, Spot] = {}
        self.spots: dict[Piece, Spot] = {}  # from the bottom up
        self._lay_piles()
        for seat in self.seats:
            if seat != tableau.seat:
                self._fan_opponent(seat)
        self._lay_pairs(slots)
        self.sheets: dict[int, FRect] = {}  # by seat, of the open hands that are written out
        if options.docked:
            self._line_up_hand()
            for seat in self.seats:
                self._write_out_if_cramped(seat)
        else:
            self._fan_hand()
        if tableau.displayed:
            seat, card = tableau.displayed
            del self.spots[card]
            x = self.field.centerx if seat == tableau.seat else self.seats[seat].fan.centerx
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

    def tool(self, place: ToolPlace) -> FRect:
        window = self._window
        if place in ICON_TOOLS:
            row = ICON_TOOLS.index(place) % len(_LEFT_TOOLS)
            return FRect(12 if place in _LEFT_TOOLS else window.w - 52, window.h - 52 - 46 * row, 40, 40)
        corner = FRect(window.w - 200, 26, 188, 36)
        return {
            ToolPlace.ACTION: self.action,
            ToolPlace.BELOW_TALON: self.below_talon,
            ToolPlace.CORNER_1: corner,
            ToolPlace.CORNER_2: corner.move(0, 42),
        }[place]

    def _own_area(self, docked: bool) -> SeatArea:
        if docked:
            plate = FRect(12, self.caption.centery - 24, 168, 48)
            fan = FRect(plate.right + 8, self.dock.y - 100, self.caption.x - plate.right - 16, 96)
            return SeatArea(plate, fan, DOCKED_HAND_CARD)
        fan = FRect(64, self._window.h - 148, self._window.w - 128, 148)
        return SeatArea(FRect(self.bar.x, self.bar.y, 168, self.bar.h), fan, HAND_CARD)

    def _opponents_areas(self) -> dict[int, SeatArea]:
        """The opponents sit clockwise, which is from left to right."""
        tableau, window, opponents = self._tableau, self._window, len(self._tableau.hands) - 1
        areas = {}
        width = min(560, (window.w - 12) / opponents)
        for index in range(opponents):
            cell = around((window.centerx + (index - (opponents - 1) / 2) * width, 66), width - 10, 120)
            if opponents <= 2:
                # The plate keeps beside the fan as it is dealt; a larger hand closes up.
                plate = FRect(cell.centerx - (312 if opponents == 1 else 216), cell.y + 24, 190, 66)
                area = SeatArea(plate, FRect(plate.right + 2, cell.y + 2, 240, 112), 64)
            else:
                plate = around((cell.centerx, cell.y + 31), min(cell.w, 200), 62)
                area = SeatArea(plate, FRect(cell.x, plate.bottom + 3, cell.w, 58), 37)
            areas[(tableau.seat + 1 + index) % len(tableau.hands)] = area
        return areas

    def _lay_piles(self) -> None:
        talon = self._tableau.talon
        for index, piece in enumerate(talon):
            if index == 0 and isinstance(piece, Card):
                self.spots[piece] = Spot(self.talon.x + 34, self.talon.y, PILE_CARD - 4, -90)
            else:
                height = index // 5
                buried = index % 5 != 4 and index != len(talon) - 1
                self.spots[piece] = Spot(self.talon.x - height * 0.9, self.talon.y - height * 1.3, PILE_CARD, 0, buried)
        for index, piece in enumerate(self._tableau.discard):
            x, y, angle = _DISCARD_SCATTER[min(index, len(_DISCARD_SCATTER) - 1)]
            self.spots[piece] = Spot(
                self.discard.x + x, self.discard.y + y, PILE_CARD - 8, angle, index >= len(_DISCARD_SCATTER)
            )

    def _fan_opponent(self, seat: int) -> None:
        area, hand = self.seats[seat], sorted_hand(self._tableau.hands[seat], self._tableau.trump, self._sort)
        face_up = len(hand) > 1 and all(isinstance(piece, Card) for piece in hand)
        width = area.fan.w * (1.6 if face_up and len(self.seats) == 2 else 1)  # open cards need room for an index
        step = min(area.card_width * 0.48, (width - area.card_width - 12) / max(1, len(hand) - 1))
        beside_plate = area.fan.x + (step * (len(hand) - 1) + area.card_width) / 2 + 8
        # Of two fans in one row, each keeps close to its owner's plate.
        middle = beside_plate if len(self.seats) == 3 else max(area.fan.centerx, beside_plate)
        for index, piece in enumerate(hand):
            offset = index - (len(hand) - 1) / 2
            bend = 0 if face_up else offset / max(3, len(hand) / 2)
            y = area.fan.centery + area.card_width * 0.07 * (0.5 - bend**2)
            self.spots[piece] = Spot(middle + offset * step, y, area.card_width, 2 * round(5 * bend))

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
        fan, hand = self.seats[self._tableau.seat].fan, self.hand
        trumps = [isinstance(piece, Card) and piece.suit == self._tableau.trump for piece in hand]
        gap = TRUMP_GAP * (2 if len(hand) <= 16 else 1) if any(trumps) and not all(trumps) else 0
        # A crowded hand gets smaller cards rather than hidden indices.
        width = min(HAND_CARD, 8 * int((fan.w - gap) / (1 + self._index_share * max(0, len(hand) - 1)) / 8))
        step = min(width * 0.68, (fan.w - width - gap) / max(1, len(hand) - 1))
        span = step * (len(hand) - 1) + gap
        for index, piece in enumerate(hand):
            offset = index * step + gap * trumps[index] - span / 2
            bend = offset / max(260, span / 2)
            lean = 7 if len(hand) <= 16 else 3
            top = fan.y + 2 + 2 * lean * bend**2 - TRUMP_RISE * trumps[index]
            self.spots[piece] = Spot(fan.centerx + offset, top + width * CARD_RATIO / 2, width, round(-lean * bend))

    def _line_up_hand(self) -> None:
        fan, hand, width = self.seats[self._tableau.seat].fan, self.hand, DOCKED_HAND_CARD
        step = min(width * 0.75, (fan.w - width) / max(1, len(hand) - 1))
        for index, piece in enumerate(hand):
            self.spots[piece] = Spot(fan.centerx + (index - (len(hand) - 1) / 2) * step, fan.centery, width)

    def _write_out_if_cramped(self, seat: int) -> None:
        area, hand = self.seats[seat], sorted_hand(self._tableau.hands[seat], self._tableau.trump, self._sort)
        if not hand or not isinstance(hand[0], Card):
            return
        strip = self.spots[hand[1]].x - self.spots[hand[0]].x if len(hand) > 1 else LEAST_STRIP
        if area.card_width < DOCKED_HAND_CARD or strip < LEAST_STRIP:
            sheet = self.sheets[seat] = around(area.fan.center, *SHEET)
            sheet.top = max(sheet.top, area.fan.top)
            self.spots.update(dict.fromkeys(hand, Spot(*sheet.center, 37, buried=True)))
