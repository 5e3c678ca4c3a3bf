"""Turns flat drawings of a room into a lamplit picture with a shallow depth of field."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from durak.ui.gfx.art.scenery import ROOM_GRID

from ..svg import Pixels, blurred, channels, from_channels, render, rgb

# A 16:9 window shows x = 62 to 418 of the grid, a square one 140 to 340. A table hides what lies below about y = 70.
PIXELS_PER_UNIT = 4
_GAMMA = 2.2
Area = tuple[int, int, int, int]  # left, top, width, height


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


class Mover(NamedTuple):
    """Something that the game moves, by its name in durak/ui/gfx/room_motion.py."""

    frames: Sequence[str]
    area: Area  # that holds every frame, with its blur
    blur: float = 0.5
    shines: bool = False


class Room(NamedTuple):
    layers: tuple[Layer, ...]  # the farthest first
    ambient: str
    lights: tuple[Light, ...]
    movers: Mapping[str, Mover]
    window: Area  # in which things move outside
    outdoors: int = 0  # the layer that they pass in front of


def _illumination(room: Room, area: Area) -> Pixels:
    y, x = np.mgrid[: area[3] * PIXELS_PER_UNIT, : area[2] * PIXELS_PER_UNIT] / PIXELS_PER_UNIT
    total = np.zeros((*x.shape, 3)) + rgb(room.ambient) ** _GAMMA
    for light in room.lights:
        distance = ((x + area[0] - light.x) / light.across) ** 2 + ((y + area[1] - light.y) / light.down) ** 2
        total += (light.strength / (1 + distance) ** 2)[..., None] * rgb(light.colour) ** _GAMMA
    return total


def _flat(drawing: str, area: Area) -> Pixels:
    return channels(render(drawing, area, area[2] * PIXELS_PER_UNIT))


def _developed(scene: Pixels) -> Pixels:
    """Dims a scene's highlights well short of white, which is kept for the cards."""
    ceiling = rgb("#f6dcae") ** _GAMMA
    return np.asarray((ceiling * np.tanh(scene.clip(0) / ceiling)) ** (1 / _GAMMA))


def photograph(room: Room) -> Image.Image:
    """Renders a lit room, without the things that move."""
    light = _illumination(room, (0, 0, *ROOM_GRID))
    scene = np.zeros_like(light)
    for layer in room.layers:
        flat = _flat(layer.drawing, (0, 0, *ROOM_GRID))
        alpha = flat[..., 3:]
        if drop := round(layer.shadow * PIXELS_PER_UNIT):
            fallen = np.pad(alpha, ((drop, 0), (0, 0), (0, 0)), mode="edge")[:-drop]
            scene *= 1 - 0.75 * blurred(fallen, drop)
        colour = flat[..., :3] ** _GAMMA * alpha * (1 if layer.shines else light)
        focus = layer.blur * PIXELS_PER_UNIT
        scene = scene * (1 - blurred(alpha, focus)) + blurred(colour, focus)
    scene += 0.55 * blurred((scene - 0.22).clip(0), 9 * PIXELS_PER_UNIT)  # the haze round a bright lamp
    return from_channels(_developed(scene))


def photograph_mover(room: Room, mover: Mover) -> list[Image.Image]:
    """Renders the frames of a moving thing, in the room's light and focus."""
    light, focus, frames = 1 if mover.shines else _illumination(room, mover.area), mover.blur * PIXELS_PER_UNIT, []
    for drawing in mover.frames:
        flat = _flat(drawing, mover.area)
        alpha = blurred(flat[..., 3:], focus)
        colour = blurred(flat[..., :3] ** _GAMMA * flat[..., 3:] * light, focus) / alpha.clip(1e-4)
        frames.append(from_channels(np.dstack([_developed(colour), alpha])))
    return frames


def window_frame(room: Room) -> Image.Image:
    """The alpha of all that is in front of the view from the window."""
    clear = np.ones(())
    for layer in room.layers[room.outdoors + 1 :]:
        clear = clear * (1 - blurred(_flat(layer.drawing, room.window)[..., 3], layer.blur * PIXELS_PER_UNIT))
    return from_channels(np.dstack([np.ones((*clear.shape, 3)), 1 - clear]))
