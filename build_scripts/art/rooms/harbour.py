"""The back room of a harbour cafe: tarred planks, nets and barrels, and the lighthouse across the water."""

import random

from ..svg import box, clipped, dot, gradient, line, mirrored, oval, pattern, placed, shape, wheel
from . import furniture, moving, scenery
from .furniture import BRASS, DARK_WOOD, LINEN, PALE_WOOD, WOOD
from .lighting import Layer, Light, Mover, Room

_FLOOR = 152
_OPENING = "M160 88V36Q160 12 190 12H290Q320 12 320 36V88Z"
_ROPE, _NIGHT = "#c9ac74", "#0c1c2c"


def _roadstead() -> str:
    chance = random.Random(3)
    glitter = (
        line(f"M{x + chance.uniform(-7, 3)} {y}h{chance.uniform(3, 8)}", colour, 0.7)
        for x, colour in ((296, "#f2d080"), (192, "#d9a058"), (238, "#8cb8c0"))
        for y in range(68, 88, 3)
    )
    tower = shape("M-5.4 0L-3.4-28H3.4L5.4 0Z", "#c4c8c0") + shape(
        "M-4.9-7H4.9L4.5-13H-4.5ZM-4-19H4L3.7-24H-3.7Z", "#b03a34"
    )
    lamp = box(-2.8, -33, 5.6, 5, 0, "#fff0b0") + shape("M-4.6-33L0-38L4.6-33ZM-5-28.6H5V-27H-5Z", _NIGHT)
    return (
        scenery.sky("night", 66, "#0c2038", "#1c4860", "#4a8890")
        + scenery.stars(120, 40)
        + scenery.moon(238, 24, 4.4)
        + box(150, 64, 180, 30, 0, "#163c50")
        + "".join(glitter)
        + line("M250 64V44L266 36M246 47L262 38V50M254 64V44", "#143040", 1.2)
        + shape("M270 67Q286 58 298 60T326 62V68Z", _NIGHT)
        + placed(296, 62, tower, lamp)
    )


def _steamer() -> str:
    return (
        shape("M-24-8H26L20 0H-21ZM-14-8V-14H10V-8ZM-5-14L-6-23H0L1-14Z", _NIGHT)
        + line("M17-8V-27M-19-8V-22M26-8L17-27L-19-22", _NIGHT, 0.6)
        + line("M-11-11H9M-16-4.4H17", "#ffc266", 1.4, stroke_dasharray="0.1 4")
        + box(-5.8, -21, 6, 2.4, 0, "#b03a34")
    )


def _beam() -> str:
    """Draws the lighthouse's beam, from the origin to the right. The game shortens and mirrors it as the lamp turns."""
    fading = gradient("beam", "#fff0b8c0", "#ffeeb060", "#ffeeb030", "#ffeeb000")
    return fading + shape("M0-1.6L140-15V15L0 1.6Z", "url(#beam)")


def _shell() -> str:
    planks = pattern(
        "planks",
        96,
        20,
        box(0, 0, 96, 20, 0, "#1f3438"),
        box(0.4, 0.4, 95, 9.2, 0, "#44706e"),
        box(-48, 10.4, 95, 9.2, 0, "#3c6466"),
        box(48, 10.4, 95, 9.2, 0, "#4a7470"),
    )
    post = box(144, 0, 9, _FLOOR, 0, WOOD) + line("M148 26L124 2", WOOD, 6) + box(40, 0, 9, _FLOOR, 0, WOOD)
    return (
        planks
        + shape(f"M0 0H480V{_FLOOR}H0Z{_OPENING}", "url(#planks)", fill_rule="evenodd")
        + line(_OPENING, WOOD, 5)
        + line("M214 12V88M266 12V88", DARK_WOOD, 1.8)
        + box(154, 88, 172, 4.4, 1, PALE_WOOD)
        + mirrored(post, axis=240)
        + box(0, -2, 480, 7, 0, DARK_WOOD)
        + scenery.floorboards(_FLOOR, "#6b5440", "#5e4838", "#745c44")
    )


def _net() -> str:
    drape = "M48 4H144Q140 40 118 50Q100 58 86 42Q70 78 48 70Z"
    mesh = "".join(line(f"M{x} 0l80 80M{x + 80} 0l-80 80", _ROPE, 0.55) for x in range(-32, 146, 6))
    floats = (
        dot(x, y, 3.2, colour)
        for x, y, colour in ((135, 34, "#e0762e"), (112, 52, "#5ab0a0"), (86, 43, "#e0762e"), (66, 69, LINEN))
    )
    return clipped("net", shape(drape, "black"), mesh) + line(drape, _ROPE, 1) + "".join(floats)


