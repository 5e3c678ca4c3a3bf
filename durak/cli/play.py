import argparse
import os
import sys
from pathlib import Path

from durak.storage.documents import DocumentError
from durak.storage.profile import Profile
from durak.storage.saves import Saved


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a game record; it is only read")


def run(args: argparse.Namespace) -> int:
    name = getattr(args, "file", None)
    try:
        saved = Saved.read(Path(name)) if name else None
    except DocumentError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from durak.ui import loop

    try:
        app = loop.open_window(Profile())
    except loop.NoDisplayError as error:
        print(f"durak: cannot open a window: {error}", file=sys.stderr)
        return 1
    if saved:
        loop.open_record(app, saved)
    return loop.run(app)
