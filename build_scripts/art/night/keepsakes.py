"""A picture of each keepsake, on a grid of 100."""

from ..choices import blank_card, card
from ..emblems import PAINTS, fools_cap, gilt, sign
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
    wheel,
)

_CREAM, _EDGE, _GOLD, _BRONZE = "#fcf8ee", "#b9a67e", "#ecc05a", "#8f6420"
_RED, _WINE, _GREEN, _BLACK = "#cf3339", "#8c2230", "#2f8a4c", "#1c1b20"
_WOOD, _DARK_WOOD, _STEEL = "url(#wood)", "#5e3416", "url(#steel)"
_PAINTS = (
    PAINTS
    + gradient("wood", "#d79a55", "#a8642c", "#7c4419", x2=1, y2=0.4)
    + gradient("steel", "#f2f5f8", "#aab4c0", "#6b7684", x2=0.9, y2=1)
    + gradient("iron", "#7d8592", "#3c414c", "#20222a", kind="radial", cx=0.35, cy=0.3, r=0.85)
    + gradient("cherry", "#ff7a70", "#cf2030", "#7c0f22", kind="radial", cx=0.35, cy=0.3, r=0.8)
    + gradient("glass", "#e9f7ff", "#9fcbe6", "#6a9cc4", x2=1, y2=1)
    + gradient("pink", "#ffd3d0", "#f39aa0", "#d06c7c", kind="radial", cx=0.4, cy=0.3, r=0.85)
    + gradient("halo", "#ffd98acc", "#ffd98a00", kind="radial")
)


def _cut(outline: str, fill: str, edge: str, width: float = 1.2) -> str:
    return shape(outline, fill, stroke=edge, stroke_width=width, stroke_linejoin="round")


def _rod(course: str, colour: str, edge: str, width: float) -> str:
    return line(course, edge, width + 2.2) + line(course, colour, width)


def _shine(course: str, width: float = 2.6) -> str:
    return line(course, "#fff", width, opacity=0.55)


def _turned(turn: float, *parts: str, scale: float = 1) -> str:
    return placed(50, 50, placed(-50, -50, *parts), turn=turn, scale=scale)


def _horseshoe() -> str:
    iron = "M20 12H38V20C26 40 28 72 50 72S74 40 62 20V12H80V22C98 52 86 91 50 91S2 52 20 22Z"
    nails = mirrored(*(box(x, y, 4, 6, 1.2, _BRONZE) for x, y in ((21, 30), (19, 48), (25, 66), (38, 77))))
    return _turned(-12, gilt(iron), nails, _shine("M16 42Q13 56 20 69", 2))


def _clover() -> str:
    leaf = _cut("M0 0C-26-14-22-38-8-37Q-2-37 0-31Q2-37 8-37C22-38 26-14 0 0Z", "#46ad5c", "#1c6434")
    half = shape("M0 0C26-14 22-38 8-37Q2-37 0-31Z", _GREEN) + line("M0-3V-24", "#a5e3a0", 1.4)
    return _rod("M50 46Q52 76 70 92", "#46ad5c", "#1c6434", 3.5) + placed(48, 43, wheel(4, leaf, half), turn=36)


def _sieve() -> str:
    mesh = pattern("mesh", 5, 5, box(0, 0, 5, 5, 0, "#4a3420"), line("M0 0L5 5M5 0L0 5", "#e6d7b0", 0.8))
    wall = _cut("M8 34V50A42 20 0 0 0 92 50V34Z", _WOOD, _DARK_WOOD) + line("M8 43A42 20 0 0 0 92 43", _DARK_WOOD, 0.8)
    top = oval(50, 34, 42, 20, "#e7b572", stroke=_DARK_WOOD, stroke_width=1.2) + oval(50, 34.5, 37, 16, "url(#mesh)")
    falling = placed(36, 79, card("clubs", "6"), scale=0.48, turn=-24) + placed(
        64, 80, card("diamonds", "7"), scale=0.48, turn=20
    )
    return mesh + falling + wall + top


def _cherries() -> str:
    stalks = _rod("M29 58Q34 28 56 12Q62 36 70 56", "#6fae4a", "#2f5f24", 2)
    leaf = _cut("M56 13Q74 0 92 18Q72 32 56 13Z", "#46ad5c", "#1c6434") + line("M58 13L84 18", "#1c6434", 1)
    fruit = dot(0, 0, 20, "url(#cherry)", stroke="#5e0c1a", stroke_width=1) + _shine("M-12-4Q-11-11-4-13")
    return placed(28, 71, fruit) + placed(71, 70, fruit) + stalks + leaf


