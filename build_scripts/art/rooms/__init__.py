"""The rooms behind the table. A new one is a `Room` in a module of its own, named here and in the game's ROOMS."""

from ..svg import save
from .lighting import photograph
from .parlour import PARLOUR

_ROOMS = {"parlour": PARLOUR}


def make() -> None:
    for name, room in _ROOMS.items():
        save(photograph(room), f"rooms/{name}", quality=96)
