"""Poster: double-headed courts of circles, wedges and bars, like a print of the 1920s."""

from ..suits import SIGNS
from ..svg import box, clipped, dot, group, line, mirrored, placed, shape, wheel
from .frame import GOLD, INK, INKS, Inks, both_ways, ground

_SKIN, _SHADE, _PAPER = "#fff3dc", "#f0c79a", "#f6ead0"
_STEM = shape("M50 55L66 100H34Z", "inherit")
_PIPS = {
    "hearts": mirrored(dot(27, 28, 25, "inherit")) + shape("M6.5 42.4L50 100L93.5 42.4L50 28Z", "inherit"),
    "diamonds": shape("M50 0L92 50L50 100L8 50Z", "inherit"),
    "spades": mirrored(dot(28, 61, 21, "inherit")) + shape("M11.6 47.9L50 0L88.4 47.9L50 66Z", "inherit") + _STEM,
    "clubs": SIGNS["clubs"],
}


def _face(inks: Inks) -> str:
    """Half of it lies in shadow, and the nose is the edge between the halves."""
    eye = shape("M-9.5-33A3.6 3.6 0 0 0-2.3-33Z", INK) + box(-10.4, -36.6, 8.4, 1.3, 0, INK)
    return (
        dot(0, -31, 13, _SKIN)
        + shape("M0-44A13 13 0 0 1 0-18V-26H-3.4L0-35Z", _SHADE)
        + mirrored(eye, axis=0)
        + dot(-8, -26.4, 2.2, inks.main, opacity=0.55)
    )


def _king(inks: Inks) -> str:
    stripes = line("M-26-14V14M-18-16V14M18-16V14M26-14V14", GOLD, 1.6)
    return (
        shape("M-34 16V-10L-14-19H14L34-10V16Z", inks.dark)
        + stripes
        + box(-16, -42, 32, 22, 0, INK)
        + _face(inks)
        + shape("M-13.6-27L0-23.6L13.6-27L9-12L0-2L-9-12Z", "white")
        + shape("M0-23.6L13.6-27L9-12L0-2Z", "#d5d2cc")
        + box(-3.4, -21, 6.8, 1.6, 0, INK)
        + shape("M-16-40V-57L-8-48L0-60L8-48L16-57V-40Z", GOLD)
        + box(-16, -43, 32, 3.4, 0, INK)
        + shape("M28-54L31-59L34-54V-24H28Z", INK)
        + box(24, -25, 14, 2.6, 0, GOLD)
        + box(29.6, -23, 2.8, 10, 0, INK)
    )


def _queen(inks: Inks) -> str:
    beads = (placed(0, -19, dot(0, 10.5, 1.7, GOLD), turn=turn) for turn in range(-66, 67, 22))
    return (
        placed(0, -39, clipped("fan", box(-30, -30, 60, 30, 0, "black"), wheel(14, shape("M0 0L-4-21H4Z", GOLD))))
        + shape("M-17.5-19V-32A17.5 17.5 0 0 1 17.5-32V-19Z", INK)
        + shape("M-32 16A32 32 0 0 1 32 16Z", inks.dark)
        + shape("M-4-20H4V-16L9-15A9.6 9.6 0 0 1-9-15L-4-16Z", _SKIN)
        + _face(inks)
        + shape("M-14-38A15 15 0 0 1 14-38Z", INK)
        + shape("M-3.6-22.6L-1.6-24.2L0-23.2L1.6-24.2L3.6-22.6L0-20Z", INKS["hearts"].main)
        + "".join(beads)
        + mirrored(dot(-14, -22, 2.4, GOLD), axis=0)
        + line("M30-34V0", INK, 1.2)
        + placed(30, -39, wheel(6, dot(0, -4.2, 2.9, inks.dark)), dot(0, 0, 2.6, GOLD))
    )


def _jack(inks: Inks) -> str:
    bars = (box(-30, y, 60, 2.6, 0, "white") for y in range(-12, 16, 6))
    body = "M-28 16L-21-16H21L28 16Z"
    return (
        clipped("body", shape(body, "black"), shape(body, inks.dark), *bars)
        + shape("M-7-20H7V-16L0-8L-7-16Z", _SHADE)
        + _face(inks)
        + line("M-3.4-22.6Q0-20.4 3.4-22.6", INK, 1)
        + shape("M4-46L25-60L14-42Z", GOLD)
        + shape("M-15-39A14 12 0 0 1 14-42L15-38H-24Z", INK)
        + line("M31-46V0", INK, 1.6)
        + shape("M31-58L35-45H27Z", INK)
    )


def _fool(inks: Inks) -> str:
    horn = shape("M-13-38L-22-52L0-44Z", INK) + dot(-22, -52, 2.8, GOLD)
    checks = (shape(f"M{x}-14l7 10l-7 10l-7-10Z", GOLD) for x in (-21, -7, 7, 21))
    return (
        shape("M-32 16L-24-16H24L32 16Z", inks.dark)
        + "".join(checks)
        + shape("M-22-19H22L16-10L11-16L5.5-8L0-15L-5.5-8L-11-16L-16-10Z", "white")
        + _face(inks)
        + shape("M-6.4-24.6A6.4 5 0 0 0 6.4-24.6Z", INK)
        + mirrored(horn, axis=0)
        + shape("M-9-40L0-58L9-40Z", GOLD)
        + dot(0, -58, 2.8, INK)
        + box(-14, -42, 28, 3.6, 0, INK)
    )


def _card(person: str, inks: Inks) -> str:
    backdrop = shape("M-39-6L39-62.5V-40Z", inks.pale) + dot(3, -33, 26, inks.main)
    half = clipped("half", shape("M-40-63H40V-9L-40 9Z", "black"), backdrop, person)
    bar = placed(0, 0, box(-45, -2.6, 90, 5.2, 0, INK), line("M-45 0H45", GOLD, 1), turn=-12.7)
    return ground(_PAPER) + both_ways(half) + bar + dot(0, 0, 5, inks.main, stroke=INK, stroke_width=1.6)


def figure(court: str, suit: str) -> str:
    return _card({"jack": _jack, "queen": _queen, "king": _king}[court](INKS[suit]), INKS[suit])


def joker(*, red: bool) -> str:
    inks = INKS["hearts" if red else "spades"]
    return _card(_fool(inks), inks)


def pip(suit: str) -> str:
    return group(_PIPS[suit], fill="black")
