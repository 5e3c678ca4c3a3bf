"""A dacha's veranda at sunset: small panes, an orchard beyond them, onions drying, and the year's jam."""

import random

from ..svg import box, dot, gradient, group, line, mirrored, oval, pattern, placed, shape, wheel
from . import furniture, moving, scenery
from .furniture import BRASS, DARK_WOOD, LINEN, PALE_WOOD
from .lighting import Layer, Light, Mover, Room

_FLOOR = 152
_LEFT, _RIGHT, _TOP, _SILL = 132, 348, 8, 92
_PAINT = "#d9d2b8"


def _apple_tree(seed: int) -> str:
    chance = random.Random(seed)
    apples = (dot(chance.uniform(-19, 19), chance.uniform(-46, -24), 1.5, "#e0482e") for _ in range(14))
    crown = placed(0, -35, scenery.foliage(24, 16, seed, "#2c4a2c", "#456636", "#7c8c3c"))
    return line("M0 0V-22L-8-32M0-20L8-32", "#3c2a22", 3) + crown + "".join(apples)


def _sunflower(height: float) -> str:
    stem = line(f"M0 0V{-height}", "#38492c", 1.1) + oval(3, 8 - height, 3, 1.5, "#38492c")
    return stem + placed(0, -height, wheel(12, oval(0, -3.6, 1.2, 2.3, "#c4861e")), dot(0, 0, 2.4, "#4a2c18"))


def _nodding_sunflower(x: int, height: int) -> Mover:
    frames = [placed(x, 94, _sunflower(height), turn=5 * swing) for swing in moving.swings(11)]
    return Mover(frames, (x - 13, 85 - height, 26, height + 10), 0.75, shines=True)


def _garden() -> str:
    pickets = (shape(f"M{x} 94V78l1.7-2.4l1.7 2.4V94Z", "#a8846a") for x in range(130, 350, 6))
    return (
        scenery.sky("sunset", 72, "#3f68a8", "#b088a0", "#f79c58", "#ffc050")
        + "".join(dot(290, 56, radius, "#ffe0a0", opacity=0.22) for radius in (12, 17, 24))
        + dot(290, 56, 8, "#fff0c0")
        + "".join(placed(x, 70, scenery.fir("#6b6a62"), scale=0.4 + x * 7 % 5 / 20) for x in range(130, 352, 6))
        + box(0, 68, 480, 40, 0, "#74843c")
        + oval(230, 84, 90, 9, "#587234")
        + placed(166, 82, _apple_tree(1), scale=1.15)
        + placed(338, 82, _apple_tree(2))
        + "".join(pickets)
        + box(0, 0, 480, 110, 0, "#3a1428", opacity=0.3)  # or it would outshine the faces
    )


def _glazing() -> str:
    """Four frames, with diamonds in their upper lights."""
    width = (_RIGHT - _LEFT) / 4
    diamonds = f"M0 {_TOP + 10}" + "l9-10l9 10" * 3 + "l-9 10l-9-10" * 3
    frame = (
        box(0, _TOP, width, _SILL - _TOP, 0, "none", stroke=_PAINT, stroke_width=3.2)
        + line(diamonds, _PAINT, 1)
        + line(f"M0 {_TOP + 20}h{width}M11 {_TOP + 20}V{_SILL}M{width - 11} {_TOP + 20}V{_SILL}", _PAINT, 1.2)
        + line(f"M0 50h11M0 71h11M{width} 50h-11M{width} 71h-11", _PAINT, 1)
    )
    return "".join(placed(_LEFT + n * width, 0, frame) for n in range(4))


def _shell() -> str:
    log = gradient("log", "#6b4020", "#b9803f", "#a06a32", "#4f2c14", x2=0, y2=1)
    logs = pattern("logs", 480, 11, box(0, 0, 480, 11, 0, "url(#log)"))
    boards = pattern("boards", 9, 60, box(0, 0, 9, 60, 0, "#34584a"), box(0.5, 0, 8, 60, 0, "#477460"))
    wall = f"M0 0H480V{_FLOOR}H0ZM{_LEFT} {_TOP}V{_SILL}H{_RIGHT}V{_TOP}Z"
    rag_rug = (
        shape(
            f"M{196 - 5 * n} {160 + 4 * n}h{88 + 10 * n}l5 4h{-98 - 10 * n}Z", ("#a8443a", "#c9b48c", "#3f6488")[n % 3]
        )
        for n in range(10)
    )
    return (
        log
        + logs
        + boards
        + shape(wall, "url(#logs)", fill_rule="evenodd")
        + box(_LEFT, _SILL, _RIGHT - _LEFT, _FLOOR - _SILL, 0, "url(#boards)")
        + scenery.floorboards(_FLOOR, "#8c5230", "#7c482a", "#965c34")
        + "".join(rag_rug)
        + _glazing()
        + box(_LEFT - 5, _SILL, _RIGHT - _LEFT + 10, 4, 1, _PAINT)
    )


def _onions(colour: str) -> str:
    bulbs = (oval((-2, 2)[n % 2], 8 + 3.6 * n, 3.2, 2.9, colour, stroke="#0004", stroke_width=0.5) for n in range(8))
    return line("M0 0V38", "#b9a060", 1.2) + "".join(bulbs)


