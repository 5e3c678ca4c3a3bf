"""People at the table. Draw the body, then the table, the arms, the cards that they hold, and the hands.

Every layer of a figure has the same size, so all are drawn at one place.
"""

from typing import Literal, NamedTuple, get_args

import pygame
from pygame import Rect, Surface, Vector2

from durak.ui.gfx.art._images import blank, drawn, original, picture
from durak.ui.gfx.art.scenery import far_edge
from durak.ui.gfx.cache import surface_cache

Expression = Literal["calm", "blink", "pleased", "glum", "surprised", "sly", "stern"]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)

# Figures are drawn on a grid, and each stored picture covers an area of it: left, top, width, height.
GRID = 100, 140
PIXELS_PER_UNIT = 5
PARTS = {"body": (0, 0, *GRID), "arms": (0, 76, 100, 56), "hands": (26, 102, 48, 26)}
FACE = 32, 31, 36, 40
CLOSE_UP = 50, 48.5, 100 / 1.1  # the middle of a round portrait, and its diameter
_ELBOW = 33, 124  # how far from the middle an elbow rests, and how far down

# Where each one's hair or hat is as wide as the band of a cap, and so where a cap or a crown comes to rest.
_CAP_LINES = {
    "vera": 21,
    "boris": 19,
    "olga": 23,
    "misha": 23,
    "nina": 26,
    "pavel": 29,
    "katya": 22,
    "grisha": 16,
    "lyuba": 21,
    "stepan": 18,
    "timur": 21,
    "zoya": 17,
    "rita": 18,
    "arkady": 22,
    "guest_1": 25,
    "guest_2": 26,
    "guest_3": 29,
    "guest_4": 24,
    "guest_5": 22,
    "guest_6": 26,
    "guest_7": 25,
    "guest_8": 24,
    "guest_9": 29,
    "guest_10": 26,
    "guest_11": 22,
    "guest_12": 24,
    "guest_13": 22,
    "guest_14": 25,
    "guest_15": 24,
    "you": 19,
    "curls": 17,
    "beanie": 21,
    "braids": 26,
    "pilot": 21,
    "cosmonaut": 20,
    "queen": 24,
    "magician": 13,
    "cat": 29,
}


class FigureAnchors(NamedTuple):
    """Points and lengths in pixels, from the top left of a figure's layers."""

    size: tuple[int, int]
    head_top: Vector2  # the middle of the lower edge of a cap or a crown
    head_width: float
    mouth: Vector2
    shoulders: tuple[Vector2, Vector2]
    chest: Vector2  # between the hands: a fan of cards opens from here
    card_width: float  # of a card that suits the hands


def _size(height: int) -> tuple[int, int]:
    return round(height * GRID[0] / GRID[1]), height


def figure_anchors(name: str, height: int) -> FigureAnchors:
    unit = height / GRID[1]
    return FigureAnchors(
        size=_size(height),
        head_top=Vector2(50, _CAP_LINES[name]) * unit,
        head_width=38 * unit,
        mouth=Vector2(50, 61) * unit,
        shoulders=(Vector2(23, 81) * unit, Vector2(77, 81) * unit),
        chest=Vector2(50, 117) * unit,
        card_width=21 * unit,
    )


def figure_place(table: Rect, x: float, height: int) -> tuple[int, int]:
    """The top left of a figure that sits at x on the table's far side, with both elbows on the table."""
    unit = height / GRID[1]
    edges = [far_edge(table, x + side * _ELBOW[0] * unit) for side in (-1, 1)]
    # Where the edge slopes, the outer elbow reaches only just over it, so that the figure does not sink.
    overlap = max(15 * unit - 0.5 * abs(edges[0] - edges[1]), 6 * unit)
    return round(x - _size(height)[0] / 2), round(max(edges) + overlap - _ELBOW[1] * unit)


def _stored(name: str, part: str, expression: Expression) -> Surface:
    """A part at its stored size, with the expression laid over the face."""
    image = original(f"figures/{name}/{part}")
    if expression != "calm":
        image, face = image.copy(), pygame.Rect([length * PIXELS_PER_UNIT for length in FACE])
        frame = (EXPRESSIONS.index(expression) - 1) * face.width, 0, *face.size
        image.blit(original(f"figures/{name}/faces"), face, frame, pygame.BLEND_PREMULTIPLIED)
    return image


@surface_cache(megabytes=16)
def _layer(name: str, part: str, expression: Expression, height: int) -> Surface:
    # Only the part's own area is scaled: five figures must fit into a table's first frame.
    layer, unit = blank(_size(height)), height / GRID[1]
    area = Rect([round(length * unit) for length in PARTS[part]]).clip(layer.get_rect())
    pygame.transform.smoothscale(_stored(name, part, expression), area.size, layer.subsurface(area))
    return layer


def figure(name: str, height: int, expression: Expression = "calm") -> Surface:
    """The head and torso, down to a waist that the table hides."""
    return _layer(name, "body", expression, height)


def figure_arms(name: str, height: int) -> Surface:
    """The arms and the chest between them, which lean over the table."""
    return _layer(name, "arms", "calm", height)


def figure_hands(name: str, height: int) -> Surface:
    """The hands, which hold a fan of cards or, without one, lie folded."""
    return _layer(name, "hands", "calm", height)


@surface_cache(megabytes=2)
def close_up(name: str, diameter: int, expression: Expression) -> Surface:
    """The round portrait with an expression: the figure, on the colour of the portrait's backdrop."""
    x, y, side = (round(length * PIXELS_PER_UNIT) for length in CLOSE_UP)
    head = _stored(name, "body", expression).subsurface(Rect(0, 0, side, side).move_to(center=(x, y)))
    size, radius = (diameter, diameter), diameter / 2
    portrait = blank(size)
    portrait.fill(picture(f"avatars/{name}", 20, 20).get_at((1, 10)))
    portrait.blit(pygame.transform.smoothscale(head, size), special_flags=pygame.BLEND_PREMULTIPLIED)
    disc = drawn(f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="#fff"/>', size)
    portrait.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return portrait
