"""The card backs: engraved lattices round a rosette, the same either way up."""

import math
from collections.abc import Callable

from .suits import SIGNS
from .svg import box, clipped, dot, gradient, group, line, oval, placed, render, save, shape, wheel

# The printed panel, centred on the origin, in hundredths of the card's width. The paper shows round it.
_WIDTH, _HEIGHT = 91, 136
_GOLD, _CREAM = "#e6c274", "#f7ecd2"


def _panel(inset: float, fill: str, **attributes: object) -> str:
    width, height = _WIDTH - 2 * inset, _HEIGHT - 2 * inset
    return box(-width / 2, -height / 2, width, height, max(4 - inset / 2, 1), fill, **attributes)


def _quartered(*parts: str) -> str:
    return "".join(group(*parts, transform=f"scale({x} {y})") for x in (1, -1) for y in (1, -1))


def _staggered(across: float, down: float, motif: str) -> str:
    places = ((column, row) for row in range(-22, 23) for column in range(-14, 15) if (row + column) % 2 == 0)
    return "".join(group(motif, transform=f"translate({column * across} {row * down})") for column, row in places)


def _guilloche(radius: float, swell: float, lobes: int, strands: int, colour: str) -> str:
    turns = [step * math.tau / 240 for step in range(240)]
    reaches = [radius + swell * math.cos(lobes * turn) for turn in turns]
    points = (f"{r * math.sin(turn):.2f} {r * math.cos(turn):.2f}" for r, turn in zip(reaches, turns, strict=True))
    strand = line(f"M{'L'.join(points)}Z", colour, 0.28)
    return "".join(group(strand, transform=f"rotate({360 * step / lobes / strands})") for step in range(strands))


def _petal(start: float, end: float, width: float, fill: str, **attributes: object) -> str:
    belly = -(start + 0.62 * (end - start))
    return shape(f"M0 {-start}Q{width} {belly} 0 {-end}Q{-width} {belly} 0 {-start}Z", fill, **attributes)


def _crimson(dark: str) -> str:
    cell = line("M0-8L5.5 0L0 8L-5.5 0Z", _GOLD, 0.32, opacity=0.75) + wheel(
        4, _petal(0.3, 3, 1.5, _CREAM, opacity=0.7)
    )
    return (
        _staggered(5.5, 8, cell)
        + wheel(2, _petal(16, 41, 15, dark, stroke=_GOLD, stroke_width=0.7), _petal(25, 36.5, 5, _GOLD))
        + wheel(20, dot(0, -22.5, 3.9, dark, stroke=_GOLD, stroke_width=0.6), dot(0, -24.3, 0.75, _CREAM))
        + dot(0, 0, 22.3, dark, stroke=_GOLD, stroke_width=0.8)
        + _guilloche(17.6, 3.4, 10, 4, _GOLD)
        + wheel(8, _petal(2, 13.5, 6.4, _GOLD))
        + group(wheel(8, _petal(7, 13, 2.2, _CREAM)), transform="rotate(22.5)")
        + dot(0, 0, 3.2, dark)
        + dot(0, 0, 1.9, _CREAM)
    )


def _midnight(dark: str) -> str:
    ring = dot(0, 0, 6.5, "none", stroke="#a9c4ee", stroke_width=0.3, opacity=0.6)
    spark = shape("M0-2.2Q.3-.3 2.2 0Q.3.3 0 2.2Q-.3.3-2.2 0Q-.3-.3 0-2.2Z", _GOLD)
    point = shape("M0 0L-4.2-4.2L0-21Z", _CREAM) + shape("M0 0L4.2-4.2L0-21Z", "#cf9f45")
    return (
        _staggered(6.5, 6.5, ring + spark)
        + dot(0, 0, 28, dark, stroke=_GOLD, stroke_width=0.9)
        + _guilloche(23.8, 2.8, 12, 4, _GOLD)
        + dot(0, 0, 19.8, "none", stroke=_GOLD, stroke_width=0.5)
        + wheel(32, line("M0-8V-17.5", "#a9c4ee", 0.25))
        + group(wheel(4, point), transform="rotate(45) scale(.76)")
        + wheel(4, point)
    )


