"""The player's own card pictures, from `cards/` in their folder. Each takes the place of the shipped one."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Future

    from durak.ui.gfx.own_cards._reading import Found

FOLDER = "cards"

_job: "Future[Found] | None" = None
_told = False


def look_in(user_folder: Path) -> None:
    """Start decoding the pictures in the background. Call it before any card is drawn."""
    global _job, _told
    _job, _told = None, False
    if os.path.isdir(user_folder / FOLDER):  # noqa: PTH112, since it never raises
        from concurrent.futures import ThreadPoolExecutor  # most players' first frame can do without these

        from durak.ui.gfx.own_cards._reading import read_folder

        _job = ThreadPoolExecutor(1).submit(read_folder, user_folder / FOLDER)


def picture(name: str) -> Surface | None:
    """Return the premultiplied picture of a card such as "QH", of the "back", or for a shipped picture's name."""
    return _job.result().pictures.get(name) if _job else None


def news() -> "Found | None":
    """Return what was found, once, when the reading has ended."""
    global _told
    if _told or not (_job and _job.done()):
        return None
    _told = True
    return _job.result()
