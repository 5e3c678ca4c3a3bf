"""A keepsake as a control, wherever it lies."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.play.modes.night.keepsakes import KEEPSAKES
from durak.play.modes.night.run import Run
from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.modes.night import words
from durak.ui.toolkit.widgets import Widget

_COUNT = 17  # the diameter of the number of uses


def draw_keepsake(canvas: Canvas, keepsake: str, centre: Vector2 | tuple[float, float], size: float) -> None:
    canvas.picture(art.keepsake(keepsake, canvas.px(size)), centre)


def draw_count(canvas: Canvas, keepsake: str, run: Run | None, picture: FRect) -> None:
    """Draw on the picture of a keepsake that wears out how many uses it has left, or the money box's coins."""
    if run and keepsake in run.carried and KEEPSAKES[keepsake].uses:
        count = run.pocket(keepsake).coins if keepsake == "money_box" else run.uses_left(keepsake)
        badge = around((picture.right - _COUNT / 3, picture.bottom - _COUNT / 3), _COUNT, _COUNT)
        canvas.disc(badge.center, _COUNT, theme.GOLD if keepsake == "money_box" else theme.PAPER, theme.INK)
        canvas.text(str(count), badge, theme.TextStyle("bold", 12 / canvas.text_scale), theme.INK, "centre")


class KeepsakeControl(Widget):
    """Its tip says what it does. It shines if it has an `action`, and is grey if it is `idle`."""

    def __init__(self, keepsake: str, rect: FRect, run: Run | None = None, *, idle: bool = False) -> None:
        super().__init__(f"keepsake:{keepsake}", rect)
        self.keepsake, self.idle = keepsake, idle
        self.action: Callable[[], object] | None = None
        self.tip = words.keepsake_tip(keepsake, run)
        self._run = run

    def mark_useless_here(self) -> None:
        self.idle, self.tip = True, self.tip + " " + _("It does not work at this table.")

    def activate(self) -> None:
        if self.action:
            self.action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect.move(0, -3 if pointer else 0)
        if self.action:
            glow = canvas.pixels(rect.inflate(0.7 * rect.h, 0.7 * rect.h)).size
            canvas.picture(art.pool_of_light(glow, (*theme.BRIGHT_GOLD, 190)), self.rect.center)
        image = art.keepsake(self.keepsake, canvas.px(rect.h))
        canvas.picture(art.faded(image) if self.idle else image, rect.center)
        draw_count(canvas, self.keepsake, self._run, rect)
