"""`durak play`: opening the window."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import argparse

    from durak.play.game.saved import SavedGame


def configure(parser: "argparse.ArgumentParser") -> None:
    from durak.cli._shared.players import add_player_flag  # the game itself starts without it

    parser.add_argument("file", metavar="FILE", nargs="?", help="a game record; it is only read")
    add_player_flag(parser, "; a new name makes a new player")


@contextmanager
def _loading() -> Iterator[None]:
    """Keep the garbage collector away from the modules that are imported meanwhile, since they are never freed."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def _read_record(name: str) -> "SavedGame":
    from durak.play.game.saved import SavedGame  # a start without a record does not wait for the modes

    return SavedGame.read(Path(name))


def run(args: "argparse.Namespace") -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with _loading():
        from durak import importer
        from durak.storage.database import Database, user_folder
        from durak.storage.documents import DocumentError
        from durak.ui import loop
        from durak.ui.window import NoDisplayError

    name = args.file
    try:
        saved = _read_record(name) if name else None
        database = Database(user_folder())
        importer.begin(database)
        return loop.play(database, args.player, saved)
    except DocumentError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except NoDisplayError as error:
        print(f"durak: cannot open a window: {error}", file=sys.stderr)
        return 1
