"""The pictured tiles for the kinds of game."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.engine import Card
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.theme import TextStyle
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
    "prostoy": ((("7C", -0.5, 10), ("7H", 0, 0), ("JS", 0.5, -10)), ""),
}


def _draw_cards(canvas: Canvas, preset: str, rect: FRect) -> None:
    cards, icon = _PICTURES[preset]
    width = rect.h / 1.55
    for name, offset, angle in cards:
        card = None if name == "?" else Card.parse(name)
        canvas.card(card, (rect.centerx + offset * width, rect.centery), width, angle)
    if icon:
        canvas.icon(icon, (rect.centerx + width, rect.centery), 0.75 * width, theme.GOLD)


class KindTile(Widget):
    radius = 12.0

    def __init__(self, preset: str, rect: FRect, action: Callable[[], object], *, chosen: bool) -> None:
        super().__init__(f"preset:{preset}", rect)
        self._preset, self._action, self.chosen = preset, action, chosen
        self.pictured = False  # until its cards have arrived
        self.tip = "" if chosen else _(names.PRESETS[preset][1])

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        if self.chosen:
            canvas.shadow(rect, self.radius)
            canvas.box(rect, theme.PAPER, self.radius, theme.GOLD, 3)
            canvas.tick((rect.right - 6, rect.top + 6), 22)
        else:
            canvas.box(rect, theme.PLATE, self.radius, theme.BRIGHT_GOLD if pointer else theme.GOLD_LINE)
        title, _summary, byname = names.PRESETS[self._preset]
        large, small = self._styles(canvas)
        picture = self._picture_rect(canvas)
        upper = FRect(rect.x + 5, picture.bottom + 2, rect.w - 10, canvas.line_height(large))
        lower = FRect(upper.x, upper.bottom - 2, upper.w, canvas.line_height(small))
        with canvas.on_paper(self.chosen):
            canvas.text(_(title), upper, large, theme.CREAM, "centre")
            canvas.text(_(byname), lower, small, theme.MUTED, "centre")
            if self.pictured:
                _draw_cards(canvas, self._preset, picture)

    def load(self, canvas: Canvas) -> None:
        """Makes the images of its cards."""
        with canvas.recording():
            _draw_cards(canvas, self._preset, self._picture_rect(canvas))

    def _styles(self, canvas: Canvas) -> list[TextStyle]:
        """Of the name and the words beside it; the same on every tile."""
        titles, _summaries, bynames = zip(*names.PRESETS.values(), strict=True)
        return [
            canvas.shared_style(map(_, texts), kind, (self.rect.w - 14, canvas.line_height(kind)))
            for texts, kind in ((titles, theme.STRONG), (bynames, theme.SMALL))
        ]

    def _picture_rect(self, canvas: Canvas) -> FRect:
        words = sum(map(canvas.line_height, self._styles(canvas)))
        return FRect(self.rect.x, self.rect.y + 9, self.rect.w, self.rect.h - words - 15)
