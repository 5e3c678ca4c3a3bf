"""The half-length figures in lamplight: a body, a strip of faces to lay over the body's, and a strip of limbs."""

import numpy as np

from durak.ui.gfx.art import BUILDS, Expression, Gaze
from durak.ui.gfx.art.figures import BODY, FACE, FACES, HANDS, LIMB, PIXELS_PER_UNIT

from ..svg import Pixels, blurred, channels, from_channels, render, rgb, save
from . import limbs
from .cast import CAST
from .character import Character
from .moods import GAZES, GRINS, MOODS, Mood

_LAMP, _SHADE, _RIM = rgb("#fcefdb"), rgb("#9a7f92"), rgb("#ffc27a")
_QUALITY = 75
_HEAD_TURN = 3.6  # how far the nose moves, on the grid
Area = tuple[int, int, int, int]


def _rendered(drawing: str, area: Area) -> Pixels:
    return channels(render(drawing, area, area[2] * PIXELS_PER_UNIT))


def _grid(area: Area) -> tuple[Pixels, Pixels]:
    """The x and the y of each pixel."""
    y, x = (np.mgrid[: area[3] * PIXELS_PER_UNIT, : area[2] * PIXELS_PER_UNIT] + 0.5) / PIXELS_PER_UNIT
    return x + area[0], y + area[1]


def _shifted(layer: Pixels, shift: Pixels) -> Pixels:
    """Shifts a layer sideways: each pixel takes the colour from `shift` units to its left."""
    source = np.clip(np.arange(layer.shape[1]) - shift * PIXELS_PER_UNIT, 0, layer.shape[1] - 1.001)
    rows, left, share = np.arange(len(layer))[:, None], source.astype(int), (source % 1)[..., None]
    weighted = np.dstack([layer[..., :3] * layer[..., 3:], layer[..., 3]])
    mixed = weighted[rows, left] * (1 - share) + weighted[rows, left + 1] * share
    return np.dstack([mixed[..., :3] / mixed[..., 3:].clip(1e-6), mixed[..., 3]])


def _broadened(body: Pixels, breadth: float) -> Pixels:
    """Makes a body wider or narrower from the shoulders down."""
    x, y = _grid(BODY)
    share = np.clip((y - FACE[1] - FACE[3]) / 7, 0, 1)
    return _shifted(body, (x - 50) * (1 - 1 / (1 + (breadth - 1) * share**2 * (3 - 2 * share))))


def _turned(face: Pixels, way: float) -> Pixels:
    """Moves the features aside within the outline of the head, as if it had turned."""
    x, y = _grid(FACE)
    across = np.clip(1 - ((x - 50) / 18) ** 2, 0, 1)
    down = np.sin(np.pi * np.clip((y - FACE[1] - 1) / (FACE[3] - 2), 0, 1)) ** 0.7
    return _shifted(face, way * _HEAD_TURN * across * down)


def _solid(layer: Pixels) -> Pixels:
    """The layer's alpha without the faint shadows that its parts cast beyond it."""
    return np.clip((layer[..., 3] - 0.35) / 0.65, 0, 1)


def _edge(silhouette: Pixels, across: float, down: float, softness: float) -> Pixels:
    """Returns a mask that is 1 where a step in the given direction leaves the silhouette."""
    step = -round(down * PIXELS_PER_UNIT), -round(across * PIXELS_PER_UNIT)
    return 1 - blurred(np.roll(silhouette, step, (0, 1)), softness * PIXELS_PER_UNIT)[..., None]


def _lamplight(silhouette: Pixels) -> tuple[Pixels, Pixels]:
    """The light on a body, and the strength of its bright rim. The lamp hangs above and to the left."""
    y = _grid(BODY)[1][..., None]
    shade = 0.6 * _edge(silhouette, 4, 1, 2.6) * np.clip((84 - y) / 12, 0, 1) + 0.6 * np.clip((y - 84) / 32, 0, 1)
    rim = 0.4 * _edge(silhouette, -0.6, -0.8, 0.25) * np.clip((88 - y) / 8, 0, 1)
    return _LAMP * (1 - shade + shade * _SHADE), rim


def _lit(layer: Pixels, light: Pixels, rim: Pixels) -> Pixels:
    colour = layer[..., :3] * light
    return np.dstack([colour + rim * (_RIM - colour).clip(0), _solid(layer)])


def _at_face(pixels: Pixels) -> Pixels:
    left, top, width, height = (length * PIXELS_PER_UNIT for length in FACE)
    return pixels[top : top + height, left : left + width]


def _face(name: str, character: Character, expression: Expression, gaze: Gaze, light: Pixels, rim: Pixels) -> Pixels:
    """Renders a face that fades at its edges, so that compression leaves no seam."""
    mood = (GRINS[name] if expression == "pleased" else MOODS[expression])._replace(gaze=GAZES[gaze])
    flat = _turned(_rendered(character.draw(character.outfit, mood), FACE), np.sign(mood.gaze[0]))
    face = _lit(flat, _at_face(light), _at_face(rim))
    down, across = (np.minimum(np.arange(size), np.arange(size)[::-1]) / PIXELS_PER_UNIT for size in face.shape[:2])
    face[..., 3] = np.minimum.outer(down, across).clip(0, 1) * (face[..., 3] > 0.999)
    return face


def _limbs(character: Character, breadth: float) -> Pixels:
    outfit = character.outfit
    drawings = [limbs.upper_arm(outfit, breadth), limbs.forearm(outfit, breadth)]
    drawings += [limbs.hand(outfit.skin, kind, breadth) for kind in HANDS]
    strip = np.hstack([_rendered(drawing, LIMB) for drawing in drawings])
    strip[..., :3] *= _LAMP * 0.98
    return strip


def _body(character: Character, mood: Mood, breadth: float) -> Pixels:
    return _broadened(_rendered(character.draw(character.outfit._replace(arms=False), mood), BODY), breadth)


def make() -> None:
    for name, character in CAST.items():
        breadth = BUILDS[name].breadth
        body = _body(character, MOODS["calm"], breadth)
        light, rim = _lamplight(_solid(body))
        faces = np.hstack([_face(name, character, expression, gaze, light, rim) for expression, gaze in FACES])
        for part, pixels in (("body", _lit(body, light, rim)), ("faces", faces), ("limbs", _limbs(character, breadth))):
            save(from_channels(pixels), f"figures/{name}/{part}", quality=_QUALITY)
        if BUILDS[name].hat_comes_off:
            body = _body(character, MOODS["disgraced"], breadth)
            save(from_channels(_lit(body, *_lamplight(_solid(body)))), f"figures/{name}/hatless", quality=_QUALITY)
