"""A courtyard at dusk in summer: lit windows, washing on the line, a string of bulbs, and a swing by the arch."""

import random

from ..svg import box, dot, group, line, mirrored, oval, pattern, placed, shape
from . import furniture, moving, scenery
from .lighting import Layer, Light, Mover, Room

_GROUND = 138
_IRON = "#2a2630"
_WINDOWS = [(x, y) for x in (14, 46, 78, 110, 142, 338, 370, 402, 434, 466) for y in (8, 42, 76, 108)]
_WASHING = (158, 33), (322, 27), 11
_BULBS = (((60, 0), (240, 3), 15), ((240, 3), (420, 0), 15))


def _distance() -> str:
    chance = random.Random(2)
    blocks = ((158, 62, 44), (206, 74, 50), (262, 56, 34), (298, 68, 30))
    lit = (
        box(x + across, y + down, 2.2, 2.6, 0, "#f7c070")
        for x, y, width in blocks
        for across in range(3, width - 3, 6)
        for down in range(4, 44, 7)
        if chance.random() < 0.4
    )
    return (
        scenery.sky("dusk", 120, "#232c62", "#5a4a86", "#d0787a", "#f2a860", "#f2a860")
        + scenery.stars(60, 20)
        + shape("M292 13A7 7 0 1 0 301 22A6 6 0 0 1 292 13Z", "#f2e6c0")
        + scenery.cloud(190, 50, 22, "#e69486")
        + scenery.cloud(296, 46, 18, "#c97c8a")
        + "".join(box(x, y, width, 70, 0, "#4a3c62") for x, y, width in blocks)
        + line("M274 56V44M270 47h8M271.5 50h5M176 62V53M173 55h6", "#4a3c62", 0.7)
        + "".join(lit)
    )


def _houses() -> str:
    bricks = pattern(
        "bricks", 10, 6, box(0, 0, 10, 6, 0, "#a85a40"), line("M0 0H10M0 3H10M2 0V3M7 3V6", "#84432f", 0.5)
    )
    frames = (
        box(x - 9, y - 2, 18, 24, 0.6, "#d9c9a8") + box(x - 11, y + 21, 22, 2, 0.5, "#e6d8bc") for x, y in _WINDOWS
    )
    arch = "M190 96H290V140H262V122A22 17 0 0 0 218 122V140H190Z"
    return (
        bricks
        + box(0, 0, 162, _GROUND, 0, "#c99c58")
        + "".join(box(0, y, 164, 2.2, 0, "#e0c48c") for y in (35, 69, 102))
        + box(318, 0, 162, _GROUND, 0, "url(#bricks)")
        + box(160, 104, 32, 36, 0, "#94705a")
        + box(288, 104, 32, 36, 0, "#94705a")
        + box(216, 104, 48, 36, 0, "#3a2c3c")
        + shape(arch, "#b08a68")
        + box(187, 93, 106, 4, 1, "#d0b088")
        + line("M158 0V132l-3 4M322 0V132l3 4", "#6b7078", 2.6)
        + "".join(frames)
        + box(0, _GROUND, 480, 62, 0, "#4f4a4c")
        + oval(60, 150, 130, 14, "#3c5a36")
        + oval(430, 150, 130, 14, "#3c5a36")
        + line("M226 196L231 160H249L254 196ZM228 184H252M229.4 172H250.6M240 172V184", "#b8b0a4", 0.9)
    )


def _panes() -> str:
    chance = random.Random(11)

    def pane(x: float, y: float) -> str:
        glow = chance.choice(
            ("#f2b458", "#e89440", "#f2c878", "#2c3258", "#5a8ab0") if y < 70 else ("#2c3258", "#a8682e", "#262a48")
        )
        drapes = mirrored(shape(f"M{x - 7} {y}h5q0 12-5 16Z", "#6b2c1c", opacity=0.45), axis=x)
        return box(x - 7, y, 14, 20, 0, glow) + drapes + line(f"M{x} {y}v20M{x - 7} {y + 6}h14", "#4a3428", 1)

    return "".join(pane(x, y) for x, y in _WINDOWS)


def _balcony() -> str:
    bars = "".join(line(f"M{x} 0V-11", _IRON, 0.8) for x in range(-16, 17, 4))
    flowers = "".join(placed(x, -8, furniture.geranium(), scale=0.5) for x in (-11, 11))
    return box(-18, 0, 36, 3, 0.6, "#8c8478") + bars + line("M-17-11H17", _IRON, 1.3) + flowers


