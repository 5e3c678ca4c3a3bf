"""The corner index: the rank over the suit, in a strip narrow enough to show in a crowded hand."""

from typing import NamedTuple

import pygame
from pygame import Surface

from durak.engine import Suit
from durak.ui.art._cache import surface_cache
from durak.ui.art._fonts import font
from durak.ui.art._images import Rgba, blank, glyph, lay, premultiplied, tinted

_FONT_PX = 160
_CAPITAL = 0.66  # the height of a capital in Source Sans, in ems


class IndexShape(NamedTuple):
    """In hundredths of the card's width."""

    axis: float
    widest: float
    top: float
    capital: float
    gap: float
    sign: float


USUAL = IndexShape(axis=14.5, widest=22, top=6.5, capital=19.5, gap=4, sign=18.5)
LARGE = IndexShape(axis=16, widest=25, top=6, capital=32, gap=6, sign=25)


@surface_cache(megabytes=2)
def _lettering(label: str) -> Surface:
    """The label in white, from the top of its capitals down, with no room at the sides."""
    face = font("semibold", _FONT_PX)
    top = face.get_ascent() - round(_CAPITAL * _FONT_PX) - 2
    letters = []
    for character in label:
        letter = premultiplied(face.render(character, True, "white"))
        ink = letter.get_bounding_rect()
        if character == "1":  # without its foot, so that "10" is hardly wider than a letter
            stem = letter.subsurface(0, ink.centery, letter.width, 1).get_bounding_rect()
            letter.fill((0, 0, 0, 0), (0, ink.centery, stem.left, ink.height))
            letter = letter.subsurface(0, 0, stem.right, letter.height)
            ink = letter.get_bounding_rect()
        letters.append(letter.subsurface(ink.left, top, ink.width, _FONT_PX))
    gap = _FONT_PX // 13
    word = blank((sum(letter.width + gap for letter in letters) - gap, _FONT_PX))
    left = 0
    for letter in letters:
        lay(word, letter, (left + letter.width / 2, _FONT_PX / 2))
        left += letter.width + gap
    return word


@surface_cache(megabytes=2)
def _rank(label: str, capital: int, widest: int) -> Surface:
    word = _lettering(label)
    scale = capital / (_CAPITAL * _FONT_PX + 2)
    size = max(min(round(word.width * scale), widest), 1), round(word.height * scale)
    return pygame.transform.smoothscale(word, size)


def draw_index(face: Surface, label: str, suit: Suit, ink: Rgba, shape: IndexShape) -> None:
    """Draws the index at the top left and, turned, at the bottom right."""
    unit = face.width / 100
    rank = tinted(_rank(label, round(shape.capital * unit), round(shape.widest * unit)), ink)
    sign = glyph(f"cards/suits/{suit.name.lower()}", round(shape.sign * unit), ink)
    for part, top in ((rank, shape.top), (sign, shape.top + shape.capital + shape.gap)):
        x, y = round(shape.axis * unit - part.width / 2) + part.width / 2, round(top * unit) + part.height / 2
        lay(face, part, (x, y))
        lay(face, pygame.transform.flip(part, True, True), (face.width - x, face.height - y))
