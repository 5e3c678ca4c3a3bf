"""Things to furnish a room with, in daylight colours. Each stands on, or hangs from, the origin."""

import random

from ..svg import box, clipped, dot, gradient, group, line, mirrored, oval, pattern, placed, shape, wheel

WOOD, DARK_WOOD, PALE_WOOD, LINEN, BRASS = "#7c4a2a", "#4a2a1a", "#a06a3c", "#e6d8bc", "#d9a441"
_WINE, _MADDER, _INDIGO, _OCHRE, _IVORY = "#5e242a", "#853630", "#2c3448", "#a67c48", "#c4ac88"


def _both_sides(*parts: str) -> str:
    return mirrored(*parts, axis=0)


def _lozenge(across: float, down: float, fill: str, steps: int = 1) -> str:
    """A diamond, with the stepped edge of a weave where it has several steps."""
    if steps == 1:
        return shape(f"M0 {-down}L{across} 0L0 {down}L{-across} 0Z", fill)
    sizes = ((across * (step + 1) / steps, down * (steps - step) / steps) for step in range(steps))
    return "".join(box(-wide, -tall, 2 * wide, 2 * tall, 0, fill) for wide, tall in sizes)


def carpet(width: float, height: float) -> str:
    """Draws a carpet, centred on the origin."""

    def field(inset: float, fill: str) -> str:
        return box(inset - width / 2, inset - height / 2, width - 2 * inset, height - 2 * inset, 0, fill)

    def rosette(x: float, y: float, step: int) -> str:
        return placed(x, y, _lozenge(3.2, 3.2, (_OCHRE, _MADDER)[step % 2]), _lozenge(1.2, 1.2, _IVORY))

    right, bottom = width / 2 - 6, height / 2 - 6
    columns, rows = 2 * round(right / 8), 2 * round(bottom / 8)
    border = [rosette(right * (2 * n / columns - 1), y, n) for n in range(columns + 1) for y in (-bottom, bottom)]
    border += [rosette(x, bottom * (2 * n / rows - 1), n) for n in range(1, rows) for x in (-right, right)]
    rings = ((1, _OCHRE), (0.94, _INDIGO), (0.72, _MADDER), (0.5, _OCHRE), (0.44, _WINE))
    medallion = "".join(_lozenge(0.27 * width * size, 0.33 * height * size, fill, 8) for size, fill in rings)
    star = wheel(8, shape("M0 0L-2.4-5L0-9L2.4-5Z", _IVORY)) + dot(0, 0, 2.4, _INDIGO)
    corner = _lozenge(21, 19, _OCHRE, 6) + _lozenge(19, 17, _INDIGO, 6) + _lozenge(10, 9, _MADDER, 4)
    corners = (placed(x * (right - 7), y * (bottom - 7), corner) for x in (-1, 1) for y in (-1, 1))
    sprigs = pattern("sprigs", 8, 8, placed(2, 2, _lozenge(1.3, 1.3, _MADDER)), dot(6, 6, 0.7, "#a8683a"))
    return (
        "".join(field(*band) for band in ((0, _MADDER), (1.4, _OCHRE), (2, _INDIGO), (10, _OCHRE), (10.8, _MADDER)))
        + "".join(border)
        + sprigs
        + clipped("field", field(13, "black"), field(13, _WINE), field(13, "url(#sprigs)"), *corners, medallion, star)
        + _both_sides(placed(0.315 * width, 0, _lozenge(6, 6, _OCHRE, 3), _lozenge(3, 3, _INDIGO)))
        + line(f"M{-width / 2} {height / 2 + 1}h{width}", _IVORY, 1.3, stroke_dasharray="0.1 2")
    )


