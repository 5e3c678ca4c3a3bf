"""What is laid on the table in place of the last cards, when a game ends something larger: a prize, or an evening."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.game.ceremony import draw_rays, overshoot
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import Label

TALLEST = 136
POSTCARD_RATIO = 1.5
_GAP = 14
_LEAST_WORDS = 200


class Finale(NamedTuple):
    title: str  # in place of the headline
    draw_emblem: Callable[[Canvas, Vector2, float], None]  # with its centre and its size
    paragraphs: Sequence[woodwork.Paragraph]
    sound: str
    postcard: tuple[str, str] | None = None  # a room, and the face of its host


class LaidFinale:
    """A finale's emblem, its words on a card and its postcard, side by side in the middle of an area."""

    def __init__(self, finale: Finale, canvas: Canvas, area: FRect) -> None:
        self._finale, self._window = finale, canvas.rect
        height = min(area.h, TALLEST)
        postcard = POSTCARD_RATIO * min(height, 104) if finale.postcard else 0
        beside = height + _GAP + (postcard and postcard + _GAP)
        longest = max(canvas.text_width(text, canvas.restrained(kind)) for text, kind, _ink in finale.paragraphs)
        width = min(area.w - beside, max(_LEAST_WORDS, longest + 40))
        self.rect = around(area.center, width + beside, height)
        self._emblem = FRect(self.rect.topleft, (height, height))
        self._card = FRect(self._emblem.right + _GAP, self.rect.y, width, height)
        self._postcard = around((self.rect.right - postcard / 2, area.centery), postcard, postcard / POSTCARD_RATIO)
        self.labels: list[Label] = woodwork.stacked(
            canvas, self._card.inflate(-24, -10), finale.paragraphs, 1, "centre"
        )

    def draw(self, canvas: Canvas, share: float) -> None:
        """Draw the finale.

        As `share` runs from 0 to 1, the emblem grows and the cards slide in from the player's side.
        """
        centre, size = Vector2(self._emblem.center), self._emblem.h
        draw_rays(canvas, centre, 8 * round(0.54 * size * min(1, 2 * share) / 8) + 1)
        self._finale.draw_emblem(canvas, centre, 4 * round(0.84 * size * overshoot(share) / 4))
        below = (self._window.h - self._card.y + 12) * (1 - pygame.math.smoothstep(0, 1, share))
        woodwork.card(canvas, self._card.move(0, below))
        with canvas.on_paper():
            for label in self.labels:
                slid = copy(label)
                slid.rect = label.rect.move(0, below)
                slid.draw(canvas, None, False)
        if self._finale.postcard:
            self._draw_postcard(canvas, self._postcard.move(0, below), *self._finale.postcard)

    def rehearsal(self, canvas: Canvas) -> Iterator[None]:
        """Make its images ahead of drawing, one part at a step."""
        finale = self._finale
        canvas.rehearse(partial(finale.draw_emblem, canvas, Vector2(), self._emblem.h))
        yield
        canvas.rehearse(partial(woodwork.card, canvas, self._card))
        yield
        if finale.postcard:
            canvas.rehearse(partial(self._draw_postcard, canvas, self._postcard, *finale.postcard))
            yield
        canvas.rehearse(partial(self.draw, canvas, 1))

    def _draw_postcard(self, canvas: Canvas, rect: FRect, room: str, host: str) -> None:
        view = rect.inflate(-10, -10)
        canvas.shadow(rect, 4)
        canvas.box(rect, theme.LETTERING, 4)
        canvas.picture(art.room_picture(room, canvas.pixels(view).size), view.center)
        corner = Vector2(view.bottomright) - (26, 26)
        canvas.disc(corner, 48, theme.GOLD)
        canvas.avatar(host, corner, 44)
