"""A card club: marble columns, velvet, chandeliers, the four suits in gilt frames, and the city's lights outside."""

import random
from itertools import pairwise

from ..suits import SIGNS
from ..svg import box, dot, gradient, group, line, mirrored, oval, pattern, placed, shape
from . import moving, scenery
from .furniture import DARK_WOOD
from .lighting import Layer, Light, Mover, Room

_FLOOR = 150
_GILT, _VELVET, _FOLD = "#d9ac4e", "#8c1c30", "#5c1020"
_ARCH = "M196 100V44A44 36 0 0 1 284 44V100Z"


def _city() -> str:
    chance = random.Random(8)
    roofs = "M190 70H202V60H206L209 34L212 60H216V72H230V66H252V70H256V60"
    roofs += "A11 13 0 0 1 266 47V40H268V47A11 13 0 0 1 278 60V68H290V104H190Z"
    lit = (
        box(x, y, 1.6, 2.6, 0, "#ffc872")
        for x in range(198, 284, 5)
        for y in range(74, 100, 6)
        if chance.random() < 0.5
    )
    return (
        scenery.sky("night", 100, "#141440", "#34307a", "#8c5a94", "#8c5a94")
        + scenery.stars(150, 50)
        + shape(roofs, "#1c1838")
        + dot(209, 63, 2, "#ffe0a0")
        + "".join(lit)
    )


def _shell() -> str:
    motif = shape("M8 2Q13 8 8 15Q3 8 8 2ZM0 12Q4 18 0 23ZM16 12Q12 18 16 23Z", "#2f6450")
    damask = pattern("damask", 16, 24, box(0, 0, 16, 24, 0, "#1f4a3c"), motif)
    panels = (box(x, 108, 24, 34, 1, "#4f2418", stroke="#a07a34", stroke_width=0.7) for x in range(3, 480, 30))
    rows = ((150, 1), (157, 1.2), (166, 1.45), (178, 1.8), (200, 2.4))
    tiles = (
        shape(f"M{240 + 16 * n * far} {top}h{16 * far}L{240 + 16 * (n + 1) * near} {bottom}h{-16 * near}Z", "#8c8270")
        for row, ((top, far), (bottom, near)) in enumerate(pairwise(rows))
        for n in range(-16 + row % 2, 16, 2)
    )
    return (
        damask
        + shape(f"M0 0H480V{_FLOOR}H0Z{_ARCH}", "url(#damask)", fill_rule="evenodd")
        + line(_ARCH, _GILT, 3)
        + line("M196 44H284M225 44V100M255 44V100M240 44V8M240 44L210 18M240 44L270 18", "#8c6a2c", 1.1)
        + box(0, 102, 480, 48, 0, "#3c1a12")
        + "".join(panels)
        + box(0, 100, 480, 2.6, 0, _GILT)
        + box(0, 0, 480, 5, 0, "#b9a47c")
        + line("M0 5H480", _GILT, 2, stroke_dasharray="0.1 3.4")
        + box(0, _FLOOR, 480, 50, 0, "#2a2428")
        + "".join(tiles)
    )


def _column() -> str:
    marble = gradient("marble", "#8c7c64", "#e6dac0", "#c4b498", "#74644e")
    flutes = line("M-4 16V146M0 16V146M4 16V146", "#0003", 0.8)
    capital = (
        box(-11, 5, 22, 4, 0.6, _GILT)
        + shape("M-10 9H10L7 16H-7Z", "#b98c34")
        + mirrored(dot(9.6, 11, 2.8, _GILT), axis=0)
    )
    return marble + box(-7, 12, 14, 140, 0, "url(#marble)") + flutes + capital + box(-10, 148, 20, 8, 1.4, "#b9a47c")


def _framed(suit: str) -> str:
    ink = "#b02430" if suit in ("hearts", "diamonds") else "#241c22"
    frame = oval(0, 0, 11.5, 15, "#d0c09c", stroke=_GILT, stroke_width=3) + dot(0, -17.4, 2.4, _GILT)
    return frame + placed(-7, -7, group(SIGNS[suit], fill=ink), scale=0.14)


