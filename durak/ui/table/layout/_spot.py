"""The place of one card."""

from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ui.gfx.art import CARD_RATIO
from durak.ui.gfx.canvas import around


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

    def point(self, across: float, down: float) -> Vector2:
        """Returns a point on the card, in card widths from its upper left corner."""
        return Vector2(self.x, self.y) + self.width * Vector2(across - 0.5, down - CARD_RATIO / 2).rotate(-self.angle)
