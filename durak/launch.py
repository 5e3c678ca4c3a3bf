"""Where the program begins. It sets up Ctrl-C before it loads the game."""

import os
import signal
import sys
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


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Raise `KeyboardInterrupt` if `main` will catch it, and else exit at once.

    Python's own handler is not enough: an import may swallow the exception, and the program then runs on.
    """
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        if frame.f_code is main.__code__:
            raise KeyboardInterrupt
        frame = frame.f_back
    os._exit(INTERRUPTED)