def _khokhloma(dark: str) -> str:
    """Gold grasses and red berries on black lacquer, after the painted woodware."""
    berry = dot(0, 0, 2.15, "#d8372b") + dot(-0.5, -0.5, 0.55, _GOLD)
    bunch = "".join(
        group(berry, transform=f"translate({x} {y})")
        for x, y in ((0, 0), (4.2, 1), (-3.6, 2.2), (0.8, 4.3), (-1.6, -3.9), (2.7, -3.2), (-5.2, -1.8))
    )
    leaf = _petal(0, 12, 6, _GOLD) + line("M0-1V-9", dark, 0.35)
    blade = shape("M0 0C0-5 2-9 6-10C8-10 8.5-7.5 6.5-7C3-7 1-4 0 0Z", _GOLD)
    leaves = [(0, -47, 0, 1.1), (13, -49, -20, 0.9), (23, -50, 20, 0.95), (30, -45, 25, 1), (32, -35, 30, 0.7)]
    leaves += [(29, -26, 135, 0.9), (22, -15, 120, 1), (5, -36, 75, 0.6)]
    blades = ((1, -46, 10, 1.1), (27, -48, 5, 1.3), (31, -30, 45, 0.8), (20, -14, 35, 1.1), (18, -8, 80, 1.1))
    spray = "".join(
        group(part, transform=f"translate({x} {y}) rotate({turn}) scale({size})")
        for part, places in ((leaf, leaves), (blade, blades))
        for x, y, turn, size in places
    )
    vine = line("M0-18C0-38 6-51 19-51C35-51 36-27 22-25C12-24 9-36 17-39M0-18V-48M15-7Q22-14 29-27", _GOLD, 0.9)
    return (
        _quartered(vine, spray, group(bunch, transform="translate(20.5 -37)"))
        + wheel(2, group(bunch, transform="translate(33 0) scale(.72)"))
        + wheel(12, _petal(6, 21, 8.5, _GOLD, stroke=dark, stroke_width=0.5))
        + group(wheel(12, _petal(3, 15, 6.5, "#d8372b", stroke=dark, stroke_width=0.5)), transform="rotate(15)")
        + dot(0, 0, 6, _GOLD, stroke=dark, stroke_width=0.6)
        + wheel(8, dot(0, -3.8, 0.7, dark))
        + dot(0, 0, 1.7, "#d8372b")
    )


def _plum(dark: str) -> str:
    """A sunburst behind the four suits."""
    rays = wheel(72, line("M0 0V-90", _GOLD, 0.26, opacity=0.7)) + wheel(36, shape("M0 0L0-90L7.87-90Z", "#fff1"))
    rings = "".join(oval(0, 0, size, size * 1.42, "none", stroke=_GOLD, stroke_width=0.3) for size in (36, 37.2, 46))
    signs = (
        group(SIGNS[suit], fill=ink, transform=f"rotate({90 * step}) translate(-5.5 -16.5) scale(.11)")
        for step, (suit, ink) in enumerate((("spades", _GOLD), ("diamonds", _CREAM)) * 2)
    )
    return (
        rays
        + rings
        + shape("M0-44L30 0L0 44L-30 0Z", dark, stroke=_GOLD, stroke_width=1)
        + line("M0-39.5L27 0L0 39.5L-27 0Z", _GOLD, 0.35)
        + "".join(signs)
        + wheel(2, _petal(20, 33, 4.5, _GOLD))
        + dot(0, 0, 2, _GOLD)
    )


