"""Long computations as generators, which yield every fraction of a millisecond so that a window can go on drawing."""

import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

Answer = TypeVar("Answer")
Steps = Generator[None, None, Answer]
Hurry = Callable[[], bool]
"""Asked between steps. Once it says yes, the best answer so far is given."""


def never() -> bool:
    return False


class Task(Generic[Answer]):
    """Runs a generator to its answer, a slice of time at a time."""

    def __init__(self, steps: Generator[object, None, Answer]) -> None:
        self._steps = steps
        self.progress: object = None  # what it yielded last
        self.done = False
        self.answer: Answer

    def run(self, seconds: float) -> Answer | None:
        """Makes at least one step. Returns the answer once there is one."""
        deadline = time.perf_counter() + seconds
        while not self.done:
            try:
                self.progress = next(self._steps)
            except StopIteration as stop:
                self.done, self.answer = True, stop.value
            else:
                if time.perf_counter() >= deadline:
                    return None
        return self.answer


def finish(steps: Generator[object, None, Answer]) -> Answer:
    """Runs a generator to its answer in one go."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer


def reporting(progress: float, steps: Steps[Answer]) -> Generator[float, None, Answer]:
    """Runs the computation, yielding `progress` at each step."""
    task = Task(steps)
    task.run(0)
    while not task.done:
        yield progress
        task.run(0)
    return task.answer
