"""Work shared among processes. A `multiprocessing.Pool` waits for ever for a worker that was killed."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

WATCH_SECONDS = 0.5
MOST_WORKERS = 63 if sys.platform == "win32" else sys.maxsize  # Windows cannot wait for more pipes at once

Answer = TypeVar("Answer")


def answers(work: Callable[[int], Answer], count: int, jobs: int) -> Generator[tuple[int, Answer], None, None]:
    """Each number below `count` with its answer, as they come. A worker that dies is a `ChildProcessError`."""
    if jobs == 1:
        yield from enumerate(map(work, range(count)))
        return
    context = multiprocessing.get_context("spawn")  # as on Windows and macOS, so that every system runs it one way
    numbers = iter(range(count))
    busy: dict[Any, int] = {}  # by its pipe, the number that each worker has
    workers = []
    with ExitStack() as cleanup:
        try:
            for _, number in zip(range(min(jobs, MOST_WORKERS)), numbers, strict=False):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
                with theirs, _interrupts_held():
                    worker.start()
                    cleanup.callback(worker.join)
                    cleanup.callback(worker.kill)
                workers.append(worker)
                ours.send(number)
                busy[ours] = number
            while busy:
                if not all(worker.is_alive() for worker in workers):
                    raise EOFError  # on Windows the pipe of one that died while loading stays open
                ready: list[Any] = wait(busy, WATCH_SECONDS)
                for pipe in ready:
                    answer, error = pipe.recv()
                    if error:
                        raise error
                    yield busy.pop(pipe), answer
                    if (following := next(numbers, None)) is not None:
                        pipe.send(following)
                        busy[pipe] = following
        except (EOFError, ConnectionError):
            raise ChildProcessError("a worker process was killed") from None


def _serve(work: Callable[[int], object], pipe: Any) -> None:
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            number = pipe.recv()
            try:
                pipe.send((work(number), None))
            except Exception as error:
                pipe.send((None, error))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that is started meanwhile never sees Ctrl-C, not even while it loads. Its parent ends it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
