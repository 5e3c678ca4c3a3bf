"""Turns flat drawings of a room into a lamplit picture with a shallow depth of field."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from ..svg import Pixels, blurred, channels, from_channels, render, rgb

# A 16:9 window shows x = 62 to 418, a square one 140 to 340. A table hides what lies below about y = 70.
GRID = 480, 200
_PIXELS_PER_UNIT = 4
_GAMMA = 2.2


class Layer(NamedTuple):
    drawing: str
    blur: float
    shadow: float = 0  # how far it stands from what is behind it
    shines: bool = False  # with its own light, whatever the lamps do


class Light(NamedTuple):
    x: float
    y: float
    across: float
    down: float
    colour: str
    strength: float


class Room(NamedTuple):
    layers: tuple[Layer, ...]  # the farthest first
    ambient: str
    lights: tuple[Light, ...]


def _illumination(room: Room, x: Pixels, y: Pixels) -> Pixels:
    total = np.zeros((*x.shape, 3)) + rgb(room.ambient) ** _GAMMA
    for light in room.lights:
        distance = ((x - light.x) / light.across) ** 2 + ((y - light.y) / light.down) ** 2
        total += (light.strength / (1 + distance) ** 2)[..., None] * rgb(light.colour) ** _GAMMA
    return total


def photograph(room: Room) -> Image.Image:
    y, x = np.mgrid[: GRID[1] * _PIXELS_PER_UNIT, : GRID[0] * _PIXELS_PER_UNIT] / _PIXELS_PER_UNIT
    light = _illumination(room, x, y)
    scene = np.zeros_like(light)
    for layer in room.layers:
        flat = channels(render(layer.drawing, (0, 0, *GRID), x.shape[1]))
        alpha = flat[..., 3:]
        if drop := round(layer.shadow * _PIXELS_PER_UNIT):
            fallen = np.pad(alpha, ((drop, 0), (0, 0), (0, 0)), mode="edge")[:-drop]
            scene *= 1 - 0.75 * blurred(fallen, drop)
        colour = flat[..., :3] ** _GAMMA * alpha * (1 if layer.shines else light)
        focus = layer.blur * _PIXELS_PER_UNIT
        scene = scene * (1 - blurred(alpha, focus)) + blurred(colour, focus)
    scene += 0.55 * blurred((scene - 0.22).clip(0), 9 * _PIXELS_PER_UNIT)  # the haze round a bright lamp
    # Highlights roll off well short of white, which is kept for the cards.
    ceiling = rgb("#f6dcae") ** _GAMMA
    return from_channels((ceiling * np.tanh(scene.clip(0) / ceiling)) ** (1 / _GAMMA))
