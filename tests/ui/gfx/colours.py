"""Measures of colour for the tests of the art."""

import math

import pygame

CREAM, GOLD = (243, 234, 211), (227, 187, 96)
# Matrices on linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    "deuteranopia": ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
}
_XYZ_OVER_WHITE = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def _linear(colour):
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour[:3])]


def _transformed(matrix, colour):
    return [max(sum(weight * level for weight, level in zip(row, colour, strict=True)), 0) for row in matrix]


def luminance(colour):
    return _transformed(_XYZ_OVER_WHITE, _linear(colour))[1]


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def _lab(colour, sight):
    seen = _transformed(_XYZ_OVER_WHITE, _transformed(SIGHTS[sight], _linear(colour)))
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in seen)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other, sight):
    """The distance between two colours in CIELAB, as that sight sees them."""
    return math.dist(_lab(one, sight), _lab(other, sight))
