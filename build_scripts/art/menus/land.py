"""The career's map without its landmarks: land, sea, roads and woods, printed on folded paper."""

import random
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PIL import Image
from pygame import Rect, Vector2

from durak.ui.gfx.art.menus import LANDMARKS, MAP_AREA, route_leg

from ..emblems import sign
from ..svg import blurred, box, channels, clipped, dot, from_channels, group, line, oval, placed, render, shape, wheel
from . import signs
from .signs import INK, inked

_PIXELS_PER_UNIT = 1.8  # as sharp as a window 1080 pixels high
_VIEW = (*MAP_AREA.topleft, *MAP_AREA.size)
_COAST = (
    "M640-40C610 10 650 40 612 78S566 120 590 160S574 222 606 252S676 280 668 322S690 372 716 392"
    "S716 446 700 470S724 520 684 548S676 600 650 640"
)
_ISLAND = (
    "M672 190C660 150 700 128 730 124S790 96 840 112S930 120 936 166S950 230 900 250S830 286 780 272S684 250 672 190Z"
)
_ISLETS = "M968 470c-12-16 16-28 34-20s30 24 6 30s-30 2-40-10ZM716 44c-6-12 14-18 26-12s14 16-2 18s-20 2-24-6Z"
_RIVER = ((470, 96), (446, 150), (500, 200), (478, 262), (440, 320), (452, 400), (430, 500), (470, 570), (440, 650))
_RAILWAY = "M-90 262C40 250 150 292 240 318S310 366 346 366H560C600 366 596 424 640 426"
_FIELDS = ((292, 520, -8), (560, 520, 6), (70, 120, -6))
_WOODS = (  # each a middle, its reach across and down, and the share of firs
    (10, 50, 130, 60, 0.8),
    (250, 50, 110, 36, 0.7),
    (535, 250, 56, 70, 0.8),
    (400, 230, 50, 70, 0.2),
    (-20, 210, 70, 36, 0.3),
    (-40, 400, 50, 110, 0.6),
    (268, 410, 34, 56, 0.1),
    (130, 560, 130, 50, 0.4),
    (380, 590, 60, 40, 0.8),
    (590, 600, 60, 26, 0.6),
    (620, 320, 34, 26, 0.2),
)
_MOUNTAINS = (
    (396, 112, 0.9),
    (452, 104, 1.15),
    (520, 100, 1),
    (560, 62, 0.8),
    (488, 130, 0.7),
    (420, 40, 0.8),
    (540, 146, 0.6),
)
_COTTAGES = ((126, 262), (20, 300), (300, 290), (578, 484), (602, 470), (620, 356), (400, 512))


def _river_course() -> str:
    points = [Vector2(point) for point in _RIVER]
    bends = (
        f"Q{bend.x} {bend.y} {(bend + after).x / 2} {(bend + after).y / 2}" for bend, after in pairwise(points[1:])
    )
    return f"M{points[0].x} {points[0].y}{''.join(bends)}V660"


def _sea() -> str:
    chance, shores = random.Random(3), _COAST + _ISLAND + _ISLETS
    waves = (
        line(f"M{x + chance.uniform(-20, 20)} {y + chance.uniform(-9, 9)}q4-4 8 0t8 0t8 0", "#dcefe6", 1, opacity=0.6)
        for row, y in enumerate(range(-10, 640, 34))
        for x in range(620 + row % 2 * 36, 1040, 72)
    )
    shallows = (line(shores, colour, width) for colour, width in (("#74adb0", 64), ("#86bab6", 40), ("#a2ccbe", 20)))
    return box(*_VIEW, 0, "#64a0a8") + "".join(waves) + "".join(shallows) + line(shores, "#e6f2e0", 8)


def _field(x: float, y: float, turn: float) -> str:
    colours = ("#e8c460", "#b4c068", "#d8a858", "#c8cc78", "#ecd488", "#a4b860")
    plots = (
        box(left, top, 38, 30, 2, colour, stroke="#8a7a3c", stroke_width=0.8)
        + line("".join(f"M{left + 3} {top + step}h32" for step in range(5, 28, 5)), "#7a6428", 0.6, opacity=0.45)
        for (left, top), colour in zip(((a, b) for b in (-32, 0) for a in (-60, -20, 20)), colours, strict=True)
    )
    return group(*plots, transform=f"translate({x} {y}) rotate({turn}) skewX(-20) scale(1 0.72)")


def _land() -> str:
    chance, outline = random.Random(5), f"{_COAST}H-90V-40Z{_ISLAND}{_ISLETS}"
    meadows = (oval(x, y - 6, across + 22, down + 16, "#a9bd6e", opacity=0.5) for x, y, across, down, _firs in _WOODS)
    tufts = (
        line(f"M{chance.uniform(-80, 940)} {chance.uniform(-30, 630)}l-2-3m4 3v-4m2 4l2-3", "#7f8f44", 0.7, opacity=0.7)
        for _ in range(330)
    )
    ground = clipped("land", shape(outline, "#fff"), *meadows, *tufts, line(outline, "#f0dfac", 18))
    river = line(_river_course(), INK, 11.6, opacity=0.7) + line(_river_course(), "#86bab6", 10)
    return (
        shape(outline, "#d3d28e")
        + ground
        + line(outline, INK, 1.2)
        + river
        + "".join(_field(*each) for each in _FIELDS)
    )


