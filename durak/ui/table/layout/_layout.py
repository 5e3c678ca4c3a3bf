"""The plan of the table: the seats, the piles, the bout, the hand and the controls beside it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.engine import Action, Card, Move
from durak.ui.gfx.art import CARD_RATIO
from durak.ui.gfx.canvas import around
from durak.ui.gfx.stage import spare_height
from durak.ui.table.config import LayoutOptions, ToolPlace
from durak.ui.table.layout._fans import held_fan, open_row, open_rows, own_fan, sorted_hand
from durak.ui.table.layout._seating import SeatArea, opponents_areas, rise_for_large_cards, stage_drop
from durak.ui.table.layout._spot import Spot
from durak.ui.table.layout._things import far_things, near_things
from durak.ui.table.tableau import Piece, Tableau

PILE_CARD = 64
SHOWN_CARD = 84
_REVEALED_CARD = 104
OPEN_CARD = 64
INDEX, LARGE_INDEX = 0.23, 0.29  # the share of a card's width that its index needs
WIDEST = 1140  # of the part of the window that is played in
SIDE = 156  # the least width of the columns that hold the piles and the controls
PAIR_SIZES = range(116, 20, -2)
COVER_OFFSET = (0.27, 0.15)  # in card widths; it leaves the index of the card below in sight
PAIR_ROOM = (1.38, CARD_RATIO + 0.19)
DOCK_ROOM = 170  # what a docked table leaves free at its bottom
LEAST_STRIP = 15  # of a card in an open row: any less hides its index
SHEET = (172, 66)
STATUS_LINE = 0.58  # the share of the status's height that its first row has
_ABOVE_STATUS = 16  # times the growth of the text, whose two lines then fill the status to its edge
HEADROOM = 20  # between the hand and the line of words, for a raised card
_FULLNESS = (112, 35)  # the panel that says that a bout is nearly full
_CORNER_SIGNBOARDS = {3: 220, 4: 150}  # their widths, by the number of seats: any more would reach a face
_OUTER_PLATE_HEIGHT = 49  # any more would reach the deck
_ABOVE_DECK = 194  # from the dock up to the top of the deck
_DOCKED_PLACES, _DOCKED_PAIR = 4, 72
_DOCKED_CURVE = 12  # how much lower than the middle one a nameplate above the bout may stand, with large text
_ARROW_LANE = 48  # beside the bout of a docked table, which is too low for the arrow to go round its corners
_LEFT_TOOLS = (ToolPlace.LEFT_1, ToolPlace.LEFT_2, ToolPlace.LEFT_3, ToolPlace.LEFT_4)
_RIGHT_TOOLS = (ToolPlace.RIGHT_1, ToolPlace.RIGHT_2, ToolPlace.RIGHT_3, ToolPlace.RIGHT_4)
ICON_TOOLS = (*_LEFT_TOOLS, *_RIGHT_TOOLS, ToolPlace.MENU)
_DISCARD_SCATTER = ((-3, 2, 12), (4, -3, -9), (-4, -2, 20), (2, 3, -17), (0, -3, 5), (-2, 2, -4), (2, 0, 8))

Arrow = tuple[Vector2, ...]  # a Bézier curve's start, two control points and tip


class Preferences(NamedTuple):
    """The settings that move things."""

    sort: str = "suit"
    trumps_apart: bool = True
    large_index: bool = False
    plain: bool = False
    text_scale: float = 1
    guides: bool = False  # the arrow and the standing outlines are shown


_USUAL_OPTIONS, _USUAL_PREFERENCES = LayoutOptions(), Preferences()


class Layout:
    """`slots` are the actions that get a drop slot beside the attack cards."""

    def __init__(
        self,
        tableau: Tableau,
        window: FRect,
        preferences: Preferences = _USUAL_PREFERENCES,
        slots: Sequence[Action] = (),
        options: LayoutOptions = _USUAL_OPTIONS,
    ) -> None:
        self._tableau, self._window, self._options, self.preferences = tableau, window, options, preferences
        self.drop = stage_drop(len(tableau.hands) - 1, options.docked, options.ending)
        self.drop -= rise_for_large_cards(window, self._card_scale)
        self._place_controls()
        self._place_seats()
        self._place_piles()
        self.hand = self._sorted(tableau.seat)
        self.slots: dict[Action, Spot] = {}
        self.spots: dict[Piece, Spot] = {}  # from the bottom up
        self.sheets: dict[int, FRect] = {}  # by seat, of the open hands that are written out
        self.owners: dict[Piece, int] = {}  # the first card of each hand, where several hands lie side by side
        self._lay_piles()
        self._lay_bout(slots)
        if options.showdown:
            self._lay_showdown()
        else:
            for seat in self.seats:
                self._lay_hand(seat)
        if tableau.displayed:
            seat, card = tableau.displayed
            del self.spots[card]
            x = max(self.field.left + 50, min(self.field.right - 50, self.seats[seat].grip.x))
            self.spots[card] = self._revealed if tableau.revealing else Spot(x, self.field.centery, SHOWN_CARD)

    @property
    def _revealed(self) -> Spot:
        width = max(SHOWN_CARD, min(_REVEALED_CARD, self.field.h // CARD_RATIO))
        return Spot(self.field.centerx - 170, self.field.centery, width)

    @property
    def proclamation(self) -> FRect:
        """Beside the hidden trump, while that is shown."""
        return FRect(self._revealed.rect.right + 18, self.field.centery - 38, 340, 76)

    @property
    def notice(self) -> FRect:
        """Clear of faces and hands: on the wall beside a lone opponent, or else over the status line's tip."""
        options, window = self._options, self._window
        if options.ending:
            return self.summary
        if len(self._opponents) == 1 and not options.back_button:
            left = window.centerx + 0.75 * self.seats[self._opponents[0]].face_width + 10
            return FRect(left, 10, min(520, window.w - left - 50), 68 * self.preferences.text_scale)
        if options.docked:
            return self.status.inflate(0, 10).move(0, -5)
        top = self.status.y + STATUS_LINE * self.status.h + 2
        return FRect(self.status.x, top, self.status.w, self._hand_area.y - top - 8)

    @cached_property
    def things(self) -> list[FRect | None]:
        """The places of the things on the table, in the order of `art.THINGS`. None where there is no room."""
        options, areas = self._options, [self.seats[seat] for seat in self._opponents]
        taken = [area.figure.inflate(0.2 * area.figure.w, 0) for area in areas if area.figure]
        taken += [area.plate for area in areas] + [area.row for area in areas if options.docked]
        taken += [
            self.field.inflate(0, -24),
            around(self.talon + Vector2(24, 0), 124, 100),
            around(self.discard, 90, 96),
        ]
        near = (
            [None, None] if options.docked or self._tableau.result else near_things(self._frame, self._own_plate_width)
        )
        return [*near, *far_things(self._window, self.drop, taken)]

    def target(self, move: Move) -> FRect:
        """Returns where a card is dropped to make this move."""
        if move.target:
            return self.spots[move.target].rect
        if move.action is Action.SWAP:
            return around(self.talon + Vector2(24, 0), 124, PILE_CARD * CARD_RATIO)
        return self.slots[move.action].rect if move.action in self.slots else self.field

    def button(self, action: Action) -> FRect:
        """Returns the place of a move's button. No two share one, so that a click too many never presses another."""
        return {
            Action.DONE: self.action,
            Action.TAKE: self.action.move(0, 48),
            Action.REPORT: self.action.move(0, -46).inflate(0, -6),
            Action.SWAP: self.below_talon,
        }[action]

    def tool(self, place: ToolPlace) -> FRect:
        frame = self._frame
        if place in _LEFT_TOOLS:
            return FRect(frame.x + 36 * _LEFT_TOOLS.index(place), frame.bottom - 42, 34, 34)
        if place in _RIGHT_TOOLS:
            return FRect(frame.right - 34 - 36 * _RIGHT_TOOLS.index(place), frame.bottom - 42, 34, 34)
        corner = FRect(self._window.w - 220, 10, 210, 38)
        return {
            ToolPlace.ACTION: self.action,
            ToolPlace.BESIDE_HAND: self.beside_hand,
            ToolPlace.MENU: FRect(self._window.w - 42, 8, 34, 34),
            ToolPlace.CORNER_1: corner,
            ToolPlace.CORNER_2: corner.move(0, 44),
        }[place]

    def arrow(self, attacker: int, defender: int) -> Arrow:
        """Returns the arrow's curve: from head to head between opponents, and round the bout to or from the viewer."""
        viewer, middle = self._tableau.seat, self._window.centerx
        if viewer not in (attacker, defender):
            first, second = self.seats[attacker], self.seats[defender]
            way = second.face - first.face
            aside = Vector2(math.copysign(0.72 * first.face_width, way.x), 0.2 * first.face_width)
            start, tip = first.face + aside, second.face + aside.reflect((1, 0))
            if any(min(start.x, tip.x) < self.seats[seat].face.x < max(start.x, tip.x) for seat in self._opponents):
                start.y, tip.y = first.plate.top - 12, second.plate.top - 12  # below the faces in between
            rise = Vector2(0, min(26, abs(way.x) / 10))
            return start, start.lerp(tip, 0.3) - rise, start.lerp(tip, 0.7) - rise, tip
        plate, row = self.seats[attacker + defender - viewer].plate, self.seats[viewer].row
        side, reach = -1 if plate.centerx < middle - 1 else 1, self.field.w / 2

        def at(distance: float, y: float) -> Vector2:
            return Vector2(middle + side * distance, y)

        outer = abs(plate.centerx - middle) + plate.w / 2
        edge = max((side * (self.spots[piece].x - middle) for piece in self.hand), default=0) + 68
        bulge = (8 * reach - min(outer, reach) - min(edge, reach)) / 6  # puts the curve's middle at the field's edge
        if self._options.docked:
            bulge += 10
        if outer < reach - 30:
            far = (at(outer + 8, plate.centery), at(bulge, plate.centery - 24))
        else:
            far = (at(reach, plate.bottom + 4), at(reach + 6, self.field.centery))
        if self._options.docked:
            near = (
                at(bulge, self.beside_docked_hand.y + 26),
                at(min(edge, reach - 140), self.beside_docked_hand.y - 18),
            )
        elif edge < reach - 30:
            near = (at(bulge, row.y + 24), at(edge, row.y + 44))
        else:
            near = (at(reach + 10, row.y - 50), at(reach - 36, row.y - 10))
        return (near[1], near[0], far[1], far[0]) if attacker == viewer else (*far, *near)

    @property
    def _card_scale(self) -> float:
        """How much larger the cards are. A docked table is drawn small, so there they grow with the text."""
        return self.preferences.text_scale**0.76 if self._options.docked else 1

    def _place_controls(self) -> None:
        window, docked = self._window, self._options.docked
        frame = self._frame = around(window.center, min(window.w, WIDEST) - 16, window.h)
        self._margin = 0.36 * (frame.w - 944)  # what a wide window adds to each side column
        self.dock = FRect(0, window.h - DOCK_ROOM, window.w, DOCK_ROOM)  # free only if docked
        growth = self.preferences.text_scale - 1
        self.beside_docked_hand = FRect(0, 0, 260 + 140 * growth, 72)  # likewise
        self.beside_docked_hand.bottomright = (frame.right, self.dock.y - 12)
        self._own_plate_width = 180 if docked else 142 + min(self._margin, 20 + 100 * growth)
        self.action = FRect(frame.right - 142, window.h - 142, 142, 42)
        self.beside_hand = FRect(frame.x, window.h - 90, 142, 38)
        self.signboard = FRect(10 + (66 + 58 * self.preferences.text_scale) * self._options.back_button, 10, 210, 52)
        if self._options.back_button and (room := _CORNER_SIGNBOARDS.get(len(self._tableau.hands))):
            self.signboard = FRect(window.w - room - 8, 10, room, 52)
        self.last_bout = FRect(window.w - 284, 6, 236, 72)
        hand_height = 143 + min(50, 0.15 * spare_height(window))
        side = self._own_plate_width + 2
        self._hand_area = FRect(frame.x + side, window.h - hand_height, frame.w - 2 * side, hand_height)
        if docked:
            height, width = 94 * self._card_scale, self.beside_docked_hand.x - frame.x - 200
            self._hand_area = FRect(frame.x + 190, self.dock.y - 4 - height, width, height)
        height = 42 + 24 * growth
        self.status = FRect(frame.x, self._hand_area.y - height - HEADROOM, frame.w, height)
        self.status.inflate_ip(-2 * SIDE - 20 - 2 * self._margin, 0)

    def _place_seats(self) -> None:
        tableau, options, frame, count = self._tableau, self._options, self._frame, len(self._tableau.hands)
        plain, text_scale = self.preferences.plain, self.preferences.text_scale
        areas = opponents_areas(
            count - 1, self._window, self.drop, docked=options.docked, plain=plain, text_scale=text_scale
        )
        side = SIDE - 8 + self._margin
        left, right = frame.x + side, frame.right - side
        width = side - 2 + _ARROW_LANE * options.docked
        for index, area in enumerate(areas):  # the outermost sit low, so their plates keep to the side columns
            if not plain and not left < area.plate.centerx < right:
                column = FRect(frame.x if area.plate.centerx < left else frame.right - width, 0, width, frame.h)
                plate = around(area.plate.center, min(column.w, area.plate.w), area.plate.h).clamp(column)
                plate.h = min(plate.h, _OUTER_PLATE_HEIGHT)
                rise = max(0, plate.bottom - (self.dock.y - _ABOVE_DECK)) if options.docked else 0
                areas[index] = replace(area, plate=plate.move(0, -rise), row=area.row.move(0, -rise))
            elif self._card_scale > 1:  # large cards need the height that the curve of the seats would take
                rise = max(0, area.bottom - min(each.bottom for each in areas) - _DOCKED_CURVE)
                areas[index] = replace(area, plate=area.plate.move(0, -rise), row=area.row.move(0, -rise))
        self.seats = {(tableau.seat + 1 + index) % count: area for index, area in enumerate(areas)}
        self._opponents = tuple(self.seats)
        self.seats[tableau.seat] = self._own_area()
        top = max(area.bottom for area in areas if plain or left < area.plate.centerx < right) + 3
        self.instruction = FRect(10, self.signboard.bottom + 6, self._window.centerx - 122, 0)
        self.instruction.h = max(top, 262) - 12 - self.instruction.y
        if options.instruction_panel:
            top = max(top, self.instruction.bottom + 12)
            area, start = self.seats[self._opponents[0]], self.instruction.right + 6
            self.seats[self._opponents[0]] = replace(area, row=area.row.move(max(0, start - area.row.x), 0))
        bottom = self._hand_area.y - 4 if options.docked else self.status.y - _ABOVE_STATUS * (text_scale - 1)
        self.field = FRect(left, top, right - left, bottom - top)  # where the cards of a bout lie
        self.headline = FRect(left + 10, top, self.field.w - 20, 40)  # free only at the end, like the next two
        self.summary = around((frame.centerx, frame.bottom - 83), frame.w - 2 * self._own_plate_width - 28, 58)
        room = self.summary.y - self.headline.bottom - 6
        self.showdown = around((frame.centerx, self.headline.bottom + room / 2), self.headline.w - 20, min(room, 150))

    def _own_area(self) -> SeatArea:
        frame, row, ending = self._frame, self._hand_area, self._options.ending
        bottom = self.dock.y - 14 if self._options.docked else frame.bottom - 98 + 34 * ending
        growth = self.preferences.text_scale - 1
        plate = FRect(
            frame.x, bottom - 44 + 10 * growth * self._options.docked, self._own_plate_width, 44 + 10 * growth
        )
        # With large text the portrait joins the name, and leaves the whole lower line to the role.
        size, corner = (24, (22, 13)) if growth else (40, (22, 22))
        face = (Vector2(plate.topleft) + corner).lerp((plate.centerx, plate.y - 46), ending)
        return SeatArea(plate, face, size + (92 - size) * ending, row, Vector2(row.center), OPEN_CARD)

    def _place_piles(self) -> None:
        frame, areas = self._frame, [self.seats[seat] for seat in self._opponents]
        low = self.seats[self._tableau.seat].plate.y - 83 if self._options.docked else frame.bottom - 229
        y = min(low, max(self.field.centery + 16, max(area.bottom for area in areas) + 56))
        self.talon = Vector2(frame.x + 40 + self._margin / 2, y - 2)
        self.below_talon = FRect(frame.x + self._margin / 2, y + 48, 142, 36)
        if self._tableau.rules.trumps == "none":  # no card sticks out beside it
            self.talon.x = self.below_talon.centerx
        lowest = self.button(Action.REPORT).top - _FULLNESS[1] - 42
        self.discard = Vector2(frame.right - 98 - self._margin / 2, min(y - 2, lowest))
        self.fullness = FRect((0, 0), _FULLNESS).move_to(midtop=self.discard + Vector2(0, 40))
        self.pot = self.discard + Vector2(72, 60 * self._options.ending)
        self.discard.x += (
            self._window.w + PILE_CARD - self.discard.x
        ) * self._options.ending  # to make room for medals

    def _sorted(self, seat: int) -> list[Piece]:
        tableau = self._tableau
        hand = sorted_hand(tableau.hands[seat], tableau.trump, tableau.trumps, *self.preferences[:2])
        places: dict[Piece, int] = {card: index for index, card in enumerate(tableau.hand_order)}
        return sorted(hand, key=lambda piece: places.get(piece, -1)) if seat == tableau.seat else hand

    def _lay_piles(self) -> None:
        talon = self._tableau.talon
        for index, piece in enumerate(talon):
            if isinstance(piece, Card):
                self.spots[piece] = Spot(self.talon.x + 48, self.talon.y + 12 * index, PILE_CARD - 4, -90)
            elif piece is self._tableau.hidden_trump and len(talon) > 1:  # it sticks out from under the face-up card
                self.spots[piece] = Spot(self.talon.x + 52, self.talon.y - 9, PILE_CARD - 4, -76)
            elif piece is self._tableau.hidden_trump:
                self.spots[piece] = Spot(self.talon.x + 70, self.talon.y, PILE_CARD - 4, -6)
            else:
                height = index // 5
                buried = index % 5 != 4 and index != len(talon) - 1
                self.spots[piece] = Spot(self.talon.x - height * 0.7, self.talon.y - height * 1.1, PILE_CARD, 0, buried)
        for index, piece in enumerate(self._tableau.discard):
            x, y, angle = _DISCARD_SCATTER[min(index, len(_DISCARD_SCATTER) - 1)]
            self.spots[piece] = Spot(
                self.discard.x + x, self.discard.y + y, PILE_CARD - 12, angle, index >= len(_DISCARD_SCATTER)
            )

    def _lay_bout(self, slots: Sequence[Action]) -> None:
        """Lays the bout's cards in places that are fixed beforehand, so that no card moves when another comes."""
        tableau, docked = self._tableau, self._options.docked
        field = self.field.inflate(-2 * _ARROW_LANE * (docked and self.preferences.guides), 0)
        count = max(1, tableau.places, len(tableau.placed))
        if docked:  # a small table cannot spare the room for places that mostly stay empty
            count = min(
                count, max(_DOCKED_PLACES, len(tableau.placed) + tableau.rules.transfer + tableau.rules.show_trump)
            )
        for width in (size for size in PAIR_SIZES if not docked or size <= _DOCKED_PAIR * self._card_scale):
            across, down = (width * room for room in PAIR_ROOM)
            rows = math.ceil(count / (field.w // across))
            if rows * down <= field.h + 4 * (rows > 1):
                break
        per_row, shift = math.ceil(count / rows), Vector2(COVER_OFFSET) * width / 2
        across = min(field.w / per_row, 1.6 * width)
        middle = field.centery + (0 if self._options.docked else 3)  # a little away from the nameplates
        places = [
            Spot(
                field.centerx + (column - (per_row - 1) / 2) * across,
                middle + (row - (rows - 1) / 2) * down,
                width,
            )
            for row, column in (divmod(index, per_row) for index in range(count))
        ]
        places.sort(key=lambda place: (place.y, round(abs(place.x - field.centerx)), place.x))  # from the middle out
        for index, (attack, place) in enumerate(zip(tableau.placed, places, strict=False)):
            if attack not in tableau.attacks:
                continue
            if tableau.swept_to is not None:
                x = (field.centerx + self.seats[tableau.swept_to].grip.x) / 2
                place = Spot(x + 5 * index, field.centery, width)
            self.spots[attack] = Spot(place.x - shift.x, place.y - shift.y, width, 2)
            if cover := tableau.covers.get(attack):
                self.spots[cover] = Spot(place.x + shift.x, place.y + shift.y, width, -4)
        used = len(tableau.attacks)
        self.slots = dict(zip(slots, places[used:], strict=False))
        self.room = min(tableau.capacity, tableau.most_places) - used  # how many more cards can come
        self.free_places = places[used : tableau.capacity]  # for those cards, as far as places are laid out

    def _lay_showdown(self) -> None:
        hands = {seat: hand for seat in self.seats if (hand := self._sorted(seat))}
        area = self.showdown.move(self._window.w * self._options.cleared, 0)
        rows = open_rows([len(hand) for hand in hands.values()], area)
        for (seat, hand), row in zip(hands.items(), rows, strict=True):
            self.spots.update(zip(hand, row, strict=True))
            if len(hands) > 1:
                self.owners[hand[0]] = seat

    def _lay_hand(self, seat: int) -> None:
        tableau, area, hand = self._tableau, self.seats[seat], self._sorted(seat)
        if seat == tableau.seat and not self._options.docked:
            sort, apart, large_index = self.preferences[:3]
            trumps = [piece in tableau.trumps for piece in hand]
            apart = (apart or sort == "suit") and not tableau.hand_order
            spots = own_fan(trumps, area.row, LARGE_INDEX if large_index else INDEX, apart)
        elif seat == tableau.seat or (seat in tableau.open_seats and hand):
            fitting = area.row.w / (1 + INDEX * max(0, len(hand) - 1)) - 1  # with every index in sight
            widest = min((OPEN_CARD + 16) * self._card_scale, area.row.h / CARD_RATIO, max(OPEN_CARD, fitting))
            spots = open_row(len(hand), area.row, max(44, 4 * (widest // 4)))
            if spots and seat != tableau.seat and area.row.centerx > area.face.x + 1:  # they keep close to their owner
                shift = max(area.row.x - spots[0].rect.x, area.face.x - area.row.centerx)
                spots = [spot._replace(x=spot.x + shift) for spot in spots]
            if len(hand) > 1 and spots[1].x - spots[0].x < max(LEAST_STRIP, INDEX * spots[0].width):
                sheet = self.sheets[seat] = around(area.row.center, *SHEET).move_to(bottom=area.row.bottom)
                spots = [Spot(*sheet.center, 37, buried=True)] * len(hand)
        else:
            spots = held_fan(len(hand), area.grip, area.held_card)
        self.spots.update(zip(hand, spots, strict=True))
