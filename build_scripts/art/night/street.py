"""The street: its sky, its cobbles, the houses in whose windows the tables stand, a stall, the moons and a lantern.

All are drawn in the units of the smallest window. A window's opening is transparent; the game knows where it is.
"""

import random

from ..emblems import PAINTS, gilt, sign
from ..icons import star
from ..svg import (
    box,
    clipped,
    dot,
    gradient,
    group,
    line,
    mirrored,
    oval,
    pattern,
    placed,
    render,
    save,
    shadowed,
    shape,
    tag,
)

_SKY = 1080, 500
_TRIM, _TRIM_SHADE = "#f1e4c4", "#8d7c5e"
_SKIES = {  # from the top down to the horizon, and then the far and the near roofs
    "night": (("#0b1030", "#18245a", "#3a3f7c", "#6a4f80"), "#262a5c", "#151838"),
    "dawn": (("#33477f", "#8d7cab", "#f0a58c", "#ffdf9e"), "#9c6f8e", "#56405f"),
}
_HOUSES = {  # the width, the logs, the shade between them, and the roof
    "green": (300, "#35604a", "#1c3a2e", "#6b3a2a"),
    "blue": (300, "#3a5580", "#1f3052", "#4a3a48"),
    "red": (300, "#83362f", "#4e1c1e", "#34323e"),
    "mansion": (440, "#573a6b", "#32203f", "#2c2838"),
}


def _church(x: float, y: float, scale: float, fill: str) -> str:
    dome = "M-9-70C-30-86-8-100 0-120C8-100 30-86 9-70V-50H-9Z"
    tower = shape(dome, fill) + line("M0-118V-138M-6-131H6", fill, 2) + box(-16, -52, 32, 200, 0, fill)
    return placed(x, y, tower, mirrored(placed(30, 14, tower, scale=0.68), axis=0), scale=scale)


def _roofs(dice: random.Random, top: float, fill: str, lit: float) -> str:
    parts, x = [], -20.0
    while x < _SKY[0]:
        width, y = dice.uniform(46, 96), top + dice.uniform(-26, 30)
        parts.append(shape(f"M{x} 500V{y}L{x + width / 2} {y - dice.choice((6, 20, 28))}L{x + width} {y}V500Z", fill))
        parts.append(box(x + 0.7 * width, y - 26, 7, 26, 0, fill))
        panes = (
            (left, row)
            for left in range(round(x) + 10, round(x + width) - 12, 17)
            for row in range(round(y) + 12, 490, 26)
        )
        parts += [
            box(left, row, 7, 11, 1, "#ffcf78", opacity=dice.uniform(0.4, 0.9))
            for left, row in panes
            if dice.random() < lit
        ]
        x += width - 2
    return "".join(parts)


def _sky(name: str) -> str:
    (colours, far, near), dice, dark = _SKIES[name], random.Random(7), name == "night"
    parts = [gradient("sky", *colours, x2=0, y2=1), box(0, 0, *_SKY, 0, "url(#sky)")]
    for number in range(240 if dark else 40):
        x, y = dice.uniform(0, _SKY[0]), dice.uniform(0, 320 if dark else 110)
        bright = number % 16 == 0
        parts.append(
            shape(star(x, y, 3.2), "#fff3c8")
            if bright
            else dot(x, y, dice.uniform(0.4, 1.1), "#fff", opacity=dice.uniform(0.3, 0.9))
        )
    if not dark:
        parts += [gradient("sun", "#fffbe0", "#ffe9a8aa", "#ffd98a00", kind="radial"), dot(540, 330, 260, "url(#sun)")]
    clouds = (
        oval(x, y, width, 9, "#8f95d0" if dark else "#ffd9c0", opacity=0.22 if dark else 0.5)
        for x, y, width in ((150, 190, 130), (230, 204, 90), (860, 150, 150), (760, 232, 110))
    )
    parts += [
        tag("filter", tag("feGaussianBlur", stdDeviation=5), id="soft", y=-2, height=5),
        group(*clouds, filter="url(#soft)"),
    ]
    parts += [_church(170, 320, 1, far), _church(930, 330, 0.8, far), _roofs(dice, 330, far, 0.1 * dark)]
    return "".join((*parts, _roofs(dice, 395, near, 0.3 if dark else 0.08)))


