"""Thinking is paid for in work, never in seconds, so that every machine finds the same move."""

from collections.abc import Callable, Generator
from typing import Protocol

from durak.ai._network import SLICE, Judge


class Task(Protocol):
    def run(self, until: int) -> bool:
        """Goes on until it is done, and says so, or until the judge's work has reached `until`."""


class Meter:
    """Cuts tasks into slices. How they are cut changes no result."""

    def __init__(self, judge: Judge, hurry: Callable[[], bool] = lambda: False) -> None:
        self.judge, self._hurry = judge, hurry
        self.hurried = hurry()
        self._pause_at = judge.work + SLICE

    def pause(self) -> Generator[None, None, None]:
        """Yields if a slice's work is done."""
        if self.judge.work >= self._pause_at and not self.hurried:
            yield
            self._pause_at = self.judge.work + SLICE
            self.hurried = self._hurry()

    def finish(self, task: Task, limit: int) -> Generator[None, None, bool]:
        """False if the judge's work reached `limit` first, or there was a hurry."""
        while not self.hurried and self.judge.work < limit:
            done = task.run(min(limit, self._pause_at))
            if self.judge.work >= self._pause_at:
                yield from self.pause()
            if done:
                return True
        return False
