"""Skies, trees, cords and floors that several rooms share."""

import random

from ..svg import box, dot, gradient, line, oval, shape


def sky(name: str, depth: float, *colours: str) -> str:
    """Draws a sky right across the picture, down to `depth`."""
    return gradient(name, *colours, x2=0, y2=1) + box(0, 0, 480, depth, 0, f"url(#{name})")


def stars(count: int, depth: float) -> str:
    chance = random.Random(count)
    return "".join(dot(chance.uniform(0, 480), chance.uniform(0, depth), 0.45, "#b8c6ea") for _ in range(count))


def moon(x: float, y: float, radius: float) -> str:
    halo = (dot(x, y, radius * size, "#9db4e6", opacity=0.1) for size in (1.5, 2.1, 2.9))
    return "".join(halo) + dot(x, y, radius, "#e2dfc8")


def cloud(x: float, y: float, width: float, colour: str) -> str:
    return oval(x, y, width, 2.2, colour) + oval(x + width / 4, y - 2.4, width / 2, 2.2, colour)


def foliage(across: float, down: float, seed: int, *colours: str) -> str:
    """A crown of leaves round the origin, in colours from the shaded to the lit."""
    chance, clumps = random.Random(seed), [oval(0, 0, 0.85 * across, 0.85 * down, colours[0])]
    for step, colour in enumerate(colours):
        for _ in range(round(across * down / 14) // (step + 1)):
            x, y = chance.uniform(-1, 1), chance.uniform(-1, 1)
            if x * x + y * y < 1:
                clumps.append(dot(x * across, y * down - step, chance.uniform(2.4, 6) - 0.7 * step, colour))
    return "".join(clumps)


def fir(colour: str) -> str:
    return shape("M0-26L4-17H2L6.5-9H4L8 0H-8L-4-9H-6.5L-2-17H-4Z", colour)


def sagging(start: tuple[float, float], end: tuple[float, float], sag: float, share: float) -> tuple[float, float]:
    """A point on a cord, `share` of the way along it."""
    x, y = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return x, y + 4 * sag * share * (1 - share)


def cord(start: tuple[float, float], end: tuple[float, float], sag: float, colour: str) -> str:
    x, y = sagging(start, end, 2 * sag, 0.5)
    return line(f"M{start[0]} {start[1]}Q{x} {y} {end[0]} {end[1]}", colour, 0.6)


def floorboards(top: float, *colours: str) -> str:
    """Draws floorboards that run towards the viewer from the foot of the wall."""
    boards = (
        shape(f"M{240 + n * 11} {top}h10.5L{259 + n * 20} 200h-19Z", colours[n * n % 5 % len(colours)])
        for n in range(-23, 23)
    )
    return box(0, top, 480, 200 - top, 0, "#2a180e") + "".join(boards)
