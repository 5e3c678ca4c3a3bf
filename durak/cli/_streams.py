"""The standard streams, which may be closed, full, or unable to show a suit's sign."""

import codecs
import io
import os
import sys
from contextlib import suppress

_IN_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def _spell(error: UnicodeError) -> tuple[str, int]:
    """For what the terminal's encoding lacks: a suit as in a record, and anything else as an escape."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_IN_LETTERS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


def prepare() -> None:
    if sys.stderr is None:  # `print` would fall back on standard output
        sys.stderr = io.StringIO()
    codecs.register_error("durak.spell", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="durak.spell")


def flush() -> None:
    if sys.stdout:
        sys.stdout.flush()


def report(error: OSError) -> None:
    """One line, or none if the reader, such as `head`, has had enough."""
    if not isinstance(error, BrokenPipeError):
        with suppress(OSError):
            where = f"{error.filename}: " if error.filename else ""
            print(f"durak: error: {where}{error.strerror or error}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # what it still holds would fail again as the interpreter ends
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
