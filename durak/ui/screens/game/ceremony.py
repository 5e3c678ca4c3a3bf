"""The end of a game on the table: the cards are turned up, the cap and the epaulettes land, the chips slide."""

import math
from itertools import islice

from pygame import FRect, Vector2

from durak.engine import Result
from durak.ui.gfx import art
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.table import Layout, SeatArea, draw_epaulette, shoulders_of

# In seconds from the start: when each part begins and ends.
SINKING = (0.0, 0.45)
SHOWDOWN = 0.5
CAP = (1.1, 1.8)
EPAULETTES = (1.5, 2.2)
CHIPS = (2.0, 2.7)
END = 2.8
FINALE = (4.0, 4.9)  # where there is one
_BOUNCE = 0.7  # the share of a fall at which it first touches
_RAYS, _RAY = 16, (230, 170, 60, 70)
CAP_TOUCHES = CAP[0] + _BOUNCE * (CAP[1] - CAP[0])


def progress(seconds: float, part: tuple[float, float]) -> float:
    return max(0.0, min(1.0, (seconds - part[0]) / (part[1] - part[0])))


def overshoot(share: float) -> float:
    """Return a size that grows from little to somewhat more than 1, and settles at 1."""
    return 0.2 + 0.8 * (1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2)


def draw_rays(canvas: Canvas, centre: Vector2, reach: float) -> None:
    """Draw a sunburst, to go behind a prize."""
    for ray in range(_RAYS):
        ends = (Vector2(0, reach).rotate(360 * ray / _RAYS + side) for side in (-5, 5))
        canvas.polygon([centre, *(centre + end for end in ends)], _RAY)


def _falling(place: Vector2, share: float) -> Vector2:
    """Return where a thing is that falls from above the window to its place, with one small bounce."""
    if share < _BOUNCE:
        return place - (0, (place.y + 60) * (1 - (share / _BOUNCE) ** 2))
    return place - (0, 12 * math.sin(math.pi * (share - _BOUNCE) / (1 - _BOUNCE)))


def _head(area: SeatArea, face: str) -> tuple[Vector2, float]:
    """Return where a hat rests, and the head's width."""
    if area.figure:
        anchors = art.figure_anchors(face, round(area.figure.h))
        return area.figure.topleft + anchors.head_top, anchors.head_width
    if art.BUILDS[face].hat_comes_off:
        return area.face - (0, 0.2 * area.face_width), 0.52 * area.face_width
    return area.face - (0, 0.28 * area.face_width), 0.66 * area.face_width


def _beside_hat(area: SeatArea) -> Vector2:
    """Return where the crown of someone with a hat lands: on the table before a figure, or at a portrait's shoulder."""
    if area.figure:
        return Vector2(area.grip.x, min(area.grip.y - 0.1 * area.face_width, area.plate.y - 0.36 * area.face_width))
    return area.face + Vector2(0.46, 0.2) * area.face_width


def hat_room(area: SeatArea) -> FRect:
    """Return the space above a head that a cap or a crown takes."""
    return around(area.face - (0, 1.1 * area.face_width), area.face_width, 1.1 * area.face_width)


def draw_regalia(
    canvas: Canvas, area: SeatArea, face: str, hat: str, epaulettes: int, seconds: float, rank: int | None = None
) -> None:
    """Draw a seat's falling hat, which is an emblem or empty, and its epaulettes. Only rising ones have a `rank`."""
    top, width = _head(area, face)
    if hat == "crown" and art.BUILDS[face].has_hat and seconds > CAP[0]:
        canvas.emblem(hat, _falling(_beside_hat(area), progress(seconds, CAP)), 0.8 * width)
    elif hat and seconds > CAP[0]:
        size, brim = (1.45 * width, 0.38) if hat == "fools_cap" else (0.95 * width, 0.3)
        canvas.emblem(hat, _falling(top - (0, brim * size), progress(seconds, CAP)), size)
    for shoulder, size, angle in islice(shoulders_of(area, face), epaulettes):
        if seconds > EPAULETTES[0]:
            draw_epaulette(canvas, _falling(shoulder, progress(seconds, EPAULETTES)), size, angle, rank)


def draw_winnings(canvas: Canvas, layout: Layout, result: Result, seconds: float) -> None:
    """Slide the pot to the nameplates of those who share it. Once it is there, they show the amounts."""
    if not CHIPS[0] <= seconds < CHIPS[1]:
        return
    for seat, area in layout.seats.items():
        if seat not in result.durak:
            canvas.emblem("chips", (layout.pot - (0, 10)).smoothstep(area.plate.center, progress(seconds, CHIPS)), 36)
