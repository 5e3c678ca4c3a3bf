"""The two sides of a card, upright and without a shadow. Lengths are in hundredths of the card's width."""

import pygame
from pygame import Rect, Surface

from durak.engine import Card, Suit
from durak.ui.gfx import own_cards
from durak.ui.gfx.art._images import drawn, glyph, lay, picture, rgba, stretched
from durak.ui.gfx.art._index import LARGE, USUAL, draw_index
from durak.ui.gfx.art._style import JOKERS, CardStyle, card_size, joker_name, suit_colour
from durak.ui.gfx.cache import blank, surface_cache

CORNER = 7
_COURTS = {11: "jack", 12: "queen", 13: "king"}
PICTURE_CARDS = (*(Card.of(rank, suit) for rank in _COURTS for suit in Suit), *JOKERS)
_ACE = 14
_PIP_ACROSS, _PIP_DOWN = 14.5, 50
_PAPER, _EDGE, _FRAME = "#fcf8ee", "#a59c88", "#b39a62"

# Where the pips lie, from -1 to 1 across and down.
_CORNERS = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    # The rows stand back from a pip that lies between them.
    9: [*_CORNERS, *((x, 0.41 * y) for x, y in _CORNERS), (0, 0)],
    10: [*_CORNERS, *((x, 0.25 * y) for x, y in _CORNERS), (0, -0.625), (0, 0.625)],
}
_PIP_SIZES = {2: 27.0, 3: 27.0, 9: 22.5, 10: 22.5}


def figure_name(card: Card, pattern: str) -> str:
    if card.suit is None:
        return f"cards/{pattern}/{joker_name(card)}"
    return f"cards/{pattern}/{_COURTS[card.rank]}_of_{card.suit.name.lower()}"


@surface_cache(megabytes=2)
def _paper(width: int, edge: int) -> Surface:
    radius = CORNER * width / 100
    side = 2 * min(int(radius) + edge + 1, width // 2) + 1
    outline = f'x="{edge / 2}" y="{edge / 2}" width="{side - edge}" height="{side - edge}"'
    paint = f'fill="{_PAPER}" stroke="{_EDGE}" stroke-width="{edge}"'
    return stretched(drawn(f'<rect {outline} rx="{radius}" {paint}/>', (side, side)), card_size(width))


@surface_cache(megabytes=2)
def _mount(width: int, edge: int, corner: tuple[float, float]) -> Surface:
    """Returns paper to lay over a figure, with a framed window that steps round both indices."""
    mount, unit = blank(card_size(width)), width / 100
    stroke = edge * max(round(0.55 * unit / edge), 1)
    left, top = ((side - figure) // 2 - stroke for side, figure in zip(mount.size, _figure_size(width), strict=True))
    step_x, step_y = (round(length * unit) for length in corner)
    mount.fill(_PAPER, mount.get_rect().inflate(-2 * left, -2 * top))
    across, down = mount.width - left - step_x, mount.height - top - step_y
    halves = Rect(step_x, top, across, down), Rect(left, step_y, across, down)
    for colour, inset in ((_FRAME, 0), ("#00000000", stroke)):
        for half in halves:
            mount.fill(colour, half.inflate(-2 * inset, -2 * inset))
    return mount


def _figure_size(width: int) -> tuple[int, int]:
    return width - 2 * round(0.11 * width), card_size(width)[1] - 2 * round(0.1 * width)


def _draw_figure(face: Surface, card: Card, pattern: str) -> None:
    figure = picture(figure_name(card, pattern), *_figure_size(face.width))
    corner = (face.width - figure.width) // 2, (face.height - figure.height) // 2
    face.blit(figure, corner, special_flags=pygame.BLEND_RGB_MULT)  # like ink: its white leaves the paper as it is


def _draw_pips(face: Surface, rank: int, suit: Suit, style: CardStyle) -> None:
    unit = face.width / 100
    if style.large_index:
        places, size = [(0.0, 0.0)], 39.0  # one great pip, which nobody would count
    elif rank == _ACE:
        places, size = [(0.0, 0.0)], 36.0
        wreath = glyph("cards/wreath", round(72 * unit), rgba(_FRAME))
        lay(face, wreath, (face.width / 2, face.height / 2))
    else:
        places, size = _PIPS[rank], _PIP_SIZES.get(rank, 24.0)
    ink = rgba(suit_colour(suit, style.four_colour))
    pip = glyph(f"cards/{style.pattern}/{suit.name.lower()}", round(size * unit), ink)
    turned = pygame.transform.flip(pip, True, True)
    for x, y in places:
        centre = face.width / 2 + x * _PIP_ACROSS * unit, face.height / 2 + y * _PIP_DOWN * unit
        lay(face, turned if y > 0 else pip, centre)


def _print_whole(face: Surface, whole: Surface, edge: int) -> None:
    """Prints a picture of a whole card on the paper, inside its outline and its round corners."""
    width, height = face.width - 2 * edge, face.height - 2 * edge
    inside = f'<rect width="{width}" height="{height}" rx="{CORNER * face.width / 100}" fill="#fff"/>'
    scaled = pygame.transform.smoothscale(whole, (width, height))
    scaled.blit(drawn(inside, (width, height)), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    lay(face, scaled, (face.width / 2, face.height / 2))


@surface_cache(megabytes=6)
def card_face(card: Card | None, width: int, style: CardStyle, edge: int) -> Surface:
    """Returns a card's face, or the back for None, with an outline `edge` pixels thick."""
    face = _paper(width, edge).copy()
    if own := own_cards.picture("back" if card is None else str(card)):
        _print_whole(face, own, edge)
        return face
    if card is None:
        margin = 2 * round(0.045 * width)
        panel = picture(f"cards/backs/{style.back}", face.width - margin, face.height - margin)
        lay(face, panel, (face.width / 2, face.height / 2))
        return face
    index = LARGE if style.large_index else USUAL
    if card.suit is None or card.rank in _COURTS:
        _draw_figure(face, card, style.pattern)
        lay(face, _mount(width, edge, index.corner(card.is_joker)), (face.width / 2, face.height / 2))
    else:
        _draw_pips(face, card.rank, card.suit, style)
    draw_index(face, card, style, index)
    return face
