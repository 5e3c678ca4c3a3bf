"""Where the editor's parts lie: the opponents' hands, the middle of the table, the player's hand, and the tray."""

from pygame import FRect, Vector2
from pygame.math import clamp

from durak.ui.gfx import art, stage
from durak.ui.gfx.canvas import around

CARD_WIDTH = 44
CARD_HEIGHT = CARD_WIDTH * art.CARD_RATIO
CAPTION = 21
CONTROL = 40
GAP = 6
DROP = -86.0  # the table stands higher than in a game, to leave room for the tray
FIGURE_HEIGHT = 136
_ZONE_HEIGHT = CAPTION + CARD_HEIGHT + 5
_WIDEST, _WIDEST_SEAT, _SIDE_BUTTONS, _CORNER = 1100, 300, 250, 196


class Layout:
    def __init__(self, window: FRect, players: int) -> None:
        frame = around(window.center, min(window.w - 16, _WIDEST), window.h)
        self.tray = FRect(frame.x, window.bottom - 4 * CONTROL - 20, frame.w, 4 * CONTROL + 16)
        self.status = FRect(frame.x, self.tray.top - 36, frame.w, 32)
        top = stage.table_rect(window, DROP).top + 7
        step = _ZONE_HEIGHT + (self.status.top - top - 3 * _ZONE_HEIGHT) / 3
        far, middle, near = (FRect(frame.x, top + row * step, frame.w, _ZONE_HEIGHT) for row in range(3))

        width = min(_WIDEST_SEAT, (far.w + GAP) / (players - 1) - GAP)
        offsets = (seat - players / 2 for seat in range(1, players))
        others = (around((far.centerx + offset * (width + GAP), far.centery), width, far.h) for offset in offsets)
        self.hands = [near.inflate(-2 * (_SIDE_BUTTONS + 2 * GAP), 0), *others]
        # The outermost people move in a little, from behind the buttons in the upper corners.
        clear = (clamp(hand.centerx, _CORNER, window.w - _CORNER) for hand in self.hands[1:])
        self.people = [clamp(x, hand.left + 56, hand.right - 56) for x, hand in zip(clear, self.hands[1:], strict=True)]
        self.left_buttons = around((near.x + _SIDE_BUTTONS / 2, near.centery), _SIDE_BUTTONS, 2 * CONTROL + GAP)
        self.right_buttons = self.left_buttons.move_to(right=near.right)

        self.face_up = FRect(middle.topleft, (92, middle.h))
        self.talon = FRect(self.face_up.right + GAP, middle.y, 124, middle.h)
        self.discard = FRect(middle.right - 222, middle.y, 222, middle.h)
        left = self.talon.right + GAP
        self.table = FRect(left, middle.y, self.discard.x - GAP - left, middle.h)


def fan(zone: FRect, count: int, widest_step: float = CARD_WIDTH + 4) -> list[Vector2]:
    """Return the middles of so many cards in a row below a zone's caption, overlapping if they must."""
    step = min(widest_step, (zone.w - CARD_WIDTH - 14) / max(1, count - 1))
    y = zone.y + CAPTION + CARD_HEIGHT / 2 + 1
    return [Vector2(zone.centerx + (index - (count - 1) / 2) * step, y) for index in range(count)]