def _anchor() -> str:
    frame = _rod("M50 22V84M32 33H68M16 60Q22 86 50 86T84 60", "#9fb0c4", "#37455a", 7)
    flukes = mirrored(_cut("M12 46L28 63L8 68Z", "#9fb0c4", "#37455a"))
    ring = dot(50, 14, 8, "none", stroke="#37455a", stroke_width=7) + dot(
        50, 14, 8, "none", stroke="#9fb0c4", stroke_width=4.6
    )
    rope = _rod("M44 17C22 26 30 46 52 48S66 64 42 70", "#e2bd7c", _BRONZE, 3)
    return _turned(10, frame, flukes, ring, _shine("M48 40V78", 1.6), rope, scale=0.96)


def _hook() -> str:
    hook = _rod("M62 44V72A18 18 0 0 1 26 72V60", "#d5dde6", "#4c5868", 4.5) + _cut(
        "M24 48L36 68L23 65Z", "#d5dde6", "#4c5868"
    )
    cork = (
        oval(62, 25, 12, 16, _CREAM)
        + shape("M50 25A12 16 0 0 1 74 25Z", _RED)
        + oval(62, 25, 12, 16, "none", stroke=_WINE)
    )
    return _turned(12, line("M62 3V46", _CREAM, 2), hook, cork, _shine("M55 20Q56 15 59 13", 2))


def _handkerchief() -> str:
    scallops = wheel(4, *(dot(x, -31, 5, _CREAM, stroke=_EDGE, stroke_width=0.7) for x in range(-28, 29, 8)))
    hem = box(-26, -26, 52, 52, 1, "none", stroke="#6f9fd8", stroke_width=3.5) + box(
        -20, -20, 40, 40, 1, "none", stroke="#6f9fd8"
    )
    fold = _cut("M34 4L4 34L6 6Z", "#e6dcc4", _EDGE, 0.8)
    tear = shape("M0-13C4-6 9-2 9 4A9 9 0 0 1-9 4C-9-2-4-6 0-13Z", "#58b0ea")
    cloth = clipped(
        "unfolded", shape("M-40-40H40V-2L-2 40H-40Z", "#000"), scallops, box(-31, -31, 62, 62, 2, _CREAM), hem
    )
    return placed(51, 52, cloth, fold, placed(-5, -5, tear, turn=-20), turn=20, scale=1.08)


def _garlic() -> str:
    bulb = "M44 8L50 12L57 7C54 34 90 36 90 64C90 84 68 90 50 90S10 84 10 64C10 36 47 34 44 8Z"
    cloves = mirrored(
        line("M48 26C40 44 16 58 32 86", "#b79ab4", 1.5), line("M50 34C44 52 36 68 44 89", "#b79ab4", 1.5)
    )
    shade = shape("M56 24C66 40 90 42 90 64C90 84 68 90 50 90C78 80 76 52 56 24Z", "#d9c3d2", opacity=0.7)
    return line("M42 90L38 95M50 90V96M58 90L62 95", "#c9a66c", 2) + _cut(bulb, "#fbf4e6", "#9c8468") + shade + cloves


def _black_cat() -> str:
    fur, rim = "#26242e", "#8d88a6"
    body = _cut("M34 46C22 62 20 80 28 92H66C74 80 70 60 58 46Z", fur, rim)
    head = _cut("M23 6L37 16Q46 13 55 16L69 6L70 30C70 56 22 56 22 30Z", fur, rim)
    eyes = mirrored(
        oval(36, 31, 5.5, 4.6, "#d7ec5a"),
        oval(36, 31, 1.5, 4.2, _BLACK),
        shape("M26 12L33 18L26 22Z", "#c87a8a"),
        axis=46,
    )
    whiskers = mirrored(line("M36 40L16 38M36 42L18 47", _CREAM, 0.8), axis=46) + shape("M43 37H49L46 41Z", "#e89aa6")
    collar = line("M33 50Q46 57 59 50", _RED, 4) + dot(46, 58, 4, "url(#ball)") + line("M42 72V91M52 72V91", rim, 1)
    return _rod("M64 88C92 90 76 62 88 52", fur, rim, 7) + body + head + eyes + whiskers + collar


def _kettlebell() -> str:
    handle = _rod("M32 44C16 4 84 4 68 44", "#565c69", "#aab2c0", 9)
    ball = _cut("M32 92A33 33 0 1 1 68 92Z", "url(#iron)", "#aab2c0")
    return handle + ball + sign("spades", 50, 65, 30, _GOLD) + _shine("M25 58Q28 45 39 40")


