"""A sleeping car at night: berths and luggage, tea in glass holders, and the moon keeping pace in the window."""

from ..svg import box, dot, gradient, line, mirrored, oval, pattern, placed, shape
from . import scenery
from .furniture import BRASS, DARK_WOOD, LINEN
from .lighting import Layer, Light, Mover, Room

_FLOOR = 160
_WINDOW = 164, 14, 152, 76, 13  # left, top, width, height, corner
_PLUSH, _STEEL = "#8c2c34", "#a8acb0"


def _landscape() -> str:
    """The train's own head is in sight, on a viaduct round the bend."""
    carriage = box(0, -6, 15, 5.4, 1, "#0f1630") + line("M2.4-3.8H13", "#ffc266", 1.7, stroke_dasharray="0.1 3.3")
    engine = shape("M0-.6V-8H5V-5.4H11V-9H13V-5.4H15L17-.6Z", "#0f1630") + dot(16, -3.6, 1.1, "#ffe6a8")
    smoke = "".join(oval(10 - 7 * n, -12 - 1.6 * n, 3 + n, 1.6 + n / 3, "#8c9ccb", opacity=0.6) for n in range(5))
    arches = "".join(shape(f"M{x} 66h12v20h-2v-11a4 5 0 0 0-8 0v11h-2Z", "#1a2650") for x in range(160, 320, 12))
    return (
        scenery.sky("night", 92, "#0e1840", "#24407e", "#5674ac", "#5674ac")
        + scenery.stars(190, 52)
        + scenery.moon(200, 35, 7)
        + shape("M160 62L184 48L204 58L232 42L262 58L290 46L320 58V92H160Z", "#34497f")
        + box(160, 76, 160, 16, 0, "#4a66a0")
        + arches
        + "".join(placed(x, 66, carriage) for x in range(158, 280, 16))
        + placed(286, 66, smoke, engine)
    )


def _trackside() -> dict[str, Mover]:
    """What passes the window. Each stands on the origin."""
    dark = "#0c1430"
    firs = "".join(
        placed(x, 0, scenery.fir(dark), scale=size) for x, size in ((-22, 1.7), (-6, 2.4), (10, 1.9), (24, 1.4))
    )
    halo = gradient("halo", "#ffd08ac0", "#ffb06040", "#ffb06000", kind="radial")
    lamp = (
        halo + line("M0 0V-60Q0-66-8-65", dark, 1.8) + dot(-8, -62, 20, "url(#halo)") + oval(-8, -62, 4, 2.4, "#fff0c0")
    )
    house = box(-9, -10, 18, 10, 0, dark) + shape("M-11.5-9L0-18L11.5-9Z", "#5a70a8")
    house += mirrored(box(2, -7.4, 3.6, 4, 0, "#ffc266"), axis=0)
    hill = (
        shape("M-60 0Q-36-30 0-31T60 0Z", "#16224a")
        + placed(-14, -28, house, scale=0.7)
        + placed(10, -29, house, scale=0.8)
    )
    return {
        "village": Mover([hill + placed(26, -24, scenery.fir(dark), scale=0.7)], (-62, -48, 124, 48), 0.6, shines=True),
        "firs": Mover([firs], (-40, -66, 80, 66), 0.9, shines=True),
        "lamp": Mover([lamp], (-30, -84, 44, 84), 0.9, shines=True),
    }


def _shell() -> str:
    left, top, width, height, corner = _WINDOW
    veneer = pattern("veneer", 30, 200, box(0, 0, 30, 200, 0, "#6b4024"), box(1, 0, 28, 200, 0, "#9a6234"))
    wall = box(
        left - 200, top - 200, width + 400, height + 400, 200 + corner, "none", stroke="url(#veneer)", stroke_width=400
    )
    runner = shape("M206 160H274L306 200H174Z", "#7c2430") + line("M211 160L183 200M269 160L297 200", "#b9964e", 2)
    return (
        veneer
        + wall
        + box(*_WINDOW, "none", stroke=DARK_WOOD, stroke_width=7)
        + box(*_WINDOW, "none", stroke=_STEEL, stroke_width=2.4)
        + shape("M0 0H480V20Q400 4 240 4T0 20Z", "#d0c4a4")
        + line("M0 20Q80 4 240 4T480 20", BRASS, 1.2)
        + box(0, _FLOOR, 480, 40, 0, "#3a3438")
        + runner
        + box(206, 128, 68, 24, 3, "#5c5858")
        + line("M212 134H268M212 140H268M212 146H268", "#2a2628", 2)
    )


