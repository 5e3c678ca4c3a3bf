"""The walnut, brass and paper that menus are made of."""

import random
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Align, Canvas, around
from durak.ui.toolkit.widgets import Label, Picture

GRAIN_HEIGHT = 64
Paragraph = tuple[str, theme.TextStyle, theme.Colour]


@surface_cache(megabytes=3)
def _grain(width: int, height: int) -> Surface:
    """Make the grain of wood: dark noise, stretched sideways into streaks."""
    noise, dice = Surface((16, GRAIN_HEIGHT), pygame.SRCALPHA), random.Random(1)
    for y in range(noise.height):
        depth = dice.random() ** 2
        for x in range(noise.width):
            noise.set_at((x, y), (0, 0, 0, round(44 * depth + 26 * dice.random())))
    return pygame.transform.smoothscale(noise, (width, height))


def board(canvas: Canvas, rect: FRect, radius: float = 16, *, lit: bool = False) -> None:
    """Draws a walnut board with a shadow and a brass inlay."""
    canvas.shadow(rect, radius)
    canvas.box(rect, theme.LIT_WOOD if lit else theme.WOOD, radius, theme.DARK_WOOD, 1.5)
    grain, place = _grain(canvas.size[0], canvas.px(GRAIN_HEIGHT)), canvas.pixels(rect)
    with canvas.clipped(rect.inflate(-radius / 2 - 1, -radius / 2 - 1)):
        for y in range(place.top, place.bottom, grain.height):
            canvas.blit(grain, (0, y), pygame.BLEND_PREMULTIPLIED)
    canvas.box(rect.inflate(-8, -8), None, radius - 4, theme.BRIGHT_GOLD if lit else theme.GOLD_LINE, 1)


def sheet(canvas: Canvas, rect: FRect, radius: float = 8) -> None:
    """Draws a sheet of paper that darkens towards its edges."""
    canvas.box(rect, theme.PAPER, radius)
    with canvas.clipped(rect):
        canvas.box(rect.inflate(36, 36), None, radius, theme.PAPER_SHADE, 12, blur=12)
    canvas.box(rect, None, radius, theme.DARK_WOOD, 1.5)


def plaque(canvas: Canvas, rect: FRect) -> None:
    """Draws the plaque behind a title, with a brass diamond at each end."""
    canvas.shadow(rect, 14)
    canvas.box(rect, theme.WINE, 14, theme.GOLD, 2)
    for x in (rect.left + 20, rect.right - 20):
        middle = Vector2(x, rect.centery)
        canvas.polygon([middle + corner for corner in ((0, -8), (5.5, 0), (0, 8), (-5.5, 0))], theme.GOLD)


def title(canvas: Canvas, text: str) -> Picture:
    """Return a plaque with a screen's title, for the top of the window."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        plaque(canvas, rect)
        canvas.text(text, rect.inflate(-64, -14), theme.TITLE, theme.BRIGHT_GOLD, "centre")

    width = min(canvas.text_width(text, theme.TITLE) + 90, canvas.rect.w - 360)
    return Picture(around((canvas.rect.centerx, 34), width, 52), paint)


def stacked(
    canvas: Canvas, rect: FRect, paragraphs: Sequence[Paragraph], gap: float = 0, align: Align = "left"
) -> list[Label]:
    """Return labels that stand one below another in the middle of a board that cannot grow.

    The type of them all is made smaller until they fit. Empty texts are left out.
    """
    for shrink in (1, 0.94, 0.88, 0.82):
        parts = [
            (text, canvas.restrained(kind._replace(size=kind.size * shrink)), ink)
            for text, kind, ink in paragraphs
            if text
        ]
        heights = [canvas.text_height(text, rect.w, kind) + gap for text, kind, _ink in parts]
        if sum(heights) <= rect.h:
            break
    squeeze = min(1, rect.h / max(1, sum(heights)))
    labels, y = [], rect.centery - squeeze * sum(heights) / 2
    for (text, kind, ink), height in zip(parts, heights, strict=True):
        labels.append(Label(FRect(rect.x, y, rect.w, height * squeeze), text, kind, ink, align))
        y += height * squeeze
    return labels


def card(canvas: Canvas, rect: FRect) -> None:
    """Draw a paper card with a printed border, lying on a table."""
    canvas.shadow(rect, 6)
    canvas.box(rect, theme.PAPER, 6)
    canvas.box(rect.inflate(-7, -7), None, 4, theme.DARK_GOLD)


def calendar_leaf(canvas: Canvas, rect: FRect, head: float, *, lit: bool = False) -> None:
    """Draw a calendar that hangs from a nail: a few leaves of paper, under a red head of this height."""
    nail = Vector2(rect.centerx, rect.y - 16)
    canvas.curve([nail + Vector2(-44, 18), nail, nail + Vector2(44, 18)], theme.DARK_GOLD, 2)
    canvas.disc(nail, 8, theme.GOLD, theme.DARK_WOOD)
    canvas.shadow(rect.move(0, 3), 8)
    for below, colour in ((6, (196, 174, 132)), (3, (220, 202, 162)), (0, theme.CREAM if lit else theme.PAPER)):
        canvas.box(rect.move(0, below), colour, 8, theme.DARK_WOOD)
    canvas.box(FRect(rect.topleft, (rect.w, head)), theme.PAPER_RED if lit else theme.WINE, 8, theme.DARK_WOOD)
    canvas.box(FRect(rect.x + 1, rect.y + head - 3, rect.w - 2, 3), theme.GOLD, 0)


class Note(Label):
    """Words on a dark strip of their own size, which keeps them legible on any table."""

    ground: theme.Colour = theme.PANEL

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        inside = self.rect.inflate(-20, 0)
        width = min(inside.w, canvas.text_width(self.text, self._kind))
        height = min(inside.h, canvas.text_height(self.text, width, self._kind))
        strip = around(inside.center, width, height)
        strip.x = {"left": inside.x, "centre": strip.x, "right": inside.right - width}[self._align]
        canvas.box(strip.inflate(20, 6), self.ground, 12)
        canvas.text(self.text, inside, self._kind, self._colour, self._align)
