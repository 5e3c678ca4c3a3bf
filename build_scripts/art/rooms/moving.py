"""Frames of the things that move in several rooms. A `phase` goes once round the circle in a loop."""

import math

import numpy as np

from ..svg import dot, line, mirrored, oval, placed, shape

_FUR = "#2a2226"


def phases(count: int) -> list[float]:
    return [math.tau * step / count for step in range(count)]


def swings(count: int) -> list[float]:
    """Returns a position from -1 to 1 for each frame of something that goes to and fro."""
    return [float(swing) for swing in np.linspace(-1, 1, count)]


def steam(phase: float) -> str:
    """Two wisps that rise from the origin."""

    def point(rise: float, wisp: int) -> str:
        return f"{1.2 * wisp + (0.3 + rise / 9) * math.sin(rise / 2.6 - phase + 2 * wisp)} {-rise}"

    return "".join(
        shape(
            f"M{point(rise, wisp)}L{point(rise + 1, wisp)}",
            "none",
            stroke="white",
            stroke_width=0.9 + rise / 12,
            opacity=0.4 * math.sin(math.pi * (rise + 0.5) / 22) * (0.7 + 0.3 * math.sin(rise / 4 - phase + wisp)),
        )
        for wisp in (-1, 1)
        for rise in range(22)
    )


def cat(stir: float) -> str:
    """Draws a sitting cat. As `stir` goes from 0 to 1 it looks round, opens its eyes and swings its tail."""
    skull = shape("M-4.4-2L-4.2-8L-1-5.4H1L4.2-8L4.4-2C4.4 3-4.4 3-4.4-2Z", _FUR)
    eyes = mirrored(oval(1.8, -2, 0.9, 0.8 * max(0, 2 * stir - 1), "#f2f060"), axis=0)
    head = placed(-1.2 * stir, -15, skull, eyes, turn=-22 * stir)
    tail = line(f"M4-1C11 0 {6 + 7 * stir} {7 - 5 * stir} {9 + 6 * stir} {11 - 18 * stir}", _FUR, 1.9)
    return shape("M-6 0C-9-6-4-11-3-15H3C4-11 9-6 6 0Z", _FUR) + head + tail


def stirring_cat(x: float, y: float, scale: float) -> list[str]:
    return [placed(x, y, cat((1 + swing) / 2), scale=scale) for swing in swings(10)]


def snowflake(radius: float) -> list[str]:
    return [dot(0, 0, radius, "#dfe6f6")]


def glow(x: float, y: float, radius: float, colour: str) -> list[str]:
    """A light that grows from nothing."""
    return [dot(x, y, radius, colour, opacity=(1 + swing) / 2) for swing in swings(6)]


def bird(colour: str) -> list[str]:
    """Draws the frames of a distant bird, from wings up to wings down."""
    return [mirrored(line(f"M0 0Q2 {swing - 1.4} 4 {2.2 * swing}", colour, 0.9), axis=0) for swing in swings(4)]
