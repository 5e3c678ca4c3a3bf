"""The game's sounds. While there is no audio device they are silent."""

import io
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from durak.paths import asset

# Each sound has a few takes, so that a run of cards does not sound like a machine.
TAKES = {
    "shuffle": 2,
    "deal": 5,
    "place": 5,
    "take": 3,
    "discard": 3,
    "chips": 3,
    "slap": 4,
    "glint": 2,
    "sweep": 2,
    "cap": 2,
    "chips_slide": 2,
    "win": 2,
    "loss": 2,
    "click": 3,
    "refuse": 2,
}
_SOFTEST = 0.82
SEARCH_SECONDS = 5  # between two searches for a device, each of which may hold up a frame


def _file_names(name: str) -> list[str]:
    return [f"{name}-{take + 1}.ogg" for take in range(TAKES[name])]


def _mixer_starts() -> bool:
    try:
        pygame.mixer.init()
    except pygame.error:
        return False
    return True


class Sounds:
    def __init__(self, volume: float = 0.7, muted: bool = False) -> None:
        self.volume = volume
        self.muted = muted
        self._next_search = 0.0
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._random = random.Random()
        self._hushed: tuple[str, ...] = ()

    @contextmanager
    def without(self, *names: str) -> Iterator[None]:
        """Meanwhile these sounds are not played."""
        before, self._hushed = self._hushed, names
        try:
            yield
        finally:
            self._hushed = before

    def play(self, name: str) -> None:
        files = _file_names(name)
        if self.muted or self.volume <= 0 or name in self._hushed or time.monotonic() < self._next_search:
            return
        if not _mixer_starts():
            self._next_search = time.monotonic() + SEARCH_SECONDS
            return
        if name not in self._takes:
            self._takes[name] = [pygame.mixer.Sound(asset("sounds", file)) for file in files]
        takes = self._takes[name]
        # The take last played is at the end, and is not chosen again.
        takes.append(takes.pop(self._random.randrange(len(takes) - 1)))
        # Squared, so that equal steps of a slider sound about equal.
        takes[-1].set_volume(min(self.volume, 1) ** 2 * self._random.uniform(_SOFTEST, 1))
        takes[-1].play()

    def close_device(self) -> None:
        """When one has been unplugged. The next sound looks for another."""
        self._takes.clear()  # they were decoded for its format
        pygame.mixer.quit()


def load_everything() -> int:
    """Reads every sound and counts them, decoding them too where there is a mixer. A missing one raises."""
    recordings = [asset("sounds", file).read_bytes() for name in TAKES for file in _file_names(name)]
    if _mixer_starts():
        for recording in recordings:
            pygame.mixer.Sound(io.BytesIO(recording))
    return len(recordings)