def _drapes() -> str:
    return (
        shape("M184 5H214C212 34 204 56 194 68C199 90 200 120 199 150H184Z", _VELVET)
        + line("M189 6V66M196 6Q196 44 190 66M205 6Q203 44 192 66M188 72V148M193 72Q196 110 195 148", _FOLD, 1.8)
        + line("M184 67Q190 72 195 67M195 68V78", _GILT, 1.8)
        + shape("M184 4H240.2V8Q212 24 184 10Z", "#a02438")
        + line("M184 10Q212 24 240 8", _GILT, 1.3)
    )


def _armchair() -> str:
    hide, deep = "#7c3420", "#542012"
    buttons = "".join(
        dot(x, y, 0.9, deep) for y, first in ((-52, -10), (-44, -15), (-36, -10)) for x in range(first, 16, 10)
    )
    arm = box(17, -32, 10, 28, 3, hide) + dot(22, -31, 6, "#94442a") + box(18, -4, 5, 5, 1, DARK_WOOD)
    return box(-21, -60, 42, 54, 11, hide) + buttons + box(-18, -24, 36, 10, 4, "#94442a") + mirrored(arm, axis=0)


def _cup() -> str:
    return shape("M-6-20H6Q6-9 1.2-8V-3H4.4V0H-4.4V-3H-1.2V-8Q-6-9-6-20Z", _GILT) + mirrored(
        line("M6-18C12-18 9-11 4-11", _GILT, 1), axis=0
    )


def _furnishings() -> str:
    stand = box(-16, -44, 32, 3, 1, "#c4b498") + line("M0-41V-2M-9 0H9", _GILT, 2.6) + placed(0, -44, _cup())
    return (
        mirrored(
            _drapes(), placed(176, 0, _column()), placed(68, 0, _column()), placed(132, 170, _armchair()), axis=240
        )
        + "".join(
            placed(x, 52, _framed(suit))
            for x, suit in zip((98, 146, 334, 382), ("spades", "hearts", "diamonds", "clubs"), strict=True)
        )
        + placed(240, 160, stand)
    )


def _chandelier() -> str:
    arms = ((7, 21), (15, 19), (22, 15))
    half = "".join(
        line(f"M0 22Q{x} {y + 12} {x} {y}", "#b98428", 1)
        + line(f"M{x} {y}v-4", "#f0dcb0", 1.3)
        + oval(x, y - 6.4, 1.6, 2.5, "#ffeab0")
        + line(f"M{0.8 * x} {y + 7}v6", "#f0d8b0", 1.2, stroke_dasharray="0.1 2.2")
        for x, y in arms
    )
    stem = line("M0-4V28", "#b98428", 1.4) + oval(0, 22, 2.6, 4, "#d9a441") + oval(0, 33, 1.3, 2.4, "#f0d8b0")
    return mirrored(half, line("M0 3Q6 16 21 17", "#e0c490", 0.9, stroke_dasharray="0.1 1.8"), axis=0) + stem


CLUB = Room(
    layers=(
        Layer(_city(), blur=0.6, shines=True),
        Layer(_shell(), blur=0.6),
        Layer(_furnishings(), blur=0.5, shadow=2),
        Layer(mirrored(placed(122, 0, _chandelier()), axis=240), blur=0.4, shines=True),
    ),
    ambient="#46404c",
    lights=(
        Light(126, 22, 62, 52, "#ffd49c", 1.05),
        Light(354, 22, 62, 52, "#ffd49c", 1.05),
        Light(240, 50, 90, 70, "#ffd6a8", 0.25),
        Light(240, 160, 150, 44, "#ffd0a0", 0.3),
    ),
    movers={
        "snow": Mover(moving.snowflake(0.7), (-2, -2, 4, 4), 0.3, shines=True),
        "flame": Mover(moving.glow(0, 0, 2.8, "#fff0c0e0"), (-7, -7, 14, 14), 1.3, shines=True),
    },
    window=(194, 8, 92, 94),
)