def _suitcase(width: float, height: float, leather: str) -> str:
    straps = line(f"M{-width / 4} -1V{1 - height}M{width / 4} -1V{1 - height}", "#3a2416", 1.6)
    label = dot(width / 12, -height / 2, 2.4, LINEN)
    return box(-width / 2, -height, width, height, 2, leather) + straps + label


def _berths() -> str:
    """One side of the compartment."""
    tufts = "".join(line(f"M{x} 90V122", "#641c26", 0.9) for x in range(14, 146, 14))
    curtain = shape("M158 11H180C180 36 174 52 165 62C168 72 169 82 168 92H158Z", "#2f5c74") + line(
        "M163 12V58M169 12Q169 40 163 60M175 12Q174 40 164 60M162 66V90", "#1f4054", 1.4
    )
    return (
        curtain
        + line("M157 61Q162 65 166 61", BRASS, 1.8)
        + line("M154 11H240", BRASS, 1.3)
        + line("M0 32H148M148 32L150 18M100 32V20M50 32V22", BRASS, 1.3)
        + box(0, 59, 150, 8, 3.4, _PLUSH)
        + box(0, 55, 146, 5.4, 2.6, LINEN)
        + box(0, 52.6, 108, 9, 3.4, "#3f6488")
        + line("M0 56H106M20 53V61M44 53V61M68 53V61M92 53V61", "#a8bcd0", 0.8)
        + placed(128, 51, box(-14, -4.6, 28, 9.4, 4.4, "#f0e8d8"), turn=-7)
        + line("M0 67.6H148M147 60L152 36", _STEEL, 1.2)
        + box(0, 86, 150, 40, 6, _PLUSH)
        + tufts
        + shape("M104 86H136V98L120 104L104 98Z", LINEN)
        + box(0, 138, 166, 28, 1, DARK_WOOD)
        + box(0, 124, 170, 16, 6, "#a03640")
        + line("M66 68V168M84 68V168" + "".join(f"M66 {y}H84" for y in range(82, 165, 18)), _STEEL, 1.7)
    )


def _tea() -> str:
    holder = shape("M-4-7H4L3.4-1L4.6 0H-4.6L-3.4-1Z", _STEEL) + line("M4-6C9-7 8-1 3.6-2", _STEEL, 1)
    return box(-3.8, -13, 7.6, 10, 0.6, "#c9661e") + line("M1-8L4-17", _STEEL, 0.7) + holder


def _furnishings() -> str:
    return (
        mirrored(_berths(), axis=240)
        + placed(124, 31, _suitcase(34, 14, "#b9772f"))
        + placed(84, 31, _suitcase(30, 11, "#3f6b5c"))
        + placed(352, 31, box(-9, -13, 18, 13, 2, "#c9a0a0"), box(-10, -14, 20, 3.4, 1, "#8c4a5a"))
        + placed(388, 31, _suitcase(40, 13, "#47649c"))
        + line("M240 100V128", _STEEL, 3)
        + box(190, 96, 100, 4, 2, DARK_WOOD)
        + shape("M200 95.4H280V103L240 114L200 103Z", LINEN)
        + placed(208, 95.4, _tea())
        + placed(272, 95.4, _tea())
    )


def _lamps() -> str:
    glass = gradient("opal", "#fff0c8", "#f0a850", kind="radial")
    reading_lamp = box(112, 37, 16, 7, 3.4, "url(#opal)", stroke="#8a5a20", stroke_width=0.9)
    return glass + mirrored(reading_lamp, axis=240) + oval(240, 1, 22, 6, "url(#opal)", stroke="#8a5a20")


TRAIN = Room(
    layers=(
        Layer(_landscape(), blur=0.55, shines=True),
        Layer(_shell(), blur=0.6),
        Layer(_furnishings(), blur=0.5, shadow=2.2),
        Layer(_lamps(), blur=0.5, shines=True),
    ),
    ambient="#444256",
    lights=(
        Light(120, 40, 44, 36, "#ffc888", 0.95),
        Light(360, 40, 44, 36, "#ffc888", 0.95),
        Light(240, 4, 80, 36, "#ffd6a8", 0.5),
        Light(240, 92, 70, 36, "#9ab8ff", 0.4),
        Light(240, 160, 140, 50, "#ffd0a0", 0.28),
    ),
    movers=_trackside(),
    window=(162, 12, 156, 80),
)
