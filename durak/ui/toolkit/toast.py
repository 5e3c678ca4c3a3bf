"""Short notices over any screen."""

from typing import NamedTuple

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around

SECONDS = 5


class Toast(NamedTuple):
    """A notice in a colour of its own. It goes by itself, or at a press once there has been time to read it."""

    text: str
    since: float

    def stays(self, now: float, *, pressed: bool = False) -> bool:
        return now - self.since < SECONDS / (2 if pressed else 1)

    def draw(self, canvas: Canvas, middle: float, aside: bool) -> None:
        """`aside`: in the right corner, clear of a face in the middle."""
        width = min(canvas.rect.w / 2 - 124 if aside else 600, canvas.text_width(self.text, theme.STRONG))
        height = canvas.text_height(self.text, width, theme.STRONG) + 24
        rect = around((canvas.rect.centerx, max(middle, 10 + height / 2)), width + 36, height)
        if aside:
            rect.right = canvas.rect.right - 10
        canvas.shadow(rect, 12)
        canvas.box(rect, theme.NOTICE, 12, theme.GOLD, 2)
        canvas.text(self.text, rect.inflate(-34, 0), theme.STRONG, theme.CREAM, "centre")
