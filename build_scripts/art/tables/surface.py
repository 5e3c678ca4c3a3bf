"""The picture of a table's top: its size, its outline, its perspective, and the lamp's light on it."""

import numpy as np
from PIL import Image

from durak.ui.gfx.art.tables import STORED_SHARE

from ..svg import Pixels, channels, from_channels, render

WIDTH, HEIGHT = 2400, 976  # of the whole ellipse
ROWS = round(STORED_SHARE * HEIGHT)
FLAT = 3000, 1400  # a top as seen from straight above, with the far side up
_FAR_SCALE, _WIDENING, _FAR_SQUEEZE = 0.66, 0.0009, 2.85


def coordinates() -> tuple[Pixels, Pixels]:
    """The x and the y of each stored pixel."""
    y, x = np.mgrid[:ROWS, :WIDTH] + 0.5
    return x, y


def outside(left: float, top: float, bottom: float) -> Pixels:
    """About how many pixels lie between each pixel and an ellipse, given by its margins; negative within."""
    x, y = coordinates()
    across, down = WIDTH * (0.5 - left), HEIGHT * (1 - top - bottom) / 2
    u, v = (x - WIDTH / 2) / across, (y - HEIGHT * top - down) / down
    radius = np.hypot(u, v) + 1e-9
    distance: Pixels = (radius - 1) * radius / (np.hypot(u / across, v / down) + 1e-12)
    return distance


def cover(distance: Pixels) -> Pixels:
    """Returns a mask that is 1 within an outline and 0 outside it, with a smooth edge."""
    return np.clip(0.5 - distance, 0, 1)


def bump(value: Pixels, centre: float, width: float) -> Pixels:
    return np.exp(-(((value - centre) / width) ** 2))


def mixed(ground: Pixels, paint: Pixels, share: Pixels) -> Pixels:
    return ground + share[..., None] * (paint - ground)


def noise(seed: int, across: float, down: float, size: tuple[int, int] = FLAT) -> Pixels:
    """Smooth blotches of about this many pixels, with a deviation of about 1."""
    knots = np.random.default_rng(seed).normal(size=(round(size[1] / down) + 2, round(size[0] / across) + 2))
    return np.asarray(
        Image.fromarray(knots.astype(np.float32)).resize(size, Image.Resampling.BICUBIC), dtype=np.float64
    )


def flat(drawing: str) -> Pixels:
    """A drawing on the flat top, with its alpha."""
    return channels(render(drawing, (0, 0, *FLAT), FLAT[0]))


def painted(ground: Pixels, drawing: str) -> Pixels:
    layer = flat(drawing)
    return mixed(ground, layer[..., :3], layer[..., 3])


def in_perspective(top: Pixels) -> Pixels:
    """A flat top as the viewer sees it. It is made twice as tall first, since the far side shrinks so much."""
    middle, widening = FLAT[0] / 2, _WIDENING / 2
    terms = (1 / _FAR_SCALE, middle * widening, middle - WIDTH / 2 / _FAR_SCALE, 0, _FAR_SQUEEZE / 2, 0, 0, widening)
    seen = from_channels(top).transform((WIDTH, 2 * ROWS), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC)
    return channels(seen.resize((WIDTH, ROWS), Image.Resampling.LANCZOS))


def lamp() -> Pixels:
    """The pool of light: 1 in the middle of the table, and less towards its edge."""
    x, y = coordinates()
    return np.exp(-((((x / WIDTH - 0.5) / 0.36) ** 2 + ((y / HEIGHT - 0.3) / 0.46) ** 2) ** 1.2))