def _herbs(colour: str) -> str:
    sprigs = (
        placed(0, 6, line("M0 0V10", "#6b7a3c", 0.6), oval(0, 13, 1.8, 5, colour), turn=turn)
        for turn in range(-24, 25, 12)
    )
    return line("M0 0V6", LINEN, 0.6) + "".join(sprigs)


def _apple_basket() -> str:
    apples = (
        dot(x, y, 3.4, ("#c9402c", "#d98a30")[x % 3 == 0])
        for x, y in ((-8, -14), (-2, -15), (4, -14), (9, -13), (-5, -19), (2, -20))
    )
    weave = line("M-12-9H12M-10.6-4.6H10.6", "#7c5426", 0.9, stroke_dasharray="3 1.4")
    return "".join(apples) + shape("M-13.6-13H13.6L10 0H-10Z", "#b98a48") + weave


def _furnishings() -> str:
    jams = (("#8c2430", 9), ("#d98a28", 11), ("#5c7a30", 13), ("#5a2448", 9), ("#c9402c", 11))
    jars = "".join(placed(9 * n - 18, 0, furniture.jar(*jam)) for n, jam in enumerate(jams))
    lace = "".join(dot(x, 4, 4.6, LINEN) + dot(x, 5.6, 1.1, "#a8987a") for x in range(_LEFT - 2, _RIGHT + 6, 8))
    can = box(-8, -17, 16, 17, 2, "#7c949c") + line("M8-5L19-18M-8-14C-17-16-17-3-8-4", "#7c949c", 2.2)
    bench = box(-34, -28, 68, 4, 1, PALE_WOOD) + line("M-27-24L-30 0M27-24L30 0", DARK_WOOD, 3.4)
    pumpkin = "".join(oval(x, -8, 6, 8, "#d9782a", stroke="#a8541c", stroke_width=0.7) for x in (-6, 6, 0))
    return (
        lace
        + box(0, -2, 480, 5, 0, DARK_WOOD)
        + "".join(placed(x, 3, _onions(colour)) for x, colour in ((88, "#d9a048"), (120, "#e6d8bc"), (40, "#9c4a48")))
        + "".join(placed(x, 3, _herbs(colour)) for x, colour in ((104, "#8c78b0"), (70, "#6b8c48"), (424, "#c9b040")))
        + "".join(placed(384, y, jars, furniture.shelf(52), scale=size) for y, size in ((30, 1), (56, 0.9)))
        + placed(100, 66, dot(0, 0, 13, "#d0b060"), dot(0, 0, 7.6, "#4b7f4b"), dot(0, 0, 6, "#e0c478"))
        + placed(152, _SILL, furniture.geranium())
        + placed(326, _SILL, furniture.samovar(), scale=0.7)
        + placed(128, 164, bench, placed(-14, -28, _apple_basket()), placed(17, -28, moving.cat(0), scale=0.9))
        + placed(352, 164, can, placed(36, 2, pumpkin), placed(-30, 0, _apple_basket()))
        + line(
            "M430 160L444 50M437 49.4l14 1.6M437 49.4l.8-6M441.6 50l.8-6M446.4 50.4l.8-6M451 51l.8-6", "#c9a468", 1.5
        )
    )


def _lantern() -> str:
    flame = gradient("flame", "#fff0c0", "#f7a840", kind="radial")
    frame = mirrored(line("M3 0Q8 2 7 18H0", "#3a2a1c", 1), axis=0) + box(-5.5, 16, 11, 4, 1.4, BRASS)
    return (
        flame
        + line("M0-30V0", "#24140c", 0.7)
        + oval(0, 10, 4.6, 6.6, "url(#flame)")
        + frame
        + box(-3.6, 0, 7.2, 4, 1, "#3a2a1c")
    )


DACHA = Room(
    layers=(
        Layer(_garden(), blur=0.75, shines=True),
        Layer(_shell(), blur=0.55),
        Layer(_furnishings(), blur=0.5, shadow=1.6),
        Layer(placed(136, 24, _lantern()) + placed(348, 24, _lantern()), blur=0.45, shines=True),
    ),
    ambient="#4c4448",
    lights=(
        Light(128, 34, 52, 46, "#ffc888", 0.85),
        Light(356, 34, 52, 46, "#ffc888", 0.85),
        Light(250, 50, 100, 50, "#ffcc90", 0.3),
        Light(240, 172, 140, 44, "#ffc890", 0.36),
    ),
    movers={
        "sunflower_0": _nodding_sunflower(196, 44),
        "sunflower_1": _nodding_sunflower(207, 36),
        "sunflower_2": _nodding_sunflower(274, 38),
        "sunflower_3": _nodding_sunflower(308, 45),
        "cloud": Mover([group(scenery.cloud(0, 0, 22, "#c99488"), opacity=0.8)], (-26, -8, 52, 14), 0.9, shines=True),
        "swallow": Mover(moving.bird("#3a2438"), (-6, -5, 12, 10), 0.3, shines=True),
        "moth": Mover(
            [oval(0, 0, 1.1 + swing / 2, 0.8, "#ffe6b8") for swing in (-1, 1)], (-3, -3, 6, 6), 0.3, shines=True
        ),
        "lantern": Mover(moving.glow(0, 0, 6, "#ffd08a80"), (-16, -16, 32, 32), 3, shines=True),
    },
    window=(130, 6, 220, 90),
)
