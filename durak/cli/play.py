import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import argparse


def configure(parser: "argparse.ArgumentParser") -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a game record; it is only read")


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded lives to the end, so the garbage collector need not look at it, now or in a frame."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def run(args: "argparse.Namespace") -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with _loading():
        from durak.play.game.saved import SavedGame
        from durak.storage.database import Database, user_folder
        from durak.storage.documents import DocumentError
        from durak.ui import loop
        from durak.ui.window import NoDisplayError

    name = getattr(args, "file", None)
    try:
        saved = SavedGame.read(Path(name)) if name else None
        return loop.play(Database(user_folder()), getattr(args, "player", None), saved)
    except DocumentError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except NoDisplayError as error:
        print(f"durak: cannot open a window: {error}", file=sys.stderr)
        return 1
