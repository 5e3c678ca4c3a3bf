"""Thinking is paid for in work, never in seconds, so that every machine finds the same move."""

from typing import Protocol

from durak.ai.network.evaluator import Evaluator
from durak.ai.steps import Hurry, Steps, never
from durak.engine.core.build import COMPILED

# The work of well under a millisecond, or of a few milliseconds in plain Python.
SLICE = 400 if COMPILED else 10


class Resumable(Protocol):
    """A search that can stop and go on, such as the solver or a playout."""

    def run(self, until: int) -> bool:
        """Goes on until it is done, and says so, or until the evaluator's work has reached `until`."""


class Budget:
    """Spends an evaluator's work on searches, a slice at a time. How they are cut changes no result."""

    def __init__(self, evaluator: Evaluator, hurry: Hurry = never) -> None:
        self.evaluator, self._hurry = evaluator, hurry
        self.hurried = hurry()
        self._pause_at = evaluator.work + SLICE

    def pause(self) -> Steps[None]:
        """Yields if a slice's work is done."""
        if self.evaluator.work >= self._pause_at and not self.hurried:
            yield
            self._pause_at = self.evaluator.work + SLICE
            self.hurried = self._hurry()

    def finish(self, search: Resumable, limit: int) -> Steps[bool]:
        """False if the evaluator's work reached `limit` first, or there was a hurry."""
        while not self.hurried and self.evaluator.work < limit:
            done = search.run(min(limit, self._pause_at))
            if self.evaluator.work >= self._pause_at:
                yield from self.pause()
            if done:
                return True
        return False
