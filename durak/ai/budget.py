"""Counts thinking in positions evaluated ("work"), never in seconds, so that every machine finds the same move."""

from typing import Protocol

from durak.ai.network.evaluator import Evaluator
from durak.ai.steps import Hurry, Steps, never
from durak.engine.core.build import COMPILED

# The work of well under a millisecond, or of a few milliseconds in plain Python.
SLICE = 400 if COMPILED else 10


class Resumable(Protocol):
    """A search that can stop and go on, such as the solver or a playout."""

    def run(self, until: int) -> bool:
        """Searches until it is done or the evaluator's work reaches `until`. Returns whether it is done."""


class Budget:
    """Runs searches in slices of work. Where the slices end changes no result."""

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
        """Runs the search to its end. Returns False if the work reached `limit` or `hurry` said yes first."""
        while not self.hurried and self.evaluator.work < limit:
            done = search.run(min(limit, self._pause_at))
            if self.evaluator.work >= self._pause_at:
                yield from self.pause()
            if done:
                return True
        return False