def _lifebuoy() -> str:
    bands = dot(0, 0, 11, "none", stroke="#d0402e", stroke_width=6.4, stroke_dasharray="8.64")
    return (
        dot(0, 0, 15.4, "none", stroke=_ROPE, stroke_width=0.8)
        + dot(0, 0, 11, "none", stroke=LINEN, stroke_width=6.4)
        + bands
    )


def _helm() -> str:
    spokes = wheel(8, line("M0 0V-18", "#b9803f", 1.6), oval(0, -19, 1.5, 3, "#b9803f"))
    return spokes + dot(0, 0, 13, "none", stroke="#a06a32", stroke_width=3.2) + dot(0, 0, 3.4, BRASS)


def _bottle(glass: str) -> str:
    return box(-2.6, -10, 5.2, 10, 1.4, glass) + box(-1, -15, 2, 6, 0.4, glass) + box(-2.6, -7, 5.2, 3.6, 0, LINEN)


def _barrel() -> str:
    staves = line("M-8-42Q-12-21-8 0M0-42V0M8-42Q12-21 8 0", DARK_WOOD, 0.7)
    hoops = line("M-16-35H16M-16-7H16M-17.6-26H17.6M-17.6-16H17.6", "#3a3c44", 2)
    return shape("M-14-42H14Q22-21 14 0H-14Q-22-21-14-42Z", "#96602f") + staves + hoops


def _crate() -> str:
    return box(-16, -28, 32, 28, 0, "#8c6c44") + line("M-15-27H15V-1H-15ZM-15-1L15-27", "#b08c58", 3)


def _furnishings() -> str:
    bottles = (placed(8 * n - 20, 0, _bottle(glass)) for n, glass in enumerate(("#3f8a54", "#a8601e", "#5a9ab0") * 2))
    fish = line("M0-4V0", _ROPE, 0.5) + shape("M0 3L-2.6 0H2.6ZM0 2Q5 10 0 18Q-5 10 0 2Z", "#b8b098")
    anchor = line("M0-34V0M-8-27H8M-15-12Q-12 0 0 0T15-12", "#4a505a", 3) + dot(
        0, -37, 3, "none", stroke="#4a505a", stroke_width=1.8
    )
    coil = "".join(oval(0, -2.6 * n, 15 - n, 3.4, _ROPE, stroke="#7c6440", stroke_width=0.7) for n in range(4))
    return (
        _net()
        + placed(108, 27, _lifebuoy())
        + placed(376, 29, _helm())
        + placed(380, 70, *bottles, furniture.shelf(56))
        + "".join(placed(x, 9, fish) for x in (408, 415, 422, 18, 26))
        + "".join(placed(x, y, _barrel()) for x, y in ((92, 164), (130, 166), (110, 122)))
        + "".join(placed(x, y, _crate()) for x, y in ((356, 164), (390, 166), (374, 137)))
        + placed(374, 109, moving.cat(0), scale=0.9)
        + placed(298, 158, anchor, turn=9)
        + placed(190, 166, coil)
    )


def _lantern() -> str:
    flame = gradient("flame", "#fff0c0", "#f09a34", kind="radial")
    cage = line("M-5.6 8H5.6M-5.6 13H5.6M0 3V17", "#4a2c10", 0.7) + shape("M-6 4L-2-1H2L6 4ZM-6 17H6V20H-6Z", "#7a5220")
    return flame + line("M0-30V0", "#24140c", 0.8) + box(-5.6, 3, 11.2, 15, 4, "url(#flame)") + cage


HARBOUR = Room(
    layers=(
        Layer(_roadstead(), blur=0.55, shines=True),
        Layer(_shell(), blur=0.6),
        Layer(_furnishings(), blur=0.5, shadow=1.8),
        Layer(mirrored(placed(148, 26, _lantern()), axis=240), blur=0.45, shines=True),
    ),
    ambient="#3e4854",
    lights=(
        Light(140, 36, 54, 48, "#ffc080", 1.05),
        Light(342, 36, 54, 48, "#ffc080", 1.05),
        Light(240, 90, 80, 40, "#8fd0e0", 0.22),
        Light(240, 168, 150, 46, "#ffd0a0", 0.36),
    ),
    movers={
        "steamer": Mover(
            [placed(192, 68, _steamer(), turn=2.2 * swing) for swing in moving.swings(11)],
            (164, 37, 58, 35),
            shines=True,
        ),
        "beam": Mover([_beam()], (0, -18, 140, 36), 0.9, shines=True),
        "flash": Mover(moving.glow(296, 31, 8, "#fff4c8"), (274, 9, 44, 44), 4, shines=True),
        "gull": Mover(moving.bird("#b8c8d0"), (-6, -5, 12, 10), 0.3, shines=True),
        "lantern": Mover(moving.glow(0, 0, 7, "#ffc87a80"), (-16, -16, 32, 32), 3, shines=True),
    },
    window=(158, 10, 164, 80),
)
