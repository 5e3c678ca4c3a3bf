"""The tops of the tables that are not covered with baize. None is bright, so that the cards stand out."""

import random
from itertools import pairwise

import numpy as np

from durak.ui.gfx.art.tables import THICKNESS

from ..svg import Pixels, blurred, box, dot, group, line, oval, pattern, placed, rgb, wheel
from .surface import (
    FLAT,
    ROWS,
    WIDTH,
    bump,
    coordinates,
    cover,
    flat,
    in_perspective,
    lamp,
    mixed,
    noise,
    outside,
    painted,
)

_WARM, _DUSK, _GLEAM = rgb("#fff0d8"), rgb("#5c5460"), rgb("#ffd9a0")


def _lit(colour: Pixels, edge: Pixels, gloss: float = 0) -> Pixels:
    """Puts a table's top in lamplight, and cuts it to its outline. `edge` is the distance outside that."""
    x, y = coordinates()
    colour = colour * mixed(_DUSK, _WARM, lamp())
    gleam = bump(np.abs(x - WIDTH / 2), 560, 190) * bump(y, 230, 210)
    return np.dstack([mixed(colour, _GLEAM, gloss * gleam), cover(edge)])


def _wood(seed: int, dark: str, light: str, board: Pixels | None = None, *, lengthwise: bool) -> Pixels:
    """Colours wooden boards. `board` numbers them, and each gets a grain and a tone of its own."""
    way = -1 if lengthwise else 1

    def streaks(number: int, length: float, width: float) -> Pixels:
        across, down = (length, width)[::way]
        return noise(seed + number, across, down)

    number = 0 if board is None else board
    rings = np.sin(7 * streaks(0, 900, 110) + 0.5 * streaks(1, 130, 16) + 2.4 * number)
    share = 0.5 + 0.11 * rings + 0.09 * streaks(2, 260, 4) + 0.07 * streaks(3, 500, 40) + 0.13 * np.sin(5.1 * number)
    return mixed(rgb(dark), rgb(light), share.clip(0, 1))


def _joints(position: Pixels, width: float, gap: float) -> Pixels:
    """The light on boards of this width: dark in the gaps, and bright on one edge."""
    within = position % width
    return 1 - 0.85 * cover(np.minimum(within, width - within) - gap) + 0.22 * bump(within, gap + 3, 2.5)