def _ways() -> str:
    roads = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in route_leg(leg, 3)) for leg in (0, 1))
    roads += "M62 318L90 380M160 186H364"
    rails = line(_RAILWAY, INK, 5) + shape(_RAILWAY, "none", stroke="#f6e8c6", stroke_width=3, stroke_dasharray="9 9")
    banks = inked(shape("M300 416Q322 372 350 368V416ZM604 416Q584 372 554 368V416Z", "#b4bc70"), width=0.6)
    return banks + line(roads, "#9a7c48", 14) + line(roads, "#f4e4b8", 12) + rails


def _is_free(point: Vector2) -> bool:
    """Whether a tree may stand here."""
    landmarks = (Rect(x - 108, y - 60, 216, 126) for x, y in LANDMARKS.values())
    fields = (Rect(x - 72, y - 26, 144, 66) for x, y, _turn in _FIELDS)
    river = (Vector2(a).lerp(b, n / 8) for a, b in pairwise(_RIVER) for n in range(8))
    ways = (*river, *(each for leg in range(3) for each in route_leg(leg, 8)), *map(Vector2, _COTTAGES))
    clear = all(point.distance_to(each + Vector2(0, 8)) > 22 for each in ways)
    return clear and not any(area.collidepoint(point) for area in (*landmarks, *fields))


def _trees() -> Iterator[tuple[float, float, str]]:
    chance, planted = random.Random(7), list[Vector2]()
    leafy = (signs.tree(), signs.tree("#a8c064", "#7f9f4a"), signs.tree("#e2b04a", "#c4862e"), signs.tree())
    for x, y, across, down, firs in _WOODS:
        for _ in range(across * down // 26):
            offset = Vector2(chance.random() ** 0.5, 0).rotate(chance.uniform(0, 360))
            point = Vector2(x + across * offset.x, y + down * offset.y)
            if all(point.distance_to(other) > 13 for other in planted) and _is_free(point):
                planted.append(point)
                kind = signs.fir() if chance.random() < firs else chance.choice(leafy)
                yield point.x, point.y, group(kind, transform=f"scale({chance.uniform(0.85, 1.15):.2f})")


def _standing_things() -> str:
    """Return everything upright, drawn from the back to the front."""
    roofs = ("#b8483a", "#3f8a62", "#c87a34")
    things = [
        *_trees(),
        *((x, y, group(signs.mountain(), transform=f"scale({size})")) for x, y, size in _MOUNTAINS),
        *((x, y, signs.cottage(roofs[n % 3])) for n, (x, y) in enumerate(_COTTAGES)),
        *((x, y, signs.hill()) for x, y in ((150, 92), (352, 96), (520, 574), (640, 540))),
        *((x, y, signs.haystack()) for x, y in ((372, 520), (386, 530), (500, 492), (142, 140))),
        *((x, y, signs.fir()) for x, y in ((990, 466), (1004, 470), (734, 44), (890, 140), (908, 152), (918, 176))),
        (214, 530, signs.windmill()),
        (-8, 140, signs.windmill()),
        (104, 250, signs.chapel()),
        (622, 180, signs.sailing_boat()),
        (990, 300, signs.sailing_boat()),
        (690, 100, signs.whale()),
    ]
    return "".join(placed(x, y, drawing) for x, y, drawing in sorted(things, key=lambda thing: thing[1]))


def _compass() -> str:
    """A compass rose with the four suits for its quarters."""
    point = inked(shape("M0-24L5-5L0 0Z", "#b8483a"), shape("M0-24L-5-5L0 0Z", "#fcf3dc"), width=0.6)
    quarters = (("spades", 0, -32), ("hearts", 32, 0), ("clubs", 0, 32), ("diamonds", -32, 0))
    return (
        inked(dot(0, 0, 41, "#f4e4b8"), dot(0, 0, 23, "none"), width=0.8)
        + placed(0, 0, wheel(4, point), scale=0.7, turn=45)
        + wheel(4, point)
        + "".join(sign(suit, x, y, 12, "#b02a34" if x else "#2a2230") for suit, x, y in quarters)
    )


def printed_map() -> Image.Image:
    grid = "".join(f"M{x}-30V630" for x in range(0, 1040, 120)) + "".join(f"M-80 {y}H1040" for y in range(60, 630, 120))
    drawing = _sea() + _land() + line(grid, INK, 0.5, opacity=0.14) + _ways() + _standing_things()
    drawing += placed(902, 488, _compass(), scale=0.9) + box(*_VIEW, 0, "none", stroke="#f0dfac", stroke_width=16)
    pixels = channels(render(drawing, _VIEW, round(MAP_AREA.w * _PIXELS_PER_UNIT)))[..., :3]
    y, x = np.mgrid[0 : 1 : pixels.shape[0] * 1j, 0 : 1 : pixels.shape[1] * 1j]
    stains = blurred(np.random.default_rng(1).normal(size=x.shape), 14)
    light = 1 + 0.012 * stains / stains.std()
    for along, folds in ((x, (0.25, 0.5, 0.75)), (y * MAP_AREA.h / MAP_AREA.w, (MAP_AREA.h / MAP_AREA.w / 2,))):
        for fold in folds:  # one side of a crease catches the light, and the other lies in shade
            light += 0.05 * np.sign(along - fold) * np.exp(-np.abs(along - fold) / 0.014)
    browning = (np.abs(2 * x - 1) ** 4 + np.abs(2 * y - 1) ** 4)[..., None] * (0.16, 0.22, 0.3)
    return from_channels(pixels * light[..., None] * (1 - browning))
