"""The rooms behind the table. A new one is a `Room` in a module of its own, named here and in the game's ROOMS."""

from PIL import Image

from ..svg import save
from .club import CLUB
from .courtyard import COURTYARD
from .dacha import DACHA
from .harbour import HARBOUR
from .lighting import photograph
from .parlour import PARLOUR
from .train import TRAIN

_ROOMS = {"parlour": PARLOUR, "courtyard": COURTYARD, "dacha": DACHA, "train": TRAIN, "harbour": HARBOUR, "club": CLUB}


def _postcard(picture: Image.Image) -> Image.Image:
    """The upper middle, where a room has its character, and lighter, since nothing is played in front of it."""
    middle = picture.crop((picture.width // 6, 0, 5 * picture.width // 6, picture.height))
    return middle.resize((512, 320), Image.Resampling.LANCZOS).point(lambda level: 255 * (level / 255) ** 0.82)


def make() -> None:
    for name, room in _ROOMS.items():
        picture = photograph(room)
        save(picture, f"rooms/{name}", quality=94)
        save(_postcard(picture), f"rooms/small/{name}", quality=75)
