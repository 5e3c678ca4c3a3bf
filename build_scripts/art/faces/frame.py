"""What the patterns share. A figure is centred on the origin, and the indices cover two of its corners."""

from typing import NamedTuple

from ..svg import box, group, tag

FRAME = (-39, -62.5, 78, 125)
COURTS = ("jack", "queen", "king")
GOLD, INK, RED = "#efb93f", "#221c22", "#c9282c"


class Inks(NamedTuple):
    main: str
    dark: str
    pale: str


# The red suits are warm and the black ones cool, so that a figure never belies its index.
INKS = {
    "hearts": Inks(RED, "#861520", "#fbe3df"),
    "diamonds": Inks("#e8701e", "#a83c12", "#fdefd0"),
    "clubs": Inks("#1f7d62", "#12473c", "#e0f0e2"),
    "spades": Inks("#363c5c", "#1a1c2e", "#e2e5f0"),
}


def ground(fill: str) -> str:
    return box(*FRAME, 0, fill)


def both_ways(*parts: str) -> str:
    """Return the parts, and the same turned upside down."""
    return group(*parts) + group(*parts, transform="rotate(180)")


def cut_out(sign: str, *holes: str) -> str:
    """Return a pip with holes in it. The holes are drawn in black."""
    mask = tag("mask", box(0, 0, 100, 100, 0, "white") + "".join(holes), id="holes")
    return mask + group(sign, fill="black", mask="url(#holes)")
