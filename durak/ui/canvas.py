"""Drawing in the units of a window of at least 960 by 600, at the sharpness of the real one."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from durak.engine import Card, Suit
from durak.ui import art, theme, typesetting
from durak.ui.art._cache import surface_cache
from durak.ui.theme import Colour, Type

SMALLEST_WINDOW = (960, 600)
SCALE_STEPS = 30
SMALLEST_TYPE = 0.8  # how far a text may shrink to fit
Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


@surface_cache(megabytes=40)
def _rounded(width: int, height: int, radius: int, fill: Colour | None, edge: Colour | None, line: int) -> Surface:
    """A small box is drawn four times as large for smooth corners, and its middle is then stretched."""
    corner = max(1, min(max(radius, line), width // 2, height // 2))
    side = 2 * corner + 1
    large = Surface((4 * side, 4 * side), pygame.SRCALPHA)
    for colour, thickness in ((fill, 0), (edge, 4 * line)):
        if colour:
            layer = Surface(large.size, pygame.SRCALPHA)
            pygame.draw.rect(layer, colour, layer.get_rect(), thickness, border_radius=4 * min(radius, corner))
            large.blit(layer.premul_alpha(), special_flags=pygame.BLEND_PREMULTIPLIED)
    small = pygame.transform.smoothscale(large, (side, side))
    box = Surface((width, height), pygame.SRCALPHA)
    sources = ((0, corner), (corner, 1), (corner + 1, corner))
    columns = ((0, corner), (corner, width - 2 * corner), (width - corner, corner))
    rows = ((0, corner), (corner, height - 2 * corner), (height - corner, corner))
    for (left, across), (x, w) in zip(sources, columns, strict=True):
        for (top, down), (y, h) in zip(sources, rows, strict=True):
            if w > 0 and h > 0:
                pygame.transform.scale(small.subsurface(left, top, across, down), (w, h), box.subsurface(x, y, w, h))
    return box


class Canvas:
    def __init__(self, surface: Surface, style: art.CardStyle, felt: str, large_text: bool = False) -> None:
        self.surface, self.style, self.felt = surface, style, felt
        # In steps, so that most frames of a resize find their pictures ready.
        steps = min(SCALE_STEPS * have // need for have, need in zip(surface.size, SMALLEST_WINDOW, strict=True))
        self.scale = max(1, steps) / SCALE_STEPS
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.text_scale = theme.LARGE_TEXT if large_text else 1.0
        self.cut_texts: set[str] = set()

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        return Rect(round(rect.x * self.scale), round(rect.y * self.scale), self.px(rect.w), self.px(rect.h))

    @contextmanager
    def clipped(self, rect: FRect | None) -> Iterator[None]:
        before = self.surface.get_clip()
        if rect:
            self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def lay_felt(self) -> None:
        self.surface.blit(art.felt(self.felt, self.surface.size))

    def box(
        self, rect: FRect, fill: Colour | None, radius: float = 10, edge: Colour | None = None, line: float = 1
    ) -> None:
        place = self.pixels(rect)
        image = _rounded(place.w, place.h, self.px(radius), fill, edge, self.px(line))
        self.surface.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)

    def disc(
        self, centre: Point, diameter: float, fill: Colour | None, edge: Colour | None = None, line: float = 1
    ) -> None:
        size = self.px(diameter)
        self.picture(_rounded(size, size, size, fill, edge, self.px(line)), centre)

    def rule(self, left: float, right: float, y: float, colour: Colour = theme.HAIRLINE) -> None:
        self.box(FRect(left, y, right - left, 1), colour, 0)

    def curve(self, points: list[Vector2], colour: Colour, line: float = 2) -> None:
        for start, end in pairwise(point * self.scale for point in points):
            pygame.draw.aaline(self.surface, colour, start, end, self.px(line))

    def polygon(self, points: list[Vector2], colour: Colour) -> None:
        corners = [point * self.scale for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def picture(self, image: Surface, centre: Point) -> None:
        place = (round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2))
        self.surface.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.CREAM) -> None:
        self.picture(art.icon(name, self.px(size), colour), centre)

    def emblem(self, name: str, centre: Point, size: float) -> None:
        self.picture(art.emblem(name, self.px(size)), centre)

    def avatar(self, name: str, centre: Point, size: float) -> None:
        self.picture(art.avatar(name, self.px(size)), centre)

    def suit(self, suit: Suit, centre: Point, size: float) -> None:
        """In the ink of the cards, so it needs a light ground."""
        self.picture(art.suit_icon(suit, self.px(size), art.suit_colour(suit, self.style.four_colour)), centre)

    def card(self, card: Card | None, centre: Point, width: float, angle: float = 0) -> None:
        self.picture(art.card_sprite(card, self.px(width), self.style, angle), centre)

    def text(
        self, text: str, rect: FRect, kind: Type = theme.BODY, colour: Colour = theme.CREAM, align: Align = "left"
    ) -> None:
        """Wrapped to the box, and in the middle of its height."""
        if not text:
            return
        place = self.pixels(rect)
        smallest = self.px(kind.size * SMALLEST_TYPE)
        lines, size, whole = typesetting.fit(text, kind.font, self._size(kind), smallest, place.w, place.h)
        if not whole:
            self.cut_texts.add(text)
        step = size * typesetting.LINE_HEIGHT
        middle = place.y + (place.h - step * (len(lines) - 1)) / 2
        for number, line in enumerate(lines):
            image = typesetting.line_image(line, kind.font, size, colour)
            x = place.x + (place.w - image.width) * _SHARE[align]
            self.surface.blit(image, (round(x), round(middle + number * step - image.height / 2)))

    def text_width(self, text: str, kind: Type = theme.BODY) -> float:
        return (typesetting.line_width(text, kind.font, self._size(kind)) + 2) / self.scale

    def text_height(self, text: str, width: float, kind: Type = theme.BODY) -> float:
        size = self._size(kind)
        return (
            len(typesetting.wrap(text, kind.font, size, self.px(width))) * size * typesetting.LINE_HEIGHT / self.scale
        )

    def _size(self, kind: Type) -> int:
        return self.px(kind.size * self.text_scale)


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = 10) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]
