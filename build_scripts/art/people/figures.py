"""The half-length figures in lamplight: a body, arms, hands, and a strip of faces to lay over the body's."""

from functools import reduce

import numpy as np
from PIL import Image

from durak.ui.gfx.art.figures import EXPRESSIONS, FACE, GRID, PARTS, PIXELS_PER_UNIT

from ..svg import Pixels, blurred, channels, from_channels, render, rgb, save
from .body import arms, hands
from .cast import CAST

_LAMP, _SHADE, _RIM = rgb("#fcefdb"), rgb("#9a7f92"), rgb("#ffc27a")
_QUALITY = 75


def _rendered(drawing: str) -> Pixels:
    return channels(render(drawing, (0, 0, *GRID), GRID[0] * PIXELS_PER_UNIT))


def _solid(layer: Pixels) -> Pixels:
    """The layer's alpha without the faint shadows that its parts cast beyond it."""
    return np.clip((layer[..., 3] - 0.35) / 0.65, 0, 1)


def _edge(silhouette: Pixels, across: float, down: float, softness: float) -> Pixels:
    """1 where a step in the given direction leaves the silhouette."""
    step = -round(down * PIXELS_PER_UNIT), -round(across * PIXELS_PER_UNIT)
    return 1 - blurred(np.roll(silhouette, step, (0, 1)), softness * PIXELS_PER_UNIT)[..., None]


def _lit(layer: Pixels, silhouette: Pixels, dusk: float) -> Pixels:
    """A layer, or a stack. The lamp hangs above and to the left; `dusk` is how far it fails towards the waist."""
    y = np.arange(len(silhouette))[:, None, None] / PIXELS_PER_UNIT
    shade = np.clip(0.6 * _edge(silhouette, 4, 1, 2.6) + dusk * np.clip((y - 78) / 40, 0, 1), 0, 1)
    colour = layer[..., :3] * _LAMP * (1 - shade + shade * _SHADE)
    rim = 0.4 * _edge(silhouette, -0.6, -0.8, 0.25) * np.clip((112 - y) / 30, 0, 1)
    return np.asarray(colour + rim * (_RIM - colour).clip(0))


def _cut(pixels: Pixels, area: tuple[int, int, int, int]) -> Pixels:
    left, top, width, height = (length * PIXELS_PER_UNIT for length in area)
    return pixels[top : top + height, left : left + width]


def _face(body: Pixels) -> Pixels:
    """The face, fading at its edges so that compression leaves no seam."""
    face = _cut(body, FACE).copy()
    down, across = (np.minimum(np.arange(size), np.arange(size)[::-1]) / PIXELS_PER_UNIT for size in face.shape[:2])
    face[..., 3] = np.minimum.outer(down, across).clip(0, 1) * (face[..., 3] > 0.999)
    return face


def _on_table(limbs: Pixels, body: Pixels) -> Image.Image:
    """The arms, their shadow, and the chest between them, which the sloping edge of a table must not cross."""
    y = np.arange(len(limbs))[:, None] / PIXELS_PER_UNIT
    shadow = np.zeros_like(limbs)
    fallen = blurred(np.roll(limbs[..., 3], 2 * PIXELS_PER_UNIT, 0), 1.4 * PIXELS_PER_UNIT)
    shadow[..., 3] = 0.6 * fallen * np.clip((y - 112) / 8, 0, 1)
    chest = body.copy()
    chest[..., 3] *= np.clip((y - 78) / 4, 0, 1) * np.clip(116 - y, 0, 1)
    return reduce(Image.alpha_composite, map(from_channels, (shadow, chest, limbs)))


def make() -> None:
    for name, character in CAST.items():
        outfit = character.outfit
        layers = [_rendered(character.draw(outfit, mood)) for mood in EXPRESSIONS]
        limbs, fingers = _rendered(arms(outfit)), _rendered(hands(outfit))
        silhouette = np.maximum(_solid(layers[0]), limbs[..., 3])
        calm, *others = map(np.dstack, zip(_lit(np.array(layers), silhouette, 0.55), map(_solid, layers), strict=True))
        limbs[..., :3] = _lit(limbs, silhouette, 0.2)
        fingers[..., :3] *= _LAMP * 0.97
        for part, pixels in (("body", calm), ("arms", channels(_on_table(limbs, calm))), ("hands", fingers)):
            save(from_channels(_cut(pixels, PARTS[part])), f"figures/{name}/{part}", quality=_QUALITY)
        save(from_channels(np.hstack([_face(body) for body in others])), f"figures/{name}/faces", quality=_QUALITY)
