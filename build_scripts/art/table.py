"""The table's wooden rim and the light on its cloth: the left half of a picture that the game lays over a felt."""

import numpy as np
from numpy.random import Generator

from durak.ui.gfx.art.scenery import CLOTH, THICKNESS

from .svg import Pixels, blurred, from_channels, rgb, save

_WIDTH, _HEIGHT = 2400, 1240
_DARK_WOOD, _LIGHT_WOOD, _BRASS, _LAMP = rgb("#57290f"), rgb("#ad6a33"), rgb("#e8bf6c"), rgb("#ffdca0")
# Across the rim from the cloth to the outer edge, how much light the wood catches on the far and the near side:
# a bevel, a flat top with a groove on either side of the inlay, and a rounded edge.
_PROFILE = (
    (0.00, 0.25, 0.6),
    (0.05, 0.50, 1.05),
    (0.19, 0.78, 1.25),
    (0.22, 1.25, 1.1),
    (0.30, 1.02, 1.0),
    (0.62, 1.08, 1.0),
    (0.76, 1.12, 0.95),
    (0.88, 0.86, 0.8),
    (1.00, 0.45, 0.5),
)


def _outside(x: Pixels, y: Pixels, left: float, top: float, bottom: float) -> Pixels:
    """About how many pixels lie between a point and an ellipse, given by its margins; negative within."""
    across, down = _WIDTH * (0.5 - left), _HEIGHT * (1 - top - bottom) / 2
    u, v = (x - _WIDTH / 2) / across, (y - _HEIGHT * top - down) / down
    radius = np.hypot(u, v) + 1e-9
    distance: Pixels = (radius - 1) * radius / (np.hypot(u / across, v / down) + 1e-12)
    return distance


def _cover(distance: Pixels) -> Pixels:
    return np.clip(0.5 - distance, 0, 1)


def _bump(value: Pixels, centre: float, width: float) -> Pixels:
    return np.exp(-(((value - centre) / width) ** 2))


def _grain(random: Generator, along: Pixels, across: Pixels) -> Pixels:
    """Long wavering fibres that follow the rim, from 0 to 1; both coordinates run from 0 to 1."""

    def noise(rows: int, columns: int, position: Pixels) -> Pixels:
        knots = blurred(random.normal(size=(rows * 12, columns * 24)), 6)
        picked = knots[(position % 1 * (rows * 12 - 1)).astype(int), (along * (columns * 24 - 1)).astype(int)]
        return np.asarray(picked / knots.std())

    wavering = across + 0.035 * noise(3, 22, across.clip(0, 0.99))
    return np.clip(0.55 + 0.13 * noise(12, 5, wavering) + 0.11 * noise(46, 14, wavering), 0, 1)


def _rim(along: Pixels, across: Pixels, pixels: Pixels) -> Pixels:
    """`along` is 0 at the far side and 1 at the near; the rim is `pixels` wide there."""
    places, far, near = zip(*_PROFILE, strict=True)
    nearness = (1 - np.cos(np.pi * along)) / 2
    light = np.interp(across, places, far) * (1 - nearness) + np.interp(across, places, near) * nearness
    light *= 0.74 + 0.3 * np.cos(np.pi * along) ** 4
    grain = _grain(np.random.default_rng(36), along, across)
    wood = (_DARK_WOOD + grain[..., None] * (_LIGHT_WOOD - _DARK_WOOD)) * light[..., None]
    from_inlay = np.abs(across - 0.47) * pixels
    wood *= 1 - 0.45 * _cover(from_inlay - 2.6)[..., None]
    wood += _cover(from_inlay - 1.1)[..., None] * (0.9 * _BRASS * light[..., None] - wood)
    varnish = 0.42 * _bump(across, 0.225, 0.025) + 0.26 * _bump(across, 0.75, 0.07)
    varnish *= 0.2 + _bump(along, 0.1, 0.13) + 0.7 * _bump(along, 0.9, 0.15)
    return np.asarray(wood + varnish[..., None] * (_LAMP - wood))


def make() -> None:
    y, x = np.mgrid[:_HEIGHT, : _WIDTH // 2] + 0.5
    inner, outer = _outside(x, y, *CLOTH), _outside(x, y, 0, 0, THICKNESS)
    along = np.arctan2(1 - 2 * x / _WIDTH, 1 - 2 * y / _HEIGHT) / np.pi
    width = np.maximum(inner - outer, 1)
    pool = np.exp(-((((x / _WIDTH - 0.5) / 0.33) ** 2 + ((y / _HEIGHT - 0.38) / 0.42) ** 2) ** 1.2))
    stitch = _outside(x, y, CLOTH[0] + 0.026, CLOTH[1] + 0.034, CLOTH[2] + 0.045)
    on_cloth = _cover(inner - 2)
    layers = (
        (rgb("#040608"), 0.68 * (1 - pool) ** 1.3 * on_cloth),
        (_BRASS, (0.3 * _cover(np.abs(stitch) - 0.8) + 0.13 * _cover(np.abs(stitch + 7) - 0.4)) * (0.5 + pool)),
        (rgb("#040404"), (0.5 * np.exp(inner.clip(max=0) / 7) + 0.3 * np.exp(inner.clip(max=0) / 30)) * on_cloth),
        (0.55 * _DARK_WOOD, _cover(_outside(x, y, 0, THICKNESS, 0)) * _cover(4 - inner)),
        (_rim(along, inner / width, width), _cover(outer) * _cover(-inner)),
    )
    colour, alpha = np.zeros((*x.shape, 3)), np.zeros((*x.shape, 1))
    for paint, cover in layers:
        colour += cover[..., None] * (paint - colour)
        alpha += cover[..., None] * (1 - alpha)
    save(from_channels(np.dstack([colour / alpha.clip(1e-6), alpha])), "felt/rim", quality=92)