def _cobbles() -> str:
    dice, parts, y = random.Random(3), [box(0, 0, _SKY[0], 200, 0, "#15131f")], 12.0
    for row in range(11):
        height, x = 9 + 1.7 * row, -dice.uniform(0, 30)
        while x < _SKY[0]:
            width = height * dice.uniform(2, 3.1)
            parts.append(
                box(
                    x,
                    y,
                    width - 2.5,
                    height - 2,
                    height / 2.6,
                    dice.choice(("#2c2a3e", "#312d42", "#282638", "#353046")),
                )
            )
            x += width
        y += height
    glow = gradient("glow", "#ffb85a30", "#ffb85a00", x2=0, y2=1) + box(0, 12, _SKY[0], 90, 0, "url(#glow)")
    return "".join(parts) + glow + box(0, 0, _SKY[0], 12, 0, "#4a4560") + box(0, 0, _SKY[0], 3, 0, "#6d6786")


def _lace(left: float, right: float, y: float) -> str:
    """A carved board with drops along its lower edge."""
    count = round((right - left) / 12)
    places = [left + (step + 0.5) * (right - left) / count for step in range(count)]
    drops = "".join(
        shape(f"M{x - 6} {y + 4}Q{x - 5} {y + 11} {x} {y + 14}Q{x + 5} {y + 11} {x + 6} {y + 4}Z", _TRIM)
        for x in places
    )
    return box(left, y, right - left, 6, 0, _TRIM) + drops + "".join(dot(x, y + 6, 1.7, _TRIM_SHADE) for x in places)


def _house(width: float, logs: str, shade: str, roof: str) -> str:
    """Draws a log house. Its window opens from 28 in from each side, and from 78 down to the sill."""
    middle, height, sill = width / 2, 440, 214
    wall = shape(
        f"M10 {height}V56L{middle} 10L{width - 10} 56V{height}ZM28 78V{sill}H{width - 28}V78Z",
        "url(#logs)",
        fill_rule="evenodd",
    )
    paint = gradient("log", shade, logs, logs, shade, x2=0, y2=1) + pattern(
        "logs", 20, 17, box(0, 0, 20, 17, 0, "url(#log)")
    )
    ends = "".join(
        dot(11, y + 8.5, 8.3, logs, stroke=shade, stroke_width=1.6) + dot(11, y + 8.5, 3.5, "none", stroke=shade)
        for y in range(68, height - 16, 17)
    )
    eaves = f"M4 58L{middle} 9L{width - 4} 58"
    chimney = box(0.76 * width, 10, 20, 34, 0, "#6a3c34") + box(0.76 * width - 3, 7, 26, 6, 1, "#3c2626")
    top = (
        line(eaves, _TRIM, 9, stroke_dasharray="0.1 10", transform="translate(0 8)")
        + line(eaves, roof, 10)
        + line(eaves, _TRIM, 2.5, transform="translate(0 5)")
    )
    curl = placed(middle, 0, line("M-14 62C-30 40-52 66-38 62M-48 63Q-66 54-84 65", _TRIM, 3))
    crest = (
        mirrored(curl, axis=middle)
        + dot(middle, 50, 13, _TRIM)
        + sign("spades" if width > 300 else "diamonds", middle, 50, 16, shade)
    )
    jambs = mirrored(
        box(20, 74, 9, sill - 74, 0, _TRIM),
        line(f"M24.5 92V{sill - 6}", _TRIM_SHADE, 3, stroke_dasharray="0.1 9"),
        axis=middle,
    )
    ledge = box(14, sill - 1, width - 28, 9, 2, _TRIM) + box(14, sill + 6, width - 28, 2.5, 1, _TRIM_SHADE)
    trim = shadowed(crest, jambs, _lace(16, width - 16, 66), ledge, drop=2, blur=1.5, strength=0.6)
    return paint + chimney + wall + mirrored(ends, axis=middle) + shadowed(top, drop=3, blur=2, strength=0.6) + trim


def _cottage() -> str:
    """Draws a cottage on a grid of 100 by 150, with its window from (14, 40) to (86, 104)."""
    wall = shape("M3 150V30L50 6L97 30V150ZM14 40V104H86V40Z", "url(#logs)", fill_rule="evenodd")
    paint = gradient("log", "#43260f", "#7a4a24", "#7a4a24", "#43260f", x2=0, y2=1) + pattern(
        "logs", 10, 10, box(0, 0, 10, 10, 0, "url(#log)")
    )
    frame = box(12, 38, 76, 68, 1, "none", stroke=_TRIM, stroke_width=4) + box(7, 104, 86, 5, 1.5, _TRIM)
    roof = line("M3 31L50 6L97 31", "#3a2a34", 6) + line("M3 34L50 9L97 34", _TRIM, 1.6)
    return paint + wall + shadowed(frame, roof, strength=0.6)


