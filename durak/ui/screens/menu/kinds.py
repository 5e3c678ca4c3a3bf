"""The pictured tiles for the kinds of game."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.engine import Card
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.widgets import Widget

# Each card with its distance from the middle, in card widths, and its angle; "?" is a back. Then an icon beside them.
_PICTURES: dict[str, tuple[tuple[tuple[str, float, int], ...], str]] = {
    "podkidnoy": ((("7H", -0.3, 6), ("TH", 0.3, -10)), ""),
    "perevodnoy": ((("8S", -0.7, 6), ("8D", -0.05, -6)), "transfer"),
    "duel": ((("AS", -0.5, 16), ("AH", 0.5, -16)), ""),
    "quick": ((("9D", 0.35, -90), ("?", -0.35, 0)), ""),
    "big-table": (
        tuple((f"{rank}{suit}", (rank - 4) * 0.4, (4 - rank) * 7) for rank, suit in enumerate("CDSHC", 2)),
        "",
    ),
    "cheaters": ((("AD", -0.65, 14), ("?", -0.1, -4)), "mask"),
}


class KindTile(Widget):
    radius = 12.0

    def __init__(self, preset: str, rect: FRect, action: Callable[[], object], *, chosen: bool) -> None:
        super().__init__(f"preset:{preset}", rect)
        self._preset, self._action, self.chosen = preset, action, chosen
        self.tip = "" if chosen else _(names.PRESETS[preset][1])

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect.move(0, 3), theme.SHADOW, self.radius)
        if self.chosen:
            canvas.box(rect, theme.PAPER, self.radius, theme.GOLD, 3)
            canvas.tick((rect.right - 6, rect.top + 6), 22)
        else:
            canvas.box(rect, theme.PLATE, self.radius, theme.BRIGHT_GOLD if pointer else theme.GOLD_LINE)
        title, _summary, byname = names.PRESETS[self._preset]
        lower = FRect(rect.x + 5, 0, rect.w - 10, canvas.line_height(theme.SMALL))
        upper = FRect(lower.x, 0, lower.w, canvas.line_height(theme.STRONG))
        lower.bottom = rect.bottom - 6
        upper.bottom = lower.top + 2
        with canvas.on_paper(self.chosen):
            canvas.text(_(title), upper, theme.STRONG, theme.CREAM, "centre")
            canvas.text(_(byname), lower, theme.SMALL, theme.MUTED, "centre")
            self._draw_picture(canvas, FRect(rect.x, rect.y + 9, rect.w, upper.top - rect.y - 11))

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        cards, icon = _PICTURES[self._preset]
        width = rect.h / 1.55
        for name, offset, angle in cards:
            canvas.card(
                None if name == "?" else Card.parse(name), (rect.centerx + offset * width, rect.centery), width, angle
            )
        if icon:
            canvas.icon(icon, (rect.centerx + width, rect.centery), 0.75 * width, theme.GOLD)