def _walnut() -> Pixels:
    """Makes a top of polished walnut, with a band of inlay and a moulded edge."""
    edge = outside(0, 0, THICKNESS)
    wood = _wood(10, "#47200f", "#9a5228", lengthwise=False)
    wood[:, FLAT[0] // 2 :] = wood[:, FLAT[0] // 2 - 1 :: -1]  # veneer is laid in mirrored halves
    top, band = in_perspective(wood), outside(0.024, 0.04, 0.06)
    top = mixed(top, top * 0.62, cover(-band))
    x, _y = coordinates()
    top = mixed(top, mixed(rgb("#d9b070"), rgb("#3a1c0c"), cover(6 * np.sin(x / 4))), cover(np.abs(band + 8) - 2))
    for offset in (3.6, 12.4):
        top = mixed(top, rgb("#c99c58"), 0.8 * cover(np.abs(band + offset) - 0.6))
    top *= (1 - 0.55 * bump(edge, -15, 2.4) - 0.5 * bump(edge, 0, 3))[..., None]
    return _lit(mixed(top, _GLEAM, 0.3 * bump(edge, -7, 2.6) + 0.16 * bump(edge, -19, 1.6)), edge, 0.1)


def _carvings() -> str:
    heart = line("M0 46C-80-10-44-70 0-28C44-70 80-10 0 46ZM-78 30L80-34M80-34l-22-3M80-34l-13 17", "white", 5)
    tally = line("M0 0l3 56M18-2l2 58M36 0v55M54-1l2 57M-12 44L70 10M104 0l2 56M122 2v54", "white", 5)
    return placed(900, 1130, heart, turn=-10, scale=0.8) + placed(2090, 850, tally, turn=8, scale=0.8)


def _planks() -> Pixels:
    """Makes a top of planks with worn blue paint."""
    width = 150
    across = np.tile(np.arange(FLAT[0], dtype=np.float64) + width / 2, (FLAT[1], 1))
    board = across // width
    wood = _wood(20, "#5a4430", "#a08664", board, lengthwise=True)
    paint = rgb("#4a88a0") * (0.72 + 0.5 * wood[..., :1] + 0.035 * noise(25, 160, 300)[..., None])
    at_gap = bump(np.abs(across % width - width / 2), width / 2, 16)
    wear = 0.6 * noise(26, 50, 230) + 0.45 * noise(27, 9, 60) + 0.25 * noise(28, 4, 12) + 0.9 * at_gap
    top = mixed(paint, wood, np.clip(7 * (wear - 1.15), 0, 1))
    top = mixed(top, rgb("#c4a87c"), 0.85 * flat(_carvings())[..., 3])
    nail = dot(0, 0, 12, "#4a2410", opacity=0.3) + dot(0, 0, 7, "#2c2624") + dot(-2, -2, 3, "#8a8480")
    chance = random.Random(5)
    nails = (
        placed(x + side, y + chance.uniform(-9, 9), nail)
        for x in range(0, FLAT[0], width)
        for side in (-38, 38)
        for y in (150, 1040)
    )
    top = painted(top, "".join(nails)) * _joints(across, width, 3.5)[..., None]
    # Each plank was sawn off a little differently, and the gaps between them show at the edge.
    ragged = np.dstack(
        [0.5 + 0.5 * np.sin(board * 7.3), cover(np.abs(across % width - width / 2) * -1 + width / 2 - 4), board * 0]
    )
    seen = in_perspective(ragged)
    edge = outside(0, 0, THICKNESS) + 9 * seen[..., 0] + 7 * seen[..., 1]
    top = in_perspective(top)
    return _lit(mixed(top, rgb("#a89070"), 0.7 * bump(edge, -2, 2.6)), edge)


def _oilcloth() -> Pixels:
    """Red checks with daisies, creased where it was folded, and falling over the edge."""
    daisy = wheel(8, oval(0, -15, 5.4, 11, "#dcd0b0")) + dot(0, 0, 7, "#d9a030")
    checks = pattern(
        "checks",
        150,
        150,
        box(0, 0, 150, 150, 0, "#bfa680"),
        box(0, 0, 75, 150, 0, "#96261e", opacity=0.62),
        box(0, 0, 150, 75, 0, "#96261e", opacity=0.62),
        placed(37.5, 37.5, daisy),
    )
    top = flat(checks + group(box(-3000, -3000, 9000, 9000, 0, "url(#checks)"), transform="rotate(45)"))[..., :3]
    folds = "M760 0V1400M2240 0V1400M0 1010H3000"
    top = painted(top, line(folds, "#2a100c", 5, opacity=0.3) + placed(5, 5, line(folds, "#fff0d0", 4, opacity=0.22)))
    edge = outside(0, 0, THICKNESS)
    top = in_perspective(top * (0.9 + 0.025 * noise(30, 220, 160))[..., None])
    top *= (1 - 0.6 * np.exp(edge.clip(max=0) / 7))[..., None]
    return _lit(mixed(top, _GLEAM, 0.2 * bump(edge, -13, 4)), edge, 0.12)


def _folding_outline() -> Pixels:
    """Straight sides that keep close to the ellipse, with rounded corners."""
    x, y = coordinates()
    corners = ((0, 9), (430, 9), (900, 150), (1195, 400), (1195, 560), (1000, 830))
    sides = [
        ((np.abs(x - WIDTH / 2) - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) / np.hypot(x1 - x0, y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(corners)
    ]
    return np.asarray(5 * np.logaddexp.reduce(np.array(sides) / 5))


def _laminate() -> Pixels:
    """A carriage's folding table: plastic in a metal rim, with a hinged leaf on either side."""
    weave = 1 + 0.028 * noise(40, 40, 3) + 0.028 * noise(41, 3, 40) + 0.02 * noise(42, 300, 300)
    screws = "".join(dot(x, y, 5, "#3c4044") for x in (-21, 21) for y in (-44, 0, 44))
    hinge = box(-34, -64, 74, 136, 6, "#0005") + box(-35, -66, 70, 132, 6, "#b4b8b8") + screws
    hinge += line("M0-66V66", "#5c6064", 15) + line("M-2-64V64", "#e0e4e0", 6, stroke_dasharray="16 11")
    leaf = line("M0 0V1400", "#1c2024", 7) + line("M7 0V1400", "#b0b8b8", 3)
    leaf += placed(0, 230, hinge)
    stain = dot(2020, 1180, 52, "none", stroke="#4a3018", stroke_width=7, opacity=0.22)
    top = in_perspective(
        painted(rgb("#74858c") * weave[..., None], placed(880, 0, leaf) + placed(2120, 0, leaf) + stain)
    )
    edge = _folding_outline()
    top *= (1 - 0.5 * np.exp((edge + 22).clip(max=0) / 6))[..., None]
    metal = (
        0.6 + 0.42 * bump(edge, -7, 3) + 0.3 * bump(edge, -18, 2) - 0.3 * bump(edge, -13, 1.4) - 0.35 * bump(edge, 0, 2)
    )
    return _lit(mixed(top, rgb("#e4e8ea") * metal[..., None], cover(-edge - 22)), edge, 0.07)


def _barrel_lid() -> Pixels:
    """Oak boards within the ends of the staves, and an iron hoop round those."""
    width = 190
    down = np.tile(np.arange(FLAT[1], dtype=np.float64)[:, None] + 60, (1, FLAT[0]))
    top = _wood(50, "#46301c", "#9c7648", down // width, lengthwise=False) * _joints(down, width, 3)[..., None]
    anchor = line("M0-52V50M-26-30H26M-48 14Q-40 50 0 50T48 14M-56 26L-48 12L-34 22M56 26L48 12L34 22", "white", 10)
    brand = anchor + "".join(
        dot(0, y, radius, "none", stroke="white", stroke_width=7) for y, radius in ((-62, 10), (0, 92))
    )
    rings = "".join(
        dot(x, y, 56, "none", stroke="white", stroke_width=8, opacity=0.4) for x, y in ((2030, 1150), (2070, 1190))
    )
    burnt = blurred(flat(placed(850, 900, brand, turn=-14) + rings)[..., 3], 2) * (0.6 + 0.14 * noise(56, 40, 7))
    top = in_perspective(mixed(top, rgb("#1c0e08"), burnt.clip(0, 1)))
    edge, well = outside(0, 0, THICKNESS), outside(0.026, 0.044, 0.06)
    x, y = coordinates()
    along = 500 * np.arctan2(x / WIDTH - 0.5, 0.4 - y / ROWS * 0.7)
    rough = noise(57, 5, 4, (WIDTH, ROWS))
    staves = (
        rgb("#94703f") * ((0.92 + 0.12 * np.sin(along // 42 * 5.1) + 0.05 * rough) * _joints(along, 42, 0.5))[..., None]
    )
    top *= (1 - 0.75 * np.exp(well.clip(max=0) / 20))[..., None]
    top = mixed(top, staves * (1 - 0.5 * cover(well - 13) + 0.25 * bump(well, 15, 2))[..., None], cover(-well))
    iron = rgb("#4a4c54") * (0.8 + 0.8 * bump(edge, -6, 2.4) + 0.08 * rough)[..., None]
    return _lit(mixed(top, iron, cover(-edge - 11)), edge, 0.04)


TOPS = {"parlour": _walnut, "courtyard": _planks, "dacha": _oilcloth, "train": _laminate, "harbour": _barrel_lid}
