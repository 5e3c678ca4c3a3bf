"""The rooms behind the table. A new one is a `Room` in a module of its own, named here and in the game's ROOMS."""

import json

import numpy as np
from PIL import Image

from ..svg import save, target
from .club import CLUB
from .courtyard import COURTYARD
from .dacha import DACHA
from .harbour import HARBOUR
from .lighting import PIXELS_PER_UNIT, Room, photograph, photograph_mover, window_frame
from .parlour import PARLOUR
from .train import TRAIN

_ROOMS = {"parlour": PARLOUR, "courtyard": COURTYARD, "dacha": DACHA, "train": TRAIN, "harbour": HARBOUR, "club": CLUB}


def _postcard(picture: Image.Image) -> Image.Image:
    """The upper middle, where a room has its character, and lighter, since nothing is played in front of it."""
    middle = picture.crop((picture.width // 6, 0, 5 * picture.width // 6, picture.height))
    return middle.resize((512, 320), Image.Resampling.LANCZOS).point(lambda level: 255 * (level / 255) ** 0.82)


def _make_movers(name: str, room: Room, picture: Image.Image) -> dict[str, list[int]]:
    """Saves a strip of frames for each, and lays those that stay in one place on the picture. Returns their areas."""
    areas = {"window": [*room.window, 1]}
    save(window_frame(room), f"rooms/moving/{name}/window", quality=80)
    for mover_name, mover in room.movers.items():
        frames = photograph_mover(room, mover)
        save(
            Image.fromarray(np.hstack([np.asarray(frame) for frame in frames])),
            f"rooms/moving/{name}/{mover_name}",
            quality=80,
        )
        areas[mover_name] = [*mover.area, len(frames)]
        if min(mover.area[:2]) > 0:
            picture.paste(frames[0], (mover.area[0] * PIXELS_PER_UNIT, mover.area[1] * PIXELS_PER_UNIT), frames[0])
    return areas


def make() -> None:
    areas = {}
    for name, room in _ROOMS.items():
        picture = photograph(room)
        save(picture, f"rooms/{name}", quality=94)
        areas[name] = _make_movers(name, room, picture)
        save(_postcard(picture), f"rooms/small/{name}", quality=75)
    target("rooms/moving.json").write_text(json.dumps(areas) + "\n", encoding="utf-8")
