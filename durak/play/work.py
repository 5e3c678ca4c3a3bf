import time
from collections.abc import Generator
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Work(Generic[Answer]):
    """A long computation, done a slice in each frame."""

    def __init__(self, steps: Generator[object, None, Answer]) -> None:
        self._steps = steps
        self.progress: object = None  # what it yielded last

    def run(self, seconds: float) -> Answer | None:
        """Makes at least one step. Gives the answer once, when it is there."""
        deadline = time.perf_counter() + seconds
        try:
            self.progress = next(self._steps)
            while time.perf_counter() < deadline:
                self.progress = next(self._steps)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        return None
