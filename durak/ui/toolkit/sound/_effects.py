"""The short sounds of cards, chips and buttons."""

import random

import pygame

from durak.paths import packed_file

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


def effect_files(name: str) -> list[str]:
    return [f"sounds/{name}-{take + 1}.ogg" for take in range(TAKES[name])]


class Effects:
    def __init__(self) -> None:
        self._order: dict[str, list[str]] = {}  # the files of each effect, with the one last played at the end
        self._decoded: dict[str, pygame.mixer.Sound] = {}
        self._random = random.Random()

    def play(self, name: str, gain: float) -> None:
        """Play any take but the last one played. The device must be open."""
        files = self._order.setdefault(name, effect_files(name))
        file = files.pop(self._random.randrange(len(files) - 1))
        files.append(file)
        if file not in self._decoded:
            self._decoded[file] = pygame.mixer.Sound(packed_file(file))
        self._decoded[file].set_volume(gain * self._random.uniform(_SOFTEST, 1))
        self._decoded[file].play()

    def forget(self) -> None:
        """Drop what was decoded for the present device."""
        self._decoded.clear()