def _stall() -> str:
    """Draws the stall on a grid of 940 by 440. Its counter's top is at 190."""
    stripes = "".join(
        shape(f"M{30 + 44 * step} 0h44L{47 * (step + 1)} 38a23.5 16 0 0 1-47 0Z", _TRIM if step % 2 else "#a52c36")
        for step in range(20)
    )
    fold = gradient("fold", "#10082080", "#10082000", x2=0, y2=1) + shape("M30 0H910L940 38H0Z", "url(#fold)")
    back = gradient("lamp", "#8a4a2c", "#40202a", "#22142a", kind="radial", cy=0.6, r=0.7) + box(
        22, 30, 896, 170, 0, "url(#lamp)"
    )
    folds = "".join(line(f"M{x} 40V190", "#10081c", 7, opacity=0.14) for x in range(44, 910, 31))
    planks = gradient("plank", "#6a3d1f", "#4e2a14", x2=1, y2=0) + pattern(
        "planks", 56, 10, box(0, 0, 56, 10, 0, "#2a150a"), box(1, 0, 54, 10, 0, "url(#plank)")
    )
    posts = mirrored(box(14, 30, 14, 410, 2, "#7c4a24", stroke="#2a150a"), axis=470)
    counter = shape("M22 170H918L936 194H4Z", "#a9713a") + box(4, 192, 932, 12, 3, "#7c4a24", stroke="#2a150a")
    return (
        planks
        + back
        + folds
        + box(22, 200, 896, 240, 0, "url(#planks)")
        + posts
        + shadowed(counter, stripes, fold, drop=5, blur=4, strength=0.6)
    )


def _moon(phase: int) -> str:
    """Draws the moon, from a thin crescent at phase 0 to the full moon at 4."""
    bulge = (-17, -8, 3, 16, 28)[phase]
    lit = shape(f"M50 22A28 28 0 0 1 50 78A{abs(bulge)} 28 0 0 {int(bulge > 0)} 50 22Z", "#fff1c2")
    craters = (
        dot(x, y, size, "#dcc68e")
        for x, y, size in ((60, 38, 5), (68, 56, 3.5), (44, 60, 6.5), (38, 40, 3.5), (58, 68, 2.5))
    )
    halo = gradient("halo", "#ffeeb088", "#ffeeb044", "#ffeeb000", kind="radial") + dot(
        50, 50, 50, "url(#halo)", opacity=0.5 + phase / 8
    )
    return halo + dot(50, 50, 28, "#252c60") + clipped("lit", lit, lit, *craters)


def _lantern(*, lit: bool) -> str:
    halo = gradient("halo", "#ffd98acc", "#ffd98a00", kind="radial") + dot(50, 54, 48, "url(#halo)") if lit else ""
    glass = shape(
        "M30 36H70L63 78H37Z",
        "#ffd970" if lit else "#2d3468",
        stroke="#c9a35a",
        stroke_width=3.5,
        stroke_linejoin="round",
    )
    flame = shape("M50 44C53 52 58 56 58 63A8 8 0 0 1 42 63C42 56 47 52 50 44Z", "#fffbe6") if lit else ""
    return (
        PAINTS
        + halo
        + line("M50 6V22", "#c9a35a", 3)
        + glass
        + flame
        + gilt("M24 37L43 20H57L76 37Z")
        + gilt("M35 77H65L58 86H42Z")
    )


def make() -> None:
    for name in _SKIES:
        save(render(_sky(name), (0, 0, *_SKY), 1944).convert("RGB"), f"night/backdrops/{name}", quality=80)
    save(render(_cobbles(), (0, 0, _SKY[0], 200), 1620).convert("RGB"), "night/backdrops/cobbles", quality=70)
    for name, house in _HOUSES.items():
        save(render(_house(*house), (0, 0, house[0], 440), round(1.8 * house[0])), f"night/{name}", quality=80)
    save(render(_cottage(), (0, 0, 100, 150), 220), "night/cottage", quality=80)
    save(render(_stall(), (0, 0, 940, 440), 1692), "night/stall", quality=80)
    for phase in range(5):
        save(render(_moon(phase), (0, 0, 100, 100), 256), f"night/moon_{phase}", quality=82)
    for name in ("lit", "dark"):
        save(render(_lantern(lit=name == "lit"), (0, 0, 100, 100), 128), f"night/lantern_{name}", quality=82)
