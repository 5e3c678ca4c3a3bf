"""The standard streams, which may be closed, full, or unable to show a suit's sign."""

import codecs
import io
import os
import sys
from contextlib import suppress

_IN_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def _suits_as_letters(error: UnicodeError) -> tuple[str, int]:
    """Replace what the terminal's encoding lacks. The built-in handlers would make every suit "?" or an escape."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_IN_LETTERS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


def prepare() -> None:
    """Make both output streams accept any text."""
    if sys.stderr is None:  # `print` would fall back on standard output
        sys.stderr = io.StringIO()
    codecs.register_error("durak.suits", _suits_as_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="durak.suits")


def flush() -> None:
    if sys.stdout:
        sys.stdout.flush()


def report(error: OSError) -> None:
    """Print the error as one line, unless it only says that a reader such as `head` has closed the pipe."""
    if not isinstance(error, BrokenPipeError):
        with suppress(OSError):
            where = f"{error.filename}: " if error.filename else ""
            print(f"durak: error: {where}{error.strerror or error}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # what it still holds would fail again as the interpreter ends
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