def _washing() -> dict[str, Mover]:
    shirt = "M-9 0H9L12 6L8 8L6 5V16H-6V5L-8 8L-12 6Z"
    sheet = box(-11, 0, 22, 22, 0.8, "#e9e0d0") + line("M-11 17H11M-11 19.4H11", "#c8443c", 1)
    stripes = shape(shirt, "#e9e0d0") + line("M-9 3H9M-6 7H6M-6 10.4H6M-6 14H6", "#3a5a9c", 1.3)
    sock = shape("M-1.6 0H1.6V7L4.4 9.4L3 11.4L-1.6 8Z", "#e0b040")
    dress = shape("M-4 0H4L3.4 6L8 19H-8L-3.4 6Z", "#d9584c") + line(
        "M-5 16H5M-3 11H3", "#f2e6d0", 1.2, stroke_dasharray="0.1 3"
    )
    hung = (
        (0.11, stripes),
        (0.23, sock),
        (0.27, sock),
        (0.42, shape(shirt, "#5a9a8c")),
        (0.6, sheet),
        (0.76, dress),
        (0.89, shape("M-5 0H5L6.4 19H1.6L0 6L-1.6 19H-6.4Z", "#4a6aa8")),
    )
    movers = {}
    for number, (share, garment) in enumerate(hung):
        x, y = scenery.sagging(*_WASHING, share)
        blown = (
            group(garment, transform=f"skewX({13 * swing + 3}) scale(1 {1 - 0.05 * swing**2})")
            for swing in moving.swings(11)
        )
        frames = [placed(x, y, each, turn=14 - 28 * share) for each in blown]
        movers[f"washing_{number}"] = Mover(frames, (round(x) - 21, round(y) - 5, 44, 32))
    return movers


def _yard() -> str:
    bark = "".join(line(f"M{y * 7 % 5 - 3} {-y}h2.4", _IRON, 1) for y in range(6, 130, 9))
    birch = shape("M-4.4 0L-2.4-140H2.4L4.4 0Z", "#d9d4c8") + bark + line("M0-96L16-128M0-110L-14-136", "#d9d4c8", 1.8)
    swing = line("M-22 0L-15-46L-8 0M22 0L15-46L8 0M-15-46H15", "#3f7fa0", 2) + line(
        "M-5-46V-12M5-46V-12", "#9a9690", 0.6
    )
    bench = "".join(box(-26, y, 52, 3.4, 1, "#4f8a54") for y in (-25, -20, -12)) + line("M-21 0V-24M21 0V-24", _IRON, 2)
    leaves = "#24422c", "#38603a", "#5a8444"
    return (
        "".join(placed(x, y, _balcony()) for x, y in ((110, 65), (402, 31), (338, 99), (46, 31)))
        + placed(92, 156, birch, placed(-8, -146, scenery.foliage(34, 22, 1, *leaves)))
        + placed(420, 158, box(-3, -110, 6, 110, 0, "#4a3428"), placed(8, -96, scenery.foliage(34, 36, 3, *leaves)))
        + placed(176, 132, scenery.foliage(20, 12, 5, *leaves[:2], "#8c6ab0"))
        + placed(304, 132, scenery.foliage(20, 12, 6, *leaves[:2], "#8c6ab0"))
        + placed(140, 164, bench)
        + placed(346, 166, swing, box(-7, -13, 14, 2.4, 1, "#d9584c"))
        + dot(296, 172, 4.4, "#c8443c")
        + line("M292 171Q296 174 300 171", "#e9e0d0", 1.2)
    )


def _bulbs() -> str:
    colours = "#ffd98a", "#ffb060", "#ffe6b0"
    return "".join(
        scenery.cord(*span, "#1c1620")
        + "".join(placed(*scenery.sagging(*span, n / 12), dot(0, 2, 2, colours[n % 3])) for n in range(1, 12))
        for span in _BULBS
    )


COURTYARD = Room(
    layers=(
        Layer(_distance(), blur=0.75, shines=True),
        Layer(_houses(), blur=0.6),
        Layer(_panes(), blur=0.6, shines=True),
        Layer(_yard() + scenery.cord(*_WASHING, "#d9d0c0"), blur=0.5),
        Layer(_bulbs(), blur=0.5, shines=True),
    ),
    ambient="#4a4660",
    lights=(
        Light(150, 18, 70, 44, "#ffc888", 0.55),
        Light(330, 18, 70, 44, "#ffc888", 0.55),
        Light(240, 44, 70, 36, "#ffd6b0", 0.55),
        Light(240, 170, 140, 44, "#ffd0a0", 0.34),
    ),
    movers={
        **_washing(),
        "cat": Mover(moving.stirring_cat(370, 62, 0.6), (362, 44, 21, 28)),
        "swift": Mover(moving.bird("#241c38"), (-6, -5, 12, 10), 0.3, shines=True),
        "television": Mover(moving.glow(142, 52, 6, "#a8d8ff90"), (130, 40, 24, 24), 2, shines=True),
        "bulb": Mover(moving.glow(0, 0, 3, "#fff0c0c0"), (-8, -8, 16, 16), 1.6, shines=True),
    },
    window=(160, 0, 160, 30),
)
