"""A computation for a slot that several screens share, so that one goes on where another has stopped."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from durak.ai.steps import Steps, Task
from durak.play.modes.daily.tables import Slot

_MOST_KEPT = 24
Answer = TypeVar("Answer")


def shared(work: Callable[[Slot], Steps[Answer]]) -> Callable[[Slot], Steps[Answer]]:
    task_for = lru_cache(_MOST_KEPT)(lambda slot: Task(work(slot)))

    def steps(slot: Slot) -> Steps[Answer]:
        task: Task[Answer] = task_for(slot)
        try:
            while task.run(0) is None:
                yield
        except Exception:
            task_for.cache_clear()  # a generator that has raised cannot go on
            raise
        return task.answer

    return steps