def _pawn_ticket() -> str:
    tag = _cut("M38 18H62L74 32V92H26V32Z", "#ecd6a0", _BRONZE) + dot(
        50, 28, 4, _DARK_WOOD, stroke=_RED, stroke_width=2
    )
    balls = "".join(
        dot(x, y, 7, "url(#ball)", stroke=_BRONZE, stroke_width=0.8) for x, y in ((39, 53), (61, 53), (50, 65))
    )
    sign_arm = line("M37 41H63M39 41V48M61 41V48M50 41V60", _BRONZE, 1.6)
    return _turned(
        16, tag, sign_arm, balls, line("M34 79H66M34 85H54", _WINE, 2), line("M50 27C30 14 50-2 62 10", _RED, 1.8)
    )


def _spare_cap() -> str:
    patched = (
        fools_cap()
        .replace("#dd3d41", "#46ad5c")
        .replace("#ae2532", "#237a40")
        .replace("#3a72cf", "#9a62c4")
        .replace("#27509e", "#6c3f96")
    )
    patch = box(-7, -7, 14, 14, 1, _CREAM, stroke=_WINE, stroke_width=1.2, stroke_dasharray="2 2")
    return placed(50, 47, placed(-50, -50, patched, placed(50, 52, patch, turn=14)), scale=0.94)


def _oil_can() -> str:
    handle = _rod("M30 56C2 48 2 84 24 80", "#c98a4a", _DARK_WOOD, 4)
    spout = _cut("M58 70L86 22L90 25L68 80Z", _STEEL, "#4c5868")
    can = _cut("M20 90C18 66 26 52 36 48H54C64 52 72 66 70 90Z", _RED, "#6e1420") + box(
        17, 86, 56, 7, 3, _STEEL, stroke="#4c5868"
    )
    lid = box(34, 41, 22, 8, 2, _STEEL, stroke="#4c5868") + _rod("M45 40V30L28 26", "#d5dde6", "#4c5868", 3)
    drop = gilt("M91 34C94 40 97 42 97 46A6 6 0 0 1 85 46C85 42 88 40 91 34Z")
    return handle + spout + can + lid + drop + _shine("M28 78Q28 64 35 57") + gilt(star(47, 71, 10))


def _broom() -> str:
    straw = _cut("M44 48H56C62 62 74 76 74 98Q50 106 26 98C26 76 38 62 44 48Z", "#edc765", _BRONZE)
    straws = mirrored(line("M46 62Q36 80 34 99M48 66Q44 84 43 101", "#b88a30", 1.2)) + line(
        "M50 66V102", "#b88a30", 1.2
    )
    bands = _rod("M43 52H57M39 62Q50 65 61 62", _RED, _WINE, 2.4)
    return _turned(36, _rod("M50-6V50", "#c98a4a", _DARK_WOOD, 6), straw, straws, bands, scale=0.96)


def _thimble() -> str:
    dimples = "".join(
        dot(x + 4.5 * (row % 2), 24 + 8 * row, 2.1, "#5c6878") for row in range(6) for x in range(23, 82, 9)
    )
    cup = "M24 74L30 30C32 6 68 6 70 30L76 74Z"
    band = gilt("M23 70Q50 78 77 70L80 86Q50 97 20 86Z") + line(
        "M25 80Q50 89 75 80", _BRONZE, 2.4, stroke_dasharray="0.1 5"
    )
    return _turned(
        -12,
        _cut(cup, _STEEL, "#4c5868"),
        clipped("cup", shape(cup, "#000"), dimples),
        band,
        _shine("M37 26L32 62", 3.5),
    )


def _stamp() -> str:
    grip = _cut("M43 50C46 40 36 34 36 22A14 14 0 0 1 64 22C64 34 54 40 57 50Z", _WOOD, _DARK_WOOD)
    block = box(24, 49, 52, 14, 3, _WOOD, stroke=_DARK_WOOD) + box(26, 63, 48, 6, 1.5, _RED, stroke=_WINE)
    paper = _cut("M22 70H88L80 95H6Z", _CREAM, _EDGE) + group(
        sign("hearts", 0, 0, 30, _RED), transform="translate(46 83) scale(1.1 .65)"
    )
    return paper + placed(4, -4, _turned(14, grip, block, gilt("M42 44H58V50H42Z"), _shine("M41 22Q42 15 48 13")))


