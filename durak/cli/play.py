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

    from durak.play.modes.challenge.mode import Sent


def configure(parser: "argparse.ArgumentParser") -> None:
    import argparse  # the game itself starts without these

    from durak.cli._shared.players import add_player_flag

    parser.add_argument("file", metavar="FILE|CODE", nargs="?", help="a game record, which is only read, or a code")
    add_player_flag(parser, "; a new name makes a new player")
    parser.add_argument("--speech", action="store_true", default=argparse.SUPPRESS, help="speak the game")


@contextmanager
def _loading() -> Iterator[None]:
    """Keep the garbage collector away from the modules that are imported meanwhile, since they are never freed."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def _read(name: str) -> "Sent":
    """Read the file of this name or, if there is none, the code in it."""
    from durak.play.codes import CodeError, Problem  # a plain start does not wait for the modes
    from durak.play.modes.challenge.mode import read_code
    from durak.play.modes.position.reading import read_game_or_position
    from durak.storage.documents import DocumentError, read_limited

    if not os.path.lexists(name):
        try:
            return read_code(name)
        except CodeError as error:
            if error.problem is not Problem.NO_CODE and not name.lower().endswith(".json"):
                raise DocumentError(str(error)) from None
    return read_game_or_position(read_limited(Path(name)))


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
        sent = _read(name) if name else None
        database = Database(user_folder())
        importer.begin(database)
        return loop.play(database, args.player, sent, speech=args.speech)
    except DocumentError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except NoDisplayError as error:
        print(f"durak: cannot open a window: {error}", file=sys.stderr)
        return 1
