"""The corner index: the rank over the suit, in a strip narrow enough to show in a crowded hand."""

from typing import NamedTuple

import pygame
from pygame import Surface

from durak.engine import Card
from durak.ui.gfx.art._fonts import font
from durak.ui.gfx.art._images import lay, premultiplied, rgba, tinted
from durak.ui.gfx.art._pictures import joker_sign, suit_icon
from durak.ui.gfx.art._style import CardStyle, card_colour, rank_label, suit_colour, suits_shown
from durak.ui.gfx.cache import blank, surface_cache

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
    joker_sign: float  # each of two

    def corner(self, joker: bool) -> tuple[float, float]:
        """Returns the width and height of the card's corner that is kept clear."""
        height = self.widest + 2 * self.joker_sign + 2.5 if joker else self.capital + self.gap + self.sign
        return self.axis + self.widest / 2 + 2, self.top + height + 3


USUAL = IndexShape(axis=12.5, widest=19, top=6, capital=19.5, gap=4, sign=13.7, joker_sign=11)
LARGE = IndexShape(axis=16, widest=25, top=6.5, capital=31, gap=6.5, sign=23, joker_sign=17)


@surface_cache(megabytes=2)
def _lettering(label: str) -> Surface:
    """Returns the label in white, with no room round it."""
    face = font("bold" if len(label) > 1 else "semibold", _FONT_PX)  # squeezing thins the strokes of "10"
    letters = []
    for character in label:
        letter = premultiplied(face.render(character, True, "white"))
        ink = letter.get_bounding_rect()
        if character == "1":  # without its foot, so that "10" is hardly wider than a letter
            stem = letter.subsurface(0, ink.centery, letter.width, 1).get_bounding_rect()
            letter.fill((0, 0, 0, 0), (0, ink.centery, stem.left, ink.height))
            letter = letter.subsurface(0, 0, stem.right, letter.height)
            ink = letter.get_bounding_rect()
        letters.append(letter.subsurface(ink.left, 0, ink.width, letter.height))
    gap = _FONT_PX // 13
    word = blank((sum(letter.width + gap for letter in letters), letters[0].height))
    left = 0
    for letter in letters:
        lay(word, letter, (left + letter.width / 2, word.height / 2))
        left += letter.width + gap
    return word.subsurface(word.get_bounding_rect()).copy()


@surface_cache(megabytes=2)
def _rank(label: str, capital: int, widest: int) -> Surface:
    word = _lettering(label)
    has_tail = word.height > 1.1 * _CAPITAL * _FONT_PX  # Q and Д, which must not reach the suit
    height = round(capital * 1.12) if has_tail else capital
    return pygame.transform.smoothscale(word, (min(round(word.width * height / word.height), widest), height))


def _parts(card: Card, style: CardStyle, shape: IndexShape, unit: float) -> list[tuple[Surface, float]]:
    """Returns the index's images, each with its top. A joker shows both its suits, so that the two differ in shape."""
    ink, suits = rgba(card_colour(card, style.four_colour)), suits_shown(card)
    if card.is_joker:
        head = joker_sign(card, round(shape.widest * unit), ink)
        first, step = shape.top + shape.widest + 1.5, shape.joker_sign + 1
    else:
        label = rank_label(card.rank, style.language)
        head = tinted(_rank(label, round(shape.capital * unit), round(shape.widest * unit)), ink)
        first, step = shape.top + shape.capital + shape.gap, 0
    size = round((shape.joker_sign if card.is_joker else shape.sign) * unit)
    signs = (suit_icon(suit, size, suit_colour(suit, style.four_colour)) for suit in suits)
    return [(head, shape.top), *((sign, first + index * step) for index, sign in enumerate(signs))]


def draw_index(face: Surface, card: Card, style: CardStyle, shape: IndexShape) -> None:
    """Draws the index at the top left and, turned, at the bottom right."""
    unit = face.width / 100
    for part, top in _parts(card, style, shape, unit):
        x, y = round(shape.axis * unit - part.width / 2) + part.width / 2, round(top * unit) + part.height / 2
        lay(face, part, (x, y))
        lay(face, pygame.transform.flip(part, True, True), (face.width - x, face.height - y))
