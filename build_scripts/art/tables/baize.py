"""The club's table: a wooden rim and the light on its baize, which the game lays over a felt."""

import numpy as np
from numpy.random import Generator

from durak.ui.gfx.art.tables import BAIZE, THICKNESS

from ..svg import Pixels, blurred, rgb
from .surface import HEIGHT, WIDTH, bump, coordinates, cover, lamp, outside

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


def _grain(random: Generator, along: Pixels, across: Pixels) -> Pixels:
    """Long wavering fibres that follow the rim, from 0 to 1; both coordinates run from 0 to 1."""

    def noise(rows: int, columns: int, position: Pixels) -> Pixels:
        knots = blurred(random.normal(size=(rows * 12, columns * 24)), 6)
        picked = knots[(position % 1 * (rows * 12 - 1)).astype(int), (along * (columns * 24 - 1)).astype(int)]
        return np.asarray(picked / knots.std())

    wavering = across + 0.035 * noise(3, 22, across.clip(0, 0.99))
    return np.clip(0.55 + 0.13 * noise(12, 5, wavering) + 0.11 * noise(46, 14, wavering), 0, 1)


def _wood(along: Pixels, across: Pixels, pixels: Pixels) -> Pixels:
    """Colours the wooden rim. `along` is 0 at the far side and 1 at the near; the rim is `pixels` wide there."""
    places, far, near = zip(*_PROFILE, strict=True)
    nearness = (1 - np.cos(np.pi * along)) / 2
    light = np.interp(across, places, far) * (1 - nearness) + np.interp(across, places, near) * nearness
    light *= 0.74 + 0.3 * np.cos(np.pi * along) ** 4
    grain = _grain(np.random.default_rng(36), along, across)
    wood = (_DARK_WOOD + grain[..., None] * (_LIGHT_WOOD - _DARK_WOOD)) * light[..., None]
    from_inlay = np.abs(across - 0.47) * pixels
    wood *= 1 - 0.45 * cover(from_inlay - 2.6)[..., None]
    wood += cover(from_inlay - 1.1)[..., None] * (0.9 * _BRASS * light[..., None] - wood)
    varnish = 0.42 * bump(across, 0.225, 0.025) + 0.26 * bump(across, 0.75, 0.07)
    varnish *= 0.2 + bump(along, 0.1, 0.13) + 0.7 * bump(along, 0.9, 0.15)
    return np.asarray(wood + varnish[..., None] * (_LAMP - wood))


def rim() -> Pixels:
    x, y = coordinates()
    inner, outer = outside(*BAIZE), outside(0, 0, THICKNESS)
    along = np.arctan2(np.abs(1 - 2 * x / WIDTH), 1 - 2 * y / HEIGHT) / np.pi
    width = np.maximum(inner - outer, 1)
    pool = lamp()
    stitch = outside(BAIZE[0] + 0.026, BAIZE[1] + 0.034, BAIZE[2] + 0.045)
    on_cloth = cover(inner - 2)
    layers = (
        (rgb("#040608"), 0.68 * (1 - pool) ** 1.3 * on_cloth),
        (_BRASS, (0.3 * cover(np.abs(stitch) - 0.8) + 0.13 * cover(np.abs(stitch + 7) - 0.4)) * (0.5 + pool)),
        (rgb("#040404"), (0.5 * np.exp(inner.clip(max=0) / 7) + 0.3 * np.exp(inner.clip(max=0) / 30)) * on_cloth),
        (0.55 * _DARK_WOOD, cover(outside(0, THICKNESS, 0)) * cover(4 - inner)),
        (_wood(along, inner / width, width), cover(outer) * cover(-inner)),
    )
    colour, alpha = np.zeros((*x.shape, 3)), np.zeros((*x.shape, 1))
    for paint, share in layers:
        colour += share[..., None] * (paint - colour)
        alpha += share[..., None] * (1 - alpha)
    return np.dstack([colour / alpha.clip(1e-6), alpha])