def night(width: float, height: float) -> str:
    """The view from a window: a moon over snowy roofs."""
    chance = random.Random(4)
    stars = (dot(chance.uniform(-30, 30), chance.uniform(0, 0.6 * height), 0.4, "#aebfe6") for _ in range(26))
    fir = shape("M0-20L4-11H2L6.5-3H4L8 6H-8L-4-3H-6.5L-2-11H-4Z", "#111c38")
    house = box(-7, -6, 14, 10, 0, "#182242") + shape("M-9.5-5L0-13L9.5-5Z", "#7f97c6")
    house += _both_sides(box(1.4, -3.6, 2.8, 3.4, 0, "#ffc266"))
    return gradient("sky", "#101a42", "#24407e", "#4a6aa0", x2=0, y2=1) + clipped(
        "pane",
        box(-width / 2, 0, width, height, 0, "black"),
        box(-width / 2, 0, width, height, 0, "url(#sky)"),
        *stars,
        *(dot(9, 14, radius, "#9db4e6", opacity=0.1) for radius in (8, 11, 15)),
        dot(9, 14, 5.4, "#e2dfc8"),
        oval(-14, height, 40, 15, "#4f68a0"),
        placed(-20, height - 14, fir),
        placed(21, height - 11, fir, scale=1.2),
        placed(-6, height - 13, house, scale=0.9),
        oval(14, height + 3, 40, 10, "#6a83b8"),
    )


def window_frame(width: float, height: float) -> str:
    paint = "#bfae90"
    return (
        box(-width / 2, 0, width, height, 0, "none", stroke=paint, stroke_width=3.4)
        + line(f"M0 0V{height}M{-width / 2} {0.38 * height}h{width}", paint, 1.8)
        + box(-width / 2 - 5, height, width + 10, 3.4, 0.8, LINEN)
    )


def curtains(width: float, length: float) -> str:
    cloth, fold = "#a8763a", "#7a4c24"
    curtain = (
        shape(f"M-9 0H13C13 24 8 46-2 62C3 74 4 {length - 12} 4 {length}H-9Z", cloth)
        + line(f"M-4 1Q-4 40-6 61L-5 {length}M2 1Q2 38-4.5 61Q0 76 0 {length}M8 1Q8 34-3 60", fold, 1.7)
        + line("M5 1Q5 30-1 52M-1 1Q-1 30-3.5 52", "#c9964e", 0.9)
        + line("M-9 60Q-5 64-1 62", _MADDER, 2.2)
    )
    rod = line(f"M{-width / 2 - 12} 0H0", DARK_WOOD, 2) + dot(-width / 2 - 13, 0, 2, BRASS)
    return _both_sides(placed(-width / 2, 0, curtain), rod)


def geranium() -> str:
    leaves = (dot(x, y, 3, "#3f6b3a") for x, y in ((-4, -9), (0, -11), (4, -9), (-2, -14), (3, -13)))
    blooms = (dot(x, y, 2.1, "#d9483c") for x, y in ((-4, -16), (1, -18), (5, -15)))
    return "".join((*leaves, *blooms)) + shape("M-4.5-7H4.5L3 0H-3Z", "#b3603a")


def samovar() -> str:
    metal = gradient("brass", "#4a2c10", "#96682a", "#e0c488", "#946426", "#5e3c16", "#38200c")
    half = "M-.1-31H4Q9-30 10.6-27.5H9.6Q11.4-19 9.6-11Q8-8 4-7.5V-4.6L8-3.6L9 0H6.4L5.4-1.8H-.1Z"
    outline = _both_sides(shape(half, "black"), box(-0.1, -35, 4, 5, 0.5, "black"))
    shine = group(
        box(-13, -36, 26, 37, 0, "url(#brass)"),
        line("M-12-27H12M-11-11.5H11M-5-31H5M-5-26V-12M5-26V-12", "#4a2c10", 0.7),
    )
    return (
        metal
        + _both_sides(line("M10-25H14V-21H10", "#4a2c10", 1.3))
        + f'<mask id="samovar" mask-type="alpha">{outline}</mask>'
        + group(shine, mask="url(#samovar)")
        + line("M-9-13H-15Q-17-13-17-9.5M-14-13V-16", "#7a5220", 1.7)
        + placed(0, -35, teapot())
    )


