"""Where the program begins. It loads nothing until Ctrl-C is in hand."""

import _signal as signal  # type: ignore[import-not-found]  # built in, whereas `signal` takes milliseconds to load
import os
import sys

TYPE_CHECKING = False  # `typing` is slow too
if TYPE_CHECKING:
    from types import FrameType

INTERRUPTED = 130


def main() -> int:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # and not ignored, as in a background job
        signal.signal(signal.SIGINT, _interrupt)
    try:
        if getattr(sys, "frozen", False) and sys.argv[1:]:  # perhaps an arena's worker; the game is spared the import
            import multiprocessing

            multiprocessing.freeze_support()
        from durak import cli

        return cli.main()
    except KeyboardInterrupt:
        return INTERRUPTED


def _interrupt(number: int, frame: "FrameType | None") -> None:
    """Raises only where `main` will catch it. An import may swallow the exception, or turn it into another."""
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        if frame.f_code is main.__code__:
            raise KeyboardInterrupt
        frame = frame.f_back
    os._exit(INTERRUPTED)
