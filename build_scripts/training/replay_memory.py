"""A ring of one network's latest samples, so that each lesson mixes fresh ones with earlier ones."""

import numpy as np
from numpy.typing import NDArray

from durak.ai.network.shape import SLOTS

BATCH = 4096
# Earlier samples for each fresh one. At this share learning takes about as long as playing, so neither thread waits.
REPLAYED = 1


def room_for(samples: int) -> tuple[NDArray[np.int16], NDArray[np.float32]]:
    """Returns the arrays for the rows and the targets of so many samples."""
    return np.zeros((samples, SLOTS), np.int16), np.zeros(samples, np.float32)


class ReplayMemory:
    def __init__(self, capacity: int) -> None:
        self.rows, self.targets = room_for(capacity)
        self._stored = 0

    def deal(
        self, rows: NDArray[np.int16], targets: NDArray[np.float32], random: np.random.Generator
    ) -> NDArray[np.int32]:
        """Stores fresh samples, which must fill a batch. Gives equal batches of their places, among replayed ones."""
        size, capacity = len(targets), len(self.targets)
        fresh = (self._stored + np.arange(size)) % capacity
        self.rows[fresh], self.targets[fresh] = rows, targets
        self._stored += size
        replayed = random.integers(min(self._stored, capacity), size=REPLAYED * size)
        lesson = random.permutation(np.concatenate([fresh, replayed])).astype(np.int32)
        count = len(lesson) // BATCH
        return lesson[: len(lesson) // count * count].reshape(count, -1)
