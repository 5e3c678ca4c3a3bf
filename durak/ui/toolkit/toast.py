"""Short notices over any screen."""

from typing import NamedTuple

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around

SECONDS = 5


class Toast(NamedTuple):
    """A notice at the window's lower edge. It goes by itself, or at a press once there has been time to read it."""

    text: str
    since: float

    def stays(self, now: float, *, pressed: bool = False) -> bool:
        return now - self.since < SECONDS / (2 if pressed else 1)

    def draw(self, canvas: Canvas) -> None:
        width = min(700, canvas.text_width(self.text, theme.LABEL))
        height = canvas.text_height(self.text, width, theme.LABEL) + 20
        rect = around((canvas.rect.centerx, canvas.rect.h - 8 - height / 2), width + 36, height)
        canvas.box(rect, theme.CREAM, 10)
        canvas.text(self.text, rect.inflate(-34, 0), theme.LABEL, theme.INK, "centre")