def _joker() -> str:
    joker = placed(56, 36, blank_card(), placed(-15, -19, fools_cap(), scale=0.3), scale=1.22, turn=20)
    sleeve = _cut("M22 58L70 74L62 98H6Z", "#5d3578", "#b79ad0") + _cut("M22 46L76 64L71 79L17 61Z", _CREAM, _EDGE)
    return joker + sleeve + dot(58, 66, 3.6, "url(#ball)", stroke=_BRONZE, stroke_width=0.7)


def _glove() -> str:
    fingers = "M36 50L31 20M46 46L45 11M56 46L59 13M65 52L73 26M36 64L17 48"
    palm = "M30 46H70L66 78H35Z"
    hand = (
        line(fingers, "#8f7a56", 12)
        + _cut(palm, _CREAM, "#8f7a56", 2.4)
        + line(fingers, _CREAM, 9.6)
        + shape(palm, _CREAM)
    )
    cuff = _cut("M33 75H68L73 92Q50 98 28 92Z", _WINE, "#4e0f1a") + dot(50, 85, 3.2, "url(#ball)")
    return _turned(14, hand, line("M43 52L45 66M51 51V66M59 52L57 66", _EDGE, 1.6), cuff)


def _rule_book() -> str:
    pages = _cut("M24 14H82V86H24Z", _CREAM, _EDGE) + line("M79 18V83H26", _EDGE, 0.8)
    cover = box(18, 8, 58, 72, 4, "#1f6b48", stroke="#0f3a26") + box(18, 8, 9, 76, 4, "#17523a", stroke="#0f3a26")
    frame = box(32, 14, 38, 60, 2, "none", stroke=_GOLD, stroke_width=1.4)
    suits = "".join(
        sign(suit, x, y, 15, _GOLD)
        for suit, x, y in (("spades", 51, 28), ("hearts", 42, 44), ("diamonds", 60, 44), ("clubs", 51, 60))
    )
    return _turned(-9, pages, shape("M56 80H66V97L61 92L56 97Z", _RED), cover, frame, suits)


def _money_box() -> str:
    edge = "#9c4658"
    legs = "".join(box(x, 72, 13, 19, 4, "#e5868f", stroke=edge) for x in (26, 58))
    pig = oval(48, 58, 37, 27, "url(#pink)", stroke=edge, stroke_width=1.2) + box(
        78, 50, 16, 18, 6, "#f39aa0", stroke=edge
    )
    face = _cut("M60 38L72 24L76 44Z", "#f39aa0", edge) + dot(72, 52, 2.6, _BLACK) + oval(89, 59, 1.5, 3, edge)
    coin = dot(44, 20, 12, "url(#ball)", stroke=_BRONZE) + gilt(star(44, 20.5, 7)) + line("M33 37H55", "#5e2432", 3)
    return (
        line("M12 56C0 56 2 42 8 46S2 54 3 42", "#f39aa0", 2.2)
        + legs
        + pig
        + face
        + coin
        + sign("hearts", 42, 61, 17, _RED)
    )


def _ticket() -> str:
    paper = _cut("M6 26H94V43A7 7 0 0 0 94 57V74H6V57A7 7 0 0 0 6 43Z", "#f6e7bd", _BRONZE)
    frame = box(17, 30, 66, 40, 2, "none", stroke=_RED, stroke_width=1.2)
    windows = "".join(box(x, 46, 8, 7, 1, "#f6e7bd") for x in (31, 41, 51, 61))
    tram = (
        box(27, 43, 46, 19, 5, _RED)
        + windows
        + dot(38, 63, 3.6, _BLACK)
        + dot(62, 63, 3.6, _BLACK)
        + line("M50 43L56 37L48 33", _BLACK, 1.5)
    )
    return _turned(-18, paper, frame, tram)


def _mirror() -> str:
    handle = gilt("M45 62H55L53 76Q60 96 50 100Q40 96 47 76Z") + gilt("M42 64H58V70H42Z")
    frame = oval(50, 34, 27, 32, "url(#gold)", stroke=_BRONZE) + oval(50, 34, 21, 26, "url(#glass)", stroke=_BRONZE)
    return _turned(26, handle, frame, sign("diamonds", 50, 35, 24, _RED), _shine("M35 30Q36 18 45 13", 3))