def teapot() -> str:
    china = line("M4-3Q7-3 8-6.5M-4-6C-9-7-8-1-4-2", LINEN, 1.2) + oval(0, -3.8, 5, 4, LINEN)
    return china + dot(0, -8.2, 1.1, _MADDER) + dot(0, -3.6, 1.9, "#3a5a9c")


def plate(ink: str) -> str:
    painted = dot(0, -6, 4.8, "none", stroke=ink, stroke_width=1.1) + placed(
        0, -6, wheel(6, oval(0, -1.7, 0.7, 1.3, ink))
    )
    return dot(0, -6, 6, LINEN) + painted


def jar(contents: str, height: float) -> str:
    glass = box(-3.4, -height, 6.8, height, 1.8, contents) + line(f"M-1.8 {2.5 - height}V-2", "#fff6", 0.8)
    return glass + box(-3, -height - 1.6, 6, 2.2, 0.6, LINEN)


def doll() -> str:
    return (
        oval(0, -4, 3.8, 4.4, "#c8343a")
        + dot(0, -9, 2.7, "#c8343a")
        + dot(0, -8.8, 1.6, LINEN)
        + oval(0, -3.4, 2, 2.6, BRASS)
    )


def books(width: float, seed: int) -> str:
    chance, x, row = random.Random(seed), -width / 2, ""
    while x < width / 2 - 2:
        thick, tall = chance.uniform(2, 3.6), chance.uniform(10, 15)
        row += box(
            x, -tall, thick - 0.3, tall, 0.4, chance.choice((_MADDER, "#35594a", "#34466e", _OCHRE, _WINE, _IVORY))
        )
        row += box(x, 2 - tall, thick - 0.3, 0.8, 0, BRASS)
        x += thick
    return row


def shelf(width: float) -> str:
    bracket = shape(f"M{width / 2 - 4} 2v6q-1-5-5-6Z", DARK_WOOD)
    return _both_sides(bracket) + box(-width / 2, 0, width, 2.2, 0.5, PALE_WOOD)


def bookcase(width: float, height: float) -> str:
    rows = (
        placed(0, -y, books(width - 8, y), box(-width / 2, 0, width, 2.4, 0, WOOD))
        for y in range(10, int(height) - 12, 21)
    )
    carcass = box(-width / 2, -height, width, height, 0, WOOD) + box(
        3 - width / 2, 3 - height, width - 6, height - 12, 0, "#2a170f"
    )
    return carcass + "".join(rows) + box(-width / 2 - 2, -height - 3, width + 4, 4, 1, PALE_WOOD)


def sideboard(width: float, height: float) -> str:
    panel = {"stroke": DARK_WOOD, "stroke_width": 1.1}
    half = (
        box(2, 4.5 - height, width / 2 - 6, 9, 1, "#8c5630", **panel)
        + box(2, 16 - height, width / 2 - 6, height - 25, 1, "#8c5630", **panel)
        + box(7, 21 - height, width / 2 - 16, height - 35, 2, WOOD, **panel)
        + dot(width / 4, 9 - height, 1.2, BRASS)
        + dot(4.5, -height / 2, 1.1, BRASS)
        + shape(f"M{width / 2 - 8}-6h6l-1 6h-3Z", DARK_WOOD)
    )
    top = box(-width / 2 - 2, -height, width + 4, 3, 1, PALE_WOOD)
    lace = f"M-19 {-height}H19V{3 - height}L0 {14 - height}L-19 {3 - height}Z"
    runner = shape(lace, "#c9b999") + line(lace, "#c9b999", 1.8, stroke_dasharray="0.1 2.4")
    return box(-width / 2, -height, width, height - 5, 0, WOOD) + _both_sides(half) + top + runner


