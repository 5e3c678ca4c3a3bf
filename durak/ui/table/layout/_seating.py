"""Where the opponents sit: as figures behind the table's rim, or as portraits on a plain felt."""

from dataclasses import dataclass, replace

from pygame import FRect, Rect, Vector2

from durak.ui.gfx import art, stage
from durak.ui.gfx.canvas import around

PLATE = Vector2(146, 38)
PORTRAIT = 60
# By the number of opponents: a figure's height, how far apart they sit, and how far the table gives way to them.
_HEIGHTS = {1: 262, 2: 240, 3: 226, 4: 218, 5: 212}
_SPACINGS = {1: 460, 2: 340, 3: 260, 4: 212, 5: 186}
_DROPS = {1: 14, 2: 0, 3: -8, 4: -14, 5: -12}
_DOCKED_HEIGHT, _DOCKED_RISE = 166, 48
_DOCKED_PLATE_DROP = 18  # room for open cards between a small figure's chin and its nameplate
_DOCKED_ROW = 76  # the least height of a row of open cards, which grows with large text
_TALLEST = 470
_HEIGHT_STEP = 6  # so that most frames of a resize find the figures ready
_ENDING_DROP = 62  # room for a cap


@dataclass(frozen=True)
class SeatArea:
    """Where a seat's player, nameplate and cards are."""

    plate: FRect
    face: Vector2
    face_width: float
    row: FRect  # for cards that lie open
    grip: Vector2  # a held fan opens from here
    held_card: float
    figure: FRect | None = None  # without one, the player is a round portrait

    @property
    def bottom(self) -> float:
        return max(self.plate.bottom, self.row.bottom)


def stage_drop(opponents: int, docked: bool, ending: float) -> float:
    """Returns how far below its usual place the table stands."""
    return -_DOCKED_RISE if docked else _DROPS[opponents] + _ENDING_DROP * ending


def rise_for_large_cards(window: FRect, card_scale: float) -> float:
    """Returns how far a docked table moves up, so that its spare height goes to the cards and not to the people."""
    return round(0.36 * stage.spare_height(window) + 48 * (card_scale - 1)) if card_scale > 1 else 0


def opponents_areas(
    opponents: int, window: FRect, drop: float, *, docked: bool, plain: bool, text_scale: float
) -> list[SeatArea]:
    """Returns the opponents' areas clockwise, which is from left to right."""
    spacing = _SPACINGS[opponents] * min(1.25, window.w / 960)
    plate = Vector2(min(spacing - 8, PLATE.x * text_scale), PLATE.y * text_scale)
    places = [window.centerx + (index - (opponents - 1) / 2) * spacing for index in range(opponents)]
    if plain:
        top = 8 + 0.15 * stage.spare_height(window) + (0 if docked else drop - _DROPS[opponents])
        return [_portrait_area(x, top, spacing, plate) for x in places]
    growth = 0.36 * stage.spare_height(window) // _HEIGHT_STEP * _HEIGHT_STEP
    height = _DOCKED_HEIGHT + growth * (text_scale == 1) if docked else _HEIGHTS[opponents] + growth
    table = Rect(stage.table_rect(window, drop))
    areas = [figure_area(table, x, round(min(height, 1.5 * spacing, _TALLEST)), spacing, plate) for x in places]
    if docked and opponents == 1:  # the figure is too small to hold open cards below its face
        left = window.centerx + 0.36 * height
        left = max(left, areas[0].plate.right + 6) if text_scale > 1 else left  # large cards reach down beside it
        row = FRect(0, 0, min(400 * text_scale, window.w - left - 12), 96 * text_scale)
        return [replace(areas[0], row=row.move_to(topleft=(left, max(8, areas[0].plate.top - 4 - row.h))))]
    if docked:
        more = max(0, (_DOCKED_ROW + 5 * (text_scale > 1)) * text_scale**0.5 - areas[0].row.h)
        down = 0, _DOCKED_PLATE_DROP + more / 2
        return [
            replace(area, plate=area.plate.move(down), row=area.row.inflate(0, more).move(0, _DOCKED_PLATE_DROP))
            for area in areas
        ]
    return areas


def figure_area(table: Rect, x: float, height: int, spacing: float, plate_size: Vector2) -> SeatArea:
    corner, anchors = Vector2(art.figure_place(table, x, height)), art.figure_anchors(art.PLAYER_AVATAR, height)
    figure = FRect(corner, anchors.size)
    plate = around((x, figure.y + 0.89 * height + PLATE.y / 2 + (plate_size.y - PLATE.y) * 0.1), *plate_size)
    chin = corner.y + anchors.mouth.y + 0.04 * height
    row = FRect(x - spacing / 2 + 5, chin, spacing - 10, plate.top - 2 - chin)
    face = corner + anchors.mouth - (0, 0.09 * height)
    return SeatArea(plate, face, anchors.head_width, row, corner + anchors.chest, anchors.card_width, figure)


def _portrait_area(x: float, top: float, spacing: float, plate_size: Vector2) -> SeatArea:
    plate = FRect((x - plate_size.x / 2, top + PORTRAIT - 4), plate_size)
    row = FRect(x - spacing / 2 + 5, plate.bottom + 3, spacing - 10, 76)
    return SeatArea(plate, Vector2(x, top + PORTRAIT / 2), PORTRAIT, row, Vector2(x, row.bottom - 8), 42)