def _gzhel(dark: str) -> str:
    """Cobalt and white roses, after the porcelain."""
    china, wash = "#eef0f2", "#7f9fd8"
    rose = wheel(7, dot(0, -8, 5.6, dark, stroke=china, stroke_width=0.6))
    rose += wheel(5, dot(0, -4.2, 4.2, wash, stroke=china, stroke_width=0.6)) + dot(0, 0, 2.6, dark)
    leaf = _petal(0, 13, 7, china) + _petal(1, 11, 2.6, wash)
    leaves = ((17, -40, -55), (19, -38, -115), (28, -34, 175), (24, -34, 215), (3, -50, 35), (33, -14, -20))
    spray = "".join(placed(x, y, leaf, turn=turn) for x, y, turn in leaves)
    tendril = line("M0-36V-52M12-58C22-64 36-62 37-54M36-4C40-12 38-24 36-28", china, 0.7)
    return (
        _staggered(3, 3, dot(0, 0, 0.35, wash))
        + _quartered(tendril, spray, placed(26, -46, dot(0, 0, 14.6, china), rose, scale=0.68))
        + wheel(18, dot(0, -24.6, 4.6, china))
        + dot(0, 0, 25, china)
        + wheel(18, dot(0, -26, 1, dark))
        + dot(0, 0, 23, "none", stroke=dark, stroke_width=0.8)
        + wheel(12, _petal(12, 22, 5, wash))
        + group(wheel(8, dot(0, -9, 5.6, dark, stroke=china, stroke_width=0.6)), transform="scale(1.1)")
        + wheel(6, dot(0, -4.6, 4.4, wash, stroke=china, stroke_width=0.6))
        + dot(0, 0, 3, dark)
    )


def _sunflower(dark: str) -> str:
    petals = wheel(18, _petal(10, 30, 8, "#d98a1c"))
    petals += group(wheel(18, _petal(10, 27, 8, "#f7c232", stroke="#c97c18", stroke_width=0.3)), transform="rotate(10)")
    seeds = (wheel(4 * ring, dot(0, -2.6 * ring, 0.8, "#c9923c")) for ring in range(1, 5))
    flower = petals + dot(0, 0, 13, "#3c2214") + "".join(seeds)
    leaf = _petal(0, 20, 13, "#6b9c44", stroke=dark, stroke_width=0.5) + line("M0-1V-16", dark, 0.5)
    leaves = (placed(x, y, leaf, turn=turn) for x, y, turn in ((0, -32, 0), (12, -24, 32), (22, -12, 58)))
    return (
        _staggered(5, 7, _petal(-2, 2, 1.6, _GOLD, opacity=0.45))
        + _quartered(*leaves, placed(27, -49, flower, scale=0.38))
        + flower
    )


def _express(dark: str) -> str:
    """A winged wheel among fans, as on a sleeping car of the thirties."""
    fan = dot(0, 0, 8, "none", stroke=_GOLD, stroke_width=0.3, opacity=0.7) + wheel(
        2, line("M0-1V-6M1-1L3-5M-1-1L-3-5", _GOLD, 0.25, opacity=0.7)
    )
    feathers = (shape(f"M12 {-y}H{39 - 2 * y}l-2.4-2.3H12Z", _GOLD) for y in (0.4, 3.6, 6.8))
    sleepers = "".join(line(f"M-6 {-y}H6", _CREAM, 1.1) for y in range(25, 66, 5))
    return (
        _staggered(8, 8, fan)
        + wheel(2, box(-9, -70, 18, 60, 0, dark, stroke=_GOLD, stroke_width=0.5), sleepers)
        + line("M-3.6-70V70M3.6-70V70", _GOLD, 1.2)
        + shape("M-44 0L-22-21H22L44 0L22 21H-22Z", dark, stroke=_GOLD, stroke_width=0.9)
        + _quartered(*feathers)
        + dot(0, 0, 15.5, dark, stroke=_CREAM, stroke_width=2.4)
        + wheel(12, line("M0-3V-14.5", _GOLD, 1.1))
        + dot(0, 0, 4, "#c8343a", stroke=_GOLD, stroke_width=1)
    )


def _anchor(dark: str) -> str:
    wave = line("M-6 1Q-3 1-1.6-1.4Q0-3.4 2-2Q0-1 1.4 .6Q3 1.4 6 1", "#9fdad6", 0.45, opacity=0.75)
    anchor = (
        line("M0-25V-52M-6.5-30.5H6.5M-13-44Q-10-53 0-53T13-44", _GOLD, 2.2)
        + shape("M-14.5-39L-15.5-47L-9-44ZM14.5-39L15.5-47L9-44ZM-3-53L0-58L3-53Z", _GOLD)
        + dot(0, -23.4, 2.4, "none", stroke=_GOLD, stroke_width=1.3)
    )
    rope = wheel(40, line("M-1.2-19.6L1.2-17.6", _CREAM, 1.3))
    helm = wheel(8, line("M0 0V-14.6", _GOLD, 1.4)) + dot(0, 0, 9.6, "none", stroke=_GOLD, stroke_width=2)
    return (
        wheel(2, clipped("sea", box(-50, -70, 100, 69, 0, "black"), _staggered(6, 4.6, wave)))
        + wheel(2, oval(0, -41, 20, 20, dark, stroke=_GOLD, stroke_width=0.5), anchor)
        + dot(0, 0, 21, dark)
        + rope
        + helm
        + dot(0, 0, 3, _CREAM)
    )