def sofa(width: float) -> str:
    plush, deep, pale = "#3d6350", "#294637", "#4f7a62"
    half = width / 2
    buttons = (dot(x, y, 0.9, deep) for y, first in ((-46, 6), (-38, 12)) for x in range(first, int(half) - 12, 12))
    cushion = box(-10, -10, 20, 20, 4, _OCHRE) + _lozenge(7, 7, _WINE, 4) + _lozenge(2.4, 2.4, _IVORY)
    return _both_sides(
        shape(f"M-.2-57C20-57 {half - 24}-48 {half - 12}-51Q{half - 5}-51 {half - 5}-40V-10H-.2Z", plush),
        line(f"M0-57C20-57 {half - 24}-48 {half - 12}-51Q{half - 5}-51 {half - 5}-40", WOOD, 2.6),
        *buttons,
        box(0, -30, half - 8, 6, 0, deep),
        box(0.3, -27, half - 11, 12, 4, pale),
        placed(half - 24, -35, cushion, turn=12),
        box(-0.2, -16, half - 4, 10, 0, deep),
        box(half - 12, -34, 11, 28, 3, plush),
        dot(half - 6, -33, 6.5, pale),
        dot(half - 6, -33, 2.4, deep),
        shape(f"M{half - 11}-6h7l-1.5 6h-4Z", DARK_WOOD),
    )


def clock() -> str:
    case = shape("M-8 4L0-2L8 4V34L0 39L-8 34Z", DARK_WOOD) + box(-4.5, 19, 9, 14, 1, "#24140c")
    return (
        case
        + dot(0, 11, 6, LINEN)
        + line("M0 6.5V11L-3 9.6", DARK_WOOD, 0.8)
        + line("M0 19L1 29", BRASS, 0.6)
        + dot(1, 29, 2.2, BRASS)
    )


def framed_photograph() -> str:
    print_ = box(-6, 0, 12, 15, 0.5, "#b59c74", stroke=DARK_WOOD, stroke_width=1.8)
    return print_ + dot(0, 6, 2.3, "#5c4630") + shape("M-4.4 14C-4.4 7 4.4 7 4.4 14Z", "#5c4630")


def tiled_stove(width: float, height: float) -> str:
    tile = (
        box(0, 0, 10, 10, 0, "#8c8270")
        + box(0.4, 0.4, 9.2, 9.2, 1, "#cfc4aa")
        + placed(5, 5, _lozenge(2.6, 2.6, "#47649c"))
    )
    ledges = (box(-width / 2 - 2, y, width + 4, 4, 1, "#b5a88c") for y in (-height, -62, -4))
    door = box(-12, -38, 24, 22, 3, "#221c1c")
    return (
        pattern("tiles", 10, 10, tile)
        + box(-width / 2, -height, width, height, 0, "url(#tiles)")
        + "".join(ledges)
        + door
    )


def embers() -> str:
    return "".join(box(x, -33, 2.6, 12, 1.2, "#ff8a2e") for x in (-8.5, -3.7, 1.1, 5.9))


def lampshade() -> str:
    """Draws a silk lampshade with a fringe, lit from within."""
    silk = gradient("silk", "#ffd98a", "#f2963a", "#b8481e", kind="radial", cy=0.85, r=0.8)
    dome = "M-4 0C-13 2-18 8-19 17Q-14 15-10 18Q-5 16 0 18.5Q5 16 10 18Q14 15 19 17C18 8 13 2 4 0Z"
    fringe = (line(f"M{x} 16v{7 - (x / 15) ** 2}", "#e89a44", 0.75) for x in (step * 1.3 for step in range(-14, 15)))
    ribs = line("M0 0V18M2 0Q9 6 10 18M-2 0Q-9 6-10 18", "#a8481c", 0.5)
    hem = line("M-19 17Q-14 15-10 18Q-5 16 0 18.5Q5 16 10 18Q14 15 19 17", "#9c3c1a", 1)
    return (
        silk
        + line("M0-40V0", "#24140c", 0.9)
        + oval(0, 19, 11, 3, "#ffe6a8")
        + "".join(fringe)
        + shape(dome, "url(#silk)")
        + ribs
        + hem
    )


def sconce() -> str:
    glass = gradient("glass", "#ffe2a0", "#e8923c", kind="radial")
    bracket = line("M0 0V4Q0 8-3 8", "#8a5a20", 1.2) + oval(0, 0.5, 3, 1, "#b07a2c")
    return glass + bracket + shape("M-2.6-9H2.6L5.4 0H-5.4Z", "url(#glass)")
