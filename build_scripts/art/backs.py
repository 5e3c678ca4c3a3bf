"""The card backs: engraved lattices round a rosette, the same either way up."""

import math
from collections.abc import Callable

from .suits import SIGNS
from .svg import box, clipped, dot, gradient, group, line, oval, render, save, shape, wheel

# The printed panel, centred on the origin, in hundredths of the card's width. The paper shows round it.
_WIDTH, _HEIGHT = 91, 136
_GOLD, _CREAM = "#e6c274", "#f7ecd2"


def _panel(inset: float, fill: str, **attributes: object) -> str:
    width, height = _WIDTH - 2 * inset, _HEIGHT - 2 * inset
    return box(-width / 2, -height / 2, width, height, max(4 - inset / 2, 1), fill, **attributes)


def _quartered(*parts: str) -> str:
    return "".join(group(*parts, transform=f"scale({x} {y})") for x in (1, -1) for y in (1, -1))


def _staggered(across: float, down: float, motif: str) -> str:
    places = ((column, row) for row in range(-16, 17) for column in range(-12, 13) if (row + column) % 2 == 0)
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


# The colour in the middle, the colour at the edge, and the ornament.
_BACKS: dict[str, tuple[str, str, Callable[[str], str]]] = {
    "crimson": ("#b02634", "#7a1422", _crimson),
    "midnight": ("#27498c", "#142856", _midnight),
    "khokhloma": ("#2a1d18", "#140e0c", _khokhloma),
    "plum": ("#6a2f73", "#3b1747", _plum),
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
