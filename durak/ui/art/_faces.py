"""The two sides of a card, upright and without a shadow. Lengths are in hundredths of the card's width."""

import pygame
from pygame import Surface

from durak.engine import Card
from durak.ui.art._cache import surface_cache
from durak.ui.art._images import Rgba, drawn, glyph, lay, original, picture, rgba
from durak.ui.art._index import LARGE, USUAL, draw_index
from durak.ui.art._style import CardStyle, card_size, rank_label, suit_colour

CORNER = 7
COURTS = {11: "jack", 12: "queen", 13: "king"}
_ACE = 14
_PAPER, _EDGE, _FRAME = "#fcf8ee", "#a59c88", "#b39a62"

# Where the pips lie, from -1 to 1 across and down.
_CORNERS = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def court_name(card: Card, pattern: str) -> str:
    return f"cards/{pattern}/{COURTS[card.rank]}_of_{card.suit.name.lower()}"


@surface_cache(megabytes=4)
def _paper(width: int, edge: int) -> Surface:
    _, height = size = card_size(width)
    outline = f'x="{edge / 2}" y="{edge / 2}" width="{width - edge}" height="{height - edge}"'
    paint = f'fill="{_PAPER}" stroke="{_EDGE}" stroke-width="{edge}"'
    return drawn(f'<rect {outline} rx="{CORNER * width / 100}" {paint}/>', size)


@surface_cache(megabytes=4)
def _mount(width: int, across: float, down: float, notch_across: float, notch_down: float) -> Surface:
    """Paper to lay over a figure, with a framed window that steps round both indices. Lengths are from the centre."""
    size, unit = card_size(width), width / 100
    half = [(-across, -notch_down), (-notch_across, -notch_down), (-notch_across, -down), (across, -down)]
    corners = [
        f"{round(size[0] / 2 + side * x * unit) + 0.5} {round(size[1] / 2 + side * y * unit) + 0.5}"
        for side in (1, -1)
        for x, y in half
    ]
    window = f"M{'L'.join(corners)}Z"
    margin = 4 * unit
    sheet = f"M{margin} {margin}H{size[0] - margin}V{size[1] - margin}H{margin}Z"
    return drawn(
        f'<path d="{sheet}{window}" fill="{_PAPER}" fill-rule="evenodd"/>'
        f'<path d="{window}" fill="none" stroke="{_FRAME}" stroke-width="{max(0.6 * unit, 0.6)}"/>',
        size,
    )


def _draw_court(face: Surface, card: Card, style: CardStyle) -> None:
    unit = face.width / 100
    across, down, notch = (38, 61, (23.5, 21.5))
    figure = original(court_name(card, style.pattern))
    size = round(2 * across * unit), round(2 * down * unit)
    centre = face.width / 2, face.height / 2
    lay(face, pygame.transform.smoothscale(figure, size), centre)
    lay(face, _mount(face.width, across, down, *notch), centre)


def _draw_pips(face: Surface, card: Card, style: CardStyle, ink: Rgba) -> None:
    unit = face.width / 100
    if card.rank == _ACE or style.large_index:
        places, size = [(0.0, 0.0)], 46.0
    else:
        places, size = _PIPS[card.rank], 19.0
    pip = glyph(f"cards/{style.pattern}/{card.suit.name.lower()}", round(size * unit), ink)
    turned = pygame.transform.flip(pip, True, True)
    for x, y in places:
        lay(face, turned if y > 0 else pip, (face.width / 2 + x * 13.5 * unit, face.height / 2 + y * 46 * unit))


@surface_cache(megabytes=32)
def card_face(card: Card | None, width: int, style: CardStyle, edge: int) -> Surface:
    """A card's face, or the back for None, with an outline `edge` pixels thick."""
    face = _paper(width, edge).copy()
    if card is None:
        margin = 2 * round(0.045 * width)
        panel = picture(f"cards/backs/{style.back}", face.width - margin, face.height - margin)
        lay(face, panel, (face.width / 2, face.height / 2))
        return face
    ink = rgba(suit_colour(card.suit, style.four_colour))
    if card.rank in COURTS:
        _draw_court(face, card, style)
    else:
        _draw_pips(face, card, style, ink)
    draw_index(face, rank_label(card.rank, style.language), card.suit, ink, LARGE if style.large_index else USUAL)
    return face
