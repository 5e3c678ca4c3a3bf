"""The cloth in the middle of each table: a grey picture that the game dyes, and a trim that keeps its colours."""

from typing import NamedTuple

import numpy as np

from ..svg import (
    channels,
    clipped,
    dot,
    from_channels,
    group,
    line,
    mirrored,
    placed,
    render,
    rgb,
    save,
    shadowed,
    shape,
)
from .surface import noise

_VIEW = 0, 0, 720, 250
_PIXELS = 1440, 500
_LINEN, _RED, _GOLD, _ROPE = "#cfc0a0", "#a83028", "#c9a050", "#b89c68"


class Cloth(NamedTuple):
    outline: str
    trim: str
    creases: str = ""
    under: str = ""  # a trim that sticks out from under it


def _inset(drawing: str, across: float, down: float) -> str:
    """Shrinks a drawing by so much on each side."""
    return group(drawing, transform=f"translate({across} {down}) scale({1 - across / 360} {1 - down / 125})")


def _beads(course: str, colour: str, size: float, step: float) -> str:
    return line(course, colour, size, stroke_dasharray=f"0.01 {step}")


def _stitches(course: str, colour: str, width: float, dashes: str) -> str:
    return shape(course, "none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def _plush() -> Cloth:
    """Makes a plush cloth with a border of lace."""
    outline = "M120 20Q360 6 600 20C672 24 702 70 704 130"
    outline += "C706 200 676 232 600 234H120C44 232 14 200 16 130C18 70 48 24 120 20Z"
    lace = _beads(outline, _LINEN, 21, 17) + _inset(_beads(outline, "#4a2a18", 3.2, 5.58), -5.5, -6)
    return Cloth(outline, line(outline, _LINEN, 2.4) + _inset(_beads(outline, _GOLD, 2, 6), 8, 8), under=lace)


def _blanket() -> Cloth:
    """Makes a piece of an old blanket, sewn round the edge and thrown down askew."""
    outline = "M36 22Q200 10 370 13T680 10Q692 10 694 22Q700 120 712 218Q713 232 698 233Q520 240 350 237T22 243"
    outline += "Q8 243 10 228Q20 130 24 36Q25 23 36 22Z"
    stripes = "".join(
        line(f"M{top} 0L{bottom} 250", _LINEN, width, opacity=0.3)
        for top, bottom, width in ((46, 30, 7), (56, 41, 2), (672, 692, 7), (662, 681, 2))
    )
    hem = stripes + _stitches(outline, _LINEN, 13, "1.3 7") + line(outline, _LINEN, 2.4)
    return Cloth(outline, clipped("blanket", shape(outline, "black"), hem), "M366 14Q360 120 352 236")


def _towel() -> Cloth:
    """Makes a towel that is embroidered at both ends, with a fringe."""
    outline = "M36 16Q360 8 684 16L700 238Q360 244 20 238Z"
    cross = line("M-4 0L0-5L4 0L0 5Z", _RED, 1.7) + dot(0, 0, 1, "#2c2428")
    band = shape("M36 16L51 15.7L36 238.3L20 238Z", _LINEN)
    band += "".join(placed(43 - 0.7 * step * 1.18, 23 + 11.55 * step, cross) for step in range(19))
    fringe = "".join(
        line(f"M{36 - y / 14} {17 + y}l-{10 + y * 7 % 4} {y * 5 % 3 - 1}", _LINEN, 1.3) for y in range(0, 222, 3)
    )
    hems = _stitches("M52 21Q360 13 668 21M38 233Q360 239 682 233", _LINEN, 1.1, "5 3")
    creases = "M252 12L246 241M468 12L474 241"
    return Cloth(outline, mirrored(band, axis=360) + hems, creases, mirrored(fringe, axis=360))


def _runner() -> Cloth:
    """Makes the railway's table runner, with a piped edge and a winged wheel in two corners."""
    outline = "M52 14H668L694 34L710 214L684 240H36L10 214L26 34Z"
    wing = line("M5 0H19M5-3H22M5 3H14", _GOLD, 1.6)
    badge = mirrored(wing, axis=0) + dot(0, 0, 5, "none", stroke=_GOLD, stroke_width=1.6) + dot(0, 0, 1.4, _GOLD)
    piping = line(outline, _LINEN, 3) + _inset(line(outline, _GOLD, 1.1), 7, 7)
    return Cloth(outline, piping + mirrored(placed(58, 217, badge), axis=360), "M360 14V240M18 126H702")


def _sailcloth() -> Cloth:
    """Makes a sailcloth with a rope sewn into its edge, and an eyelet in each corner."""
    outline = "M38 14Q360 26 682 14Q692 14 692 26Q692 130 710 228Q712 240 698 240Q360 230 22 240"
    outline += "Q8 240 10 228Q28 130 28 26Q28 14 38 14Z"
    rope = line(outline, "#4a3820", 6) + line(outline, _ROPE, 3.8, stroke_dasharray="1.6 4.6")
    eyelet = dot(0, 0, 5, "#24160c", stroke=_GOLD, stroke_width=2.6)
    eyelets = mirrored(placed(43, 30, eyelet), placed(28, 224, eyelet), axis=360)
    seam = _inset(_stitches(outline, _ROPE, 0.9, "4 3"), 7, 7)
    return Cloth(outline, seam + rope + eyelets, "M190 19L178 236M530 19L542 236")


_CLOTHS = {"parlour": _plush, "courtyard": _blanket, "dacha": _towel, "train": _runner, "harbour": _sailcloth}


def make() -> None:
    y, x = np.mgrid[-1 : 1 : _PIXELS[1] * 1j, -1 : 1 : _PIXELS[0] * 1j]
    light = 0.62 + 0.38 * np.exp(-((x / 0.95) ** 2) - ((y + 0.1) / 1.7) ** 2)
    for seed, (room, draw) in enumerate(_CLOTHS.items()):
        cloth = draw()
        creases = line(cloth.creases, "black", 2.4, opacity=0.09) + line(cloth.creases, "black", 9, opacity=0.03)
        body = shape(cloth.outline, "white")
        grey = channels(render(shadowed(body, drop=2, blur=2, strength=0.7) + creases, _VIEW, _PIXELS[0]))
        grey[..., :3] *= (light * (0.96 + 0.014 * noise(seed, 90, 130, _PIXELS)))[..., None]
        around = shape(f"M0 0H720V250H0Z{cloth.outline}", "black", clip_rule="evenodd")
        under = clipped("around", around, shadowed(cloth.under, drop=1, blur=1, strength=0.5))
        trim = channels(render(under + cloth.trim, _VIEW, _PIXELS[0]))
        trim[..., :3] *= light[..., None] * rgb("#fff0d8")
        save(from_channels(grey), f"tables/{room}/cloth", quality=88)
        save(from_channels(trim), f"tables/{room}/trim", quality=75)