def _moon(dark: str) -> str:
    """The moon's phases round a full moon, among stars."""
    spark = shape("M0-1.8Q.25-.25 1.8 0Q.25.25 0 1.8Q-.25.25-1.8 0Q-.25-.25 0-1.8Z", "#c9d4f4", opacity=0.8)
    crescent = shape("M0-9A9 9 0 0 0 0 9A4.6 9 0 0 1 0-9Z", _GOLD)
    return (
        _staggered(7, 7, spark)
        + wheel(2, dot(0, -45, 11.5, dark, stroke=_GOLD, stroke_width=0.5), placed(0, -47, crescent, turn=-90))
        + dot(0, 0, 30, dark, stroke=_GOLD, stroke_width=0.9)
        + wheel(12, placed(0, -24, crescent, scale=0.42))
        + _guilloche(15.6, 2, 12, 3, _GOLD)
        + dot(0, 0, 12, _CREAM)
        + wheel(2, dot(4, -5, 2.4, "#dccfae"), dot(-6.4, -3, 1.4, "#dccfae"))
    )


def _laurel(dark: str) -> str:
    """The club's own: spades and diamonds in a wreath."""
    sprig = placed(0, -25, *(group(_petal(0, 9, 4.4, _GOLD), transform=f"rotate({turn})") for turn in (62, 122)))
    suits = (
        group(placed(-5, -16.5, group(sign, fill=_CREAM), scale=0.1), transform=f"rotate({90 * step})")
        for step, sign in enumerate((SIGNS["spades"], SIGNS["diamonds"]) * 2)
    )
    return (
        _staggered(4, 6, line("M-4 0L0-6L4 0", _GOLD, 0.28, opacity=0.55))
        + wheel(2, _petal(30, 60, 17, dark, stroke=_GOLD, stroke_width=0.7), _petal(37, 54, 7, _GOLD))
        + dot(0, 0, 32, dark, stroke=_GOLD, stroke_width=0.9)
        + dot(0, 0, 25, "none", stroke=_GOLD, stroke_width=0.6)
        + wheel(18, sprig)
        + "".join(suits)
        + dot(0, 0, 3, _GOLD)
    )


# The colour in the middle, the colour at the edge, and the ornament.
_BACKS: dict[str, tuple[str, str, Callable[[str], str]]] = {
    "crimson": ("#b02634", "#7a1422", _crimson),
    "midnight": ("#27498c", "#142856", _midnight),
    "khokhloma": ("#2a1d18", "#140e0c", _khokhloma),
    "plum": ("#6a2f73", "#3b1747", _plum),
    "gzhel": ("#2c56b4", "#1a3688", _gzhel),
    "sunflower": ("#3a6630", "#1f401c", _sunflower),
    "express": ("#a8501c", "#5e2410", _express),
    "anchor": ("#14707c", "#0a404c", _anchor),
    "moon": ("#2b2a5e", "#12112e", _moon),
    "laurel": ("#3a3a3e", "#151517", _laurel),
}


def make() -> None:
    for name, (light, dark, ornament) in _BACKS.items():
        drawing = (
            gradient("ground", light, dark, kind="radial", r=0.75)
            + _panel(0, dark)
            + clipped("field", _panel(4.6, "black"), _panel(0, "url(#ground)"), ornament(dark))
            + _panel(2.6, "none", stroke=_GOLD, stroke_width=0.9)
            + _panel(4.6, "none", stroke=_GOLD, stroke_width=0.4)
        )
        save(render(drawing, (-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT), 474), f"cards/backs/{name}", quality=80)
