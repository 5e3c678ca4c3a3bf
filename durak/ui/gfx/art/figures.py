"""The parts of a seated person: a body with a face, two bones for each arm, and hands. `gfx.puppet` joins them."""

from typing import Literal, NamedTuple, get_args

import pygame
from pygame import Rect, Surface, Vector2

from durak.ui.gfx.art._builds import BUILDS
from durak.ui.gfx.art._images import drawn, original, picture, scaled
from durak.ui.gfx.art.tables import far_edge
from durak.ui.gfx.cache import blank, surface_cache

Expression = Literal["calm", "blink", "pleased", "glum", "surprised", "sly", "stern", "disgraced"]
Gaze = Literal["ahead", "left", "right", "down"]
Bone = Literal["upper_arm", "forearm"]
Hand = Literal["flat", "fist", "point", "thumb", "open", "vee"]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)
BONES: tuple[Bone, ...] = get_args(Bone)
HANDS: tuple[Hand, ...] = get_args(Hand)
_TURNED: tuple[Expression, ...] = ("calm", "blink", "sly", "stern")
_SIDES: tuple[Gaze, ...] = ("left", "right")
# The faces that are stored side by side. The body's own is calm and looks ahead.
FACES: tuple[tuple[Expression, Gaze], ...] = (
    *((expression, "ahead") for expression in EXPRESSIONS if expression not in ("calm", "disgraced")),
    *((expression, side) for expression in _TURNED for side in _SIDES),
    ("calm", "down"),
)
PARTS = ("body", "faces", "limbs")

# Figures are drawn on a grid. An area of it is a left, a top, a width and a height.
GRID = 100, 140
PIXELS_PER_UNIT = 5
BODY = 0, 0, 100, 130
FACE = 31, 31, 38, 41
CLOSE_UP = 50, 48.5, 100 / 1.1  # the middle of a round portrait, and its diameter
SHOULDER = 27, 87  # the joint: how far from the middle, and how far down
# The limbs are stored side by side, the bones first. Each points right, from a joint at the origin of this area.
LIMB = -12, -15, 48, 30
BONE_LENGTH = 26
_RIGID_END = 6  # of a bone: the cuff, which keeps its length when the bone is foreshortened
_HAND_LENGTH = 24
_ELBOW = 33, 124  # how far from the middle an elbow rests, and how far down


class FigureAnchors(NamedTuple):
    """Points and lengths in pixels, from the top left of a figure that sits upright."""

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
    unit, build = height / GRID[1], BUILDS[name]
    left, right = (Vector2(50 + side * SHOULDER[0] * build.breadth, 81 + build.shortness) * unit for side in (-1, 1))
    return FigureAnchors(
        size=_size(height),
        head_top=Vector2(50, build.cap_line + build.shortness) * unit,
        head_width=38 * unit,
        mouth=Vector2(50, 61 + build.shortness) * unit,
        shoulders=(left, right),
        chest=Vector2(50, 117) * unit,
        card_width=21 * unit,
    )


def figure_place(table: Rect, x: float, height: int) -> tuple[int, int]:
    """Returns the top left of a figure that sits at x on the table's far side, with both elbows on the table."""
    unit = height / GRID[1]
    edges = [far_edge(table, x + side * _ELBOW[0] * unit) for side in (-1, 1)]
    # Where the edge slopes, the outer elbow reaches only just over it, so that the figure does not sink.
    overlap = max(15 * unit - 0.5 * abs(edges[0] - edges[1]), 6 * unit)
    return round(x - _size(height)[0] / 2), round(max(edges) + overlap - _ELBOW[1] * unit)


def _stored_body(name: str, expression: Expression, gaze: Gaze) -> Surface:
    """Returns the body with this face, at its stored size. An expression that lacks this gaze looks ahead.

    The disgraced are glum, and take off a hat that the fool's cap would not fit over.
    """
    if expression == "disgraced":
        return original(f"figures/{name}/hatless") if BUILDS[name].hat_comes_off else _stored_body(name, "glum", gaze)
    body = original(f"figures/{name}/body")
    wanted = (expression, gaze) if (expression, gaze) in FACES else (expression, "ahead")
    if wanted in FACES:
        body, face = body.copy(), Rect([length * PIXELS_PER_UNIT for length in FACE])
        frame = FACES.index(wanted) * face.width, 0, *face.size
        body.blit(original(f"figures/{name}/faces"), face, frame, pygame.BLEND_PREMULTIPLIED)
    return body


@surface_cache(megabytes=5)
def figure(name: str, height: int, expression: Expression = "calm", gaze: Gaze = "ahead") -> Surface:
    """Returns the head and torso of a figure of this height, down to a waist that the table hides."""
    size = _size(height)[0], round(height * BODY[3] / GRID[1])
    return scaled(_stored_body(name, expression, gaze), size)


@surface_cache(megabytes=2)
def _limb(name: str, height: int, index: int) -> Surface:
    width, depth = (length * PIXELS_PER_UNIT for length in LIMB[2:])
    stored = original(f"figures/{name}/limbs").subsurface(index * width, 0, width, depth)
    return pygame.transform.smoothscale_by(stored, height / GRID[1] / PIXELS_PER_UNIT)


def figure_bone(name: str, height: int, bone: Bone, length: int) -> Surface:
    """Returns a bone that points right, stretched to `length` pixels between its joints, and centred."""
    stored, unit = _limb(name, height, BONES.index(bone)), height / GRID[1]
    start, end = round(-LIMB[0] * unit), round((BONE_LENGTH - _RIGID_END - LIMB[0]) * unit)
    middle = max(1, length - round(_RIGID_END * unit))
    image = blank((2 * start + length, stored.height))
    stretched = pygame.transform.smoothscale(
        stored.subsurface(start, 0, end - start, stored.height), (middle, image.height)
    )
    image.blit(stored, (0, 0), (0, 0, start, stored.height), pygame.BLEND_PREMULTIPLIED)
    image.blit(stretched, (start, 0), None, pygame.BLEND_PREMULTIPLIED)
    image.blit(stored, (start + middle, 0), (end, 0, *stored.size), pygame.BLEND_PREMULTIPLIED)
    return image


def figure_hand(name: str, height: int, hand: Hand) -> tuple[Surface, float]:
    """Returns a hand that points right with its thumb up, and how far the picture's middle is from the wrist."""
    stored, unit = _limb(name, height, len(BONES) + HANDS.index(hand)), height / GRID[1]
    width = round((_HAND_LENGTH - LIMB[0]) * unit)
    return stored.subsurface(0, 0, width, stored.height), width / 2 + LIMB[0] * unit


@surface_cache(megabytes=2)
def close_up(name: str, diameter: int, expression: Expression) -> Surface:
    """Returns the round portrait with an expression: the figure, on the colour of the portrait's backdrop."""
    x, y, side = (round(length * PIXELS_PER_UNIT) for length in CLOSE_UP)
    head = _stored_body(name, expression, "ahead").subsurface(Rect(0, 0, side, side).move_to(center=(x, y)))
    size, radius = (diameter, diameter), diameter / 2
    portrait = blank(size)
    portrait.fill(picture(f"avatars/{name}", 20, 20).get_at((1, 10)))
    portrait.blit(pygame.transform.smoothscale(head, size), special_flags=pygame.BLEND_PREMULTIPLIED)
    disc = drawn(f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="#fff"/>', size)
    portrait.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return portrait
