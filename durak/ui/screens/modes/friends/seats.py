"""The controls at the friends' table: a chair with or without someone in it, and the place card before it."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.toolkit.widgets import Button, TextField

TEAM_COLOURS = (theme.NOTICE, theme.WINE)


def draw_place_card(canvas: Canvas, rect: FRect, team: int | None) -> None:
    """Draw a folded paper card. Its lower band, which `card_band` returns, has the colour of the team."""
    canvas.shadow(rect, 6)
    canvas.box(rect, theme.PAPER, 6, theme.DARK_GOLD)
    with canvas.clipped(card_band(rect)):
        canvas.box(rect, theme.DARK_WOOD if team is None else TEAM_COLOURS[team], 6, theme.DARK_GOLD)


def card_band(card: FRect) -> FRect:
    return FRect(card.x, card.bottom - 24, card.w, 25)


class ChairButton(Button):
    """Covers one chair. The screen draws the chair and whoever sits in it; this adds a badge with an icon."""

    radius = 16.0

    def __init__(self, name: str, rect: FRect, badge: Vector2, action: Callable[[], object], *, empty: bool) -> None:
        super().__init__(name, rect, "", action)
        self._badge, self._empty = badge, empty

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        size = 40 if self._empty else 26
        fill = theme.BRIGHT_GOLD if pointer else theme.GOLD if self._empty and self.enabled else theme.WOOD
        ink = theme.LETTERING if fill == theme.WOOD else theme.INK
        canvas.disc(self._badge, size, fill, theme.DARK_GOLD, 1.5)
        if self._empty and self.enabled:
            canvas.box(around(self._badge, 20, 4), ink, 2)
            canvas.box(around(self._badge, 4, 20), ink, 2)
        else:
            canvas.icon("lock" if self._empty else "swap", self._badge, 0.56 * size, ink)


class LeaveButton(Button):
    """A small cross on the corner of a place card. It is drawn smaller than the area that it answers to."""

    radius = 18.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.disc(self.rect.center, 26, theme.PAPER_RED if pointer else theme.WOOD, theme.DARK_GOLD, 1.5)
        canvas.icon("cross", self.rect.center, 12, theme.LETTERING)


class NameField(TextField):
    """A name written on a place card, over a line."""

    radius = 4.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        kind, inside = canvas.restrained(theme.STRONG), self.rect.inflate(-6, 0)
        if pointer or focused:
            canvas.box(self.rect, theme.PLATE, self.radius)
        canvas.text(self.text or self._placeholder, inside, kind, theme.CREAM if self.text else theme.FADED, "centre")
        canvas.rule(inside.left + 4, inside.right - 4, inside.bottom - 3, theme.WINE if focused else theme.GOLD_LINE)
        if focused:
            end = min(inside.right, inside.centerx + canvas.text_width(self.text, kind) / 2) if self.text else inside.x
            canvas.box(FRect(end, inside.centery - 10, 1.5, 20), theme.WINE, 0)
