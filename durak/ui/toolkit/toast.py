"""Short notices over any screen."""

from typing import NamedTuple

from pygame import FRect

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import SMALLEST_TYPE, Canvas, around

SECONDS = 5
LONGEST_FRAME = 0.5  # even an idle window looks up sooner


class Toast(NamedTuple):
    """A notice in a colour of its own. It goes by itself, or at a press once there has been time to read it."""

    text: str
    since: float

    def after_frame_of(self, elapsed: float) -> "Toast":
        """The same toast, kept longer by the time for which this frame froze the window."""
        return self._replace(since=self.since + max(0.0, elapsed - LONGEST_FRAME))

    def stays(self, now: float, *, pressed: bool = False) -> bool:
        return now - self.since < SECONDS / (2 if pressed else 1)

    def draw(self, canvas: Canvas, middle: float, place: FRect | None, keep_clear: FRect) -> None:
        """Draws it in `place`, or else as large as its text with its middle at the height `middle`.

        It moves down rather than cover `keep_clear`.
        """
        rect = self._grown(canvas, place) if place else self._around_text(canvas, middle)
        if rect.colliderect(keep_clear):
            rect.top = keep_clear.bottom + 6
        canvas.shadow(rect, 12)
        canvas.box(rect, theme.NOTICE, 12, theme.GOLD, 2)
        canvas.text(self.text, rect.inflate(-34, -6), theme.STRONG, theme.CREAM, "centre")

    def _grown(self, canvas: Canvas, place: FRect) -> FRect:
        """Grows `place` upwards until it holds the text in the smallest type."""
        smallest = theme.STRONG._replace(size=SMALLEST_TYPE * theme.STRONG.size / canvas.text_scale)
        height = max(place.h, canvas.text_height(self.text, place.w - 34, smallest) + 8)
        return FRect(place.x, place.bottom - height, place.w, height)

    def _around_text(self, canvas: Canvas, middle: float) -> FRect:
        width = min(600, canvas.text_width(self.text, theme.STRONG))
        height = canvas.text_height(self.text, width, theme.STRONG) + 24
        return around((canvas.rect.centerx, max(middle, 10 + height / 2)), width + 36, height)