def _scales() -> str:
    def pan(x: float, y: float, load: str) -> str:
        return placed(x, y, line("M-14 32L0 0L14 32", _GOLD, 1.4), load, gilt("M-17 32H17Q0 50-17 32Z"))

    stand = (
        gilt("M47 16H53V80Q68 82 70 92H30Q32 82 47 80Z")
        + _rod("M20 30L80 20", _GOLD, _BRONZE, 3)
        + dot(50, 14, 6, "url(#ball)")
    )
    return stand + pan(20, 30, sign("hearts", 0, 25, 17, "#f0484e")) + pan(80, 20, "")


def _abacus() -> str:
    rows = ((28, 3, _RED), (43, 1, _CREAM), (58, 4, _GOLD), (73, 2, "#5d93e0"))
    beads = "".join(
        line(f"M12 {y}H88", "#c9d1da", 1.4)
        + "".join(
            oval(21 + 9 * bead + 22 * (bead >= left), y, 4.6, 6.2, fill, stroke=_DARK_WOOD, stroke_width=0.7)
            for bead in range(5)
        )
        for y, left, fill in rows
    )
    frame = box(11, 15, 78, 71, 4, "none", stroke=_DARK_WOOD, stroke_width=9) + box(
        11, 15, 78, 71, 4, "none", stroke="#c98a4a", stroke_width=6.5
    )
    return _turned(-7, box(11, 15, 78, 71, 4, "#3a2212"), beads, frame, scale=0.98)


def _candle() -> str:
    flame = "M50 4C54 14 60 18 60 26A10 10 0 0 1 40 26C40 18 47 14 50 4Z"
    wax = _cut("M39 40Q50 36 61 40V78H39Z", "#f7ecd0", _EDGE) + line("M42 41V54M57 41V48", "#fff", 4)
    holder = (
        _rod("M74 84C96 84 92 62 78 72", _GOLD, _BRONZE, 3)
        + gilt("M16 82H84Q80 94 50 94T16 82Z")
        + gilt("M35 72H65L61 83H39Z")
    )
    fire = shape(flame, "#f6a02c") + placed(25, 16, shape(flame, "#fff3b8"), scale=0.5) + line("M50 32V39", _BLACK, 1.4)
    return dot(50, 25, 25, "url(#halo)") + wax + holder + fire


def _hourglass() -> str:
    glass = "M32 14H68C70 38 53 44 53 50S70 62 68 86H32C30 62 47 56 47 50S30 38 32 14Z"
    sand = shape("M35 30H65Q60 40 50 48Q40 40 35 30ZM33 86Q36 74 50 68Q64 74 67 86Z", "#e9a93c") + line(
        "M50 46V70", "#e9a93c", 1.5
    )
    ends = "".join(box(20, y, 60, 9, 3.5, _WOOD, stroke=_DARK_WOOD) for y in (6, 85))
    posts = _rod("M25 14V86M75 14V86", "#c98a4a", _DARK_WOOD, 2.6)
    return _turned(
        12, _cut(glass, "url(#glass)", "#4c7494"), sand, _shine("M37 19Q37 24 38 27", 2), posts, ends, scale=0.96
    )


def _telephone() -> str:
    body = _cut("M34 42H66C72 56 86 66 86 86Q86 90 82 90H18Q14 90 14 86C14 66 28 56 34 42Z", _RED, "#6e1420")
    receiver = _cut("M6 40C4 14 96 14 94 40Q82 48 72 41L70 33Q50 29 30 33L28 41Q18 48 6 40Z", "#e04a4c", "#6e1420")
    dial = placed(
        50, 67, dot(0, 0, 18, _CREAM, stroke=_EDGE), wheel(9, dot(0, -12.5, 3, _BLACK)), dot(0, 0, 6, "url(#ball)")
    )
    return line("M39 32V44M61 32V44", _GOLD, 4) + body + receiver + dial + _shine("M18 30Q28 24 42 24", 2)


_DRAWINGS = (
    *(_horseshoe, _clover, _sieve, _cherries, _anchor, _hook, _handkerchief, _garlic, _black_cat, _kettlebell),
    *(_pawn_ticket, _spare_cap, _oil_can, _broom, _thimble, _stamp, _joker, _glove, _rule_book, _money_box),
    *(_ticket, _mirror, _scales, _abacus, _candle, _hourglass, _telephone),
)


def make() -> None:
    for draw in _DRAWINGS:
        drawing = _PAINTS + shadowed(draw(), drop=1.8, blur=1.2, strength=0.55)
        save(render(drawing, (-4, -3, 108, 108), 256), f"night/keepsakes/{draw.__name__[1:]}", quality=82)
