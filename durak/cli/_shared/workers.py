"""Sharing numbered pieces of work among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

MOST_WORKERS = 61 if sys.platform == "win32" else sys.maxsize  # the library's own limit
MOST_WAITING = 2000  # pieces that are handed in at once; a million would take a gigabyte

Answer = TypeVar("Answer")


def answers(work: Callable[[int], Answer], count: int, jobs: int) -> Generator[Answer, None, None]:
    """Yield the answer for each number below `count`, in order. A worker that dies is a `ChildProcessError`."""
    if jobs == 1:
        yield from map(work, range(count))
        return
    spawn = multiprocessing.get_context("spawn")  # as on Windows and macOS, so that every system runs it one way
    with ProcessPoolExecutor(min(jobs, MOST_WORKERS), spawn, _start_worker) as pool:
        try:
            for first in range(0, count, MOST_WAITING):
                with _interrupts_blocked():  # `submit` starts the workers
                    waiting = [pool.submit(work, number) for number in range(count)[first : first + MOST_WAITING]]
                yield from (each.result() for each in waiting)
        except BrokenProcessPool:
            raise ChildProcessError("a worker process was killed") from None
        finally:
            for worker in multiprocessing.active_children():  # or Ctrl-C would wait for all the work handed in
                worker.kill()


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Block Ctrl-C. A worker that is started meanwhile inherits the block, and can load Python undisturbed."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and end when the parent does: the library's workers would wait for ever."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
