"""Private: the command line. The commands and flags themselves are public; see docs/players/commands.md."""

import importlib
import sys
from collections.abc import Sequence
from types import ModuleType, SimpleNamespace
from typing import NoReturn

from durak import __version__
from durak.cli._shared import streams

# Each is a module of this package with `configure(parser)` and `run(args) -> exit status`.
COMMANDS = {
    "play": "open the window at a record's last position, or at a code's game",
    "replay": "check records and tell their games",
    "hint": "say what a computer player would do in a record's last position",
    "review": "show a seat's chances through a game, and the decisions that cost most",
    "arena": "play computer players against each other",
    "opponents": "list the characters, weakest first",
    "daily": "show a day's three deals, and how each character does with them",
    "challenge": "say what a code holds",
    "stats": "show a player's figures",
    "export": "print stored games, a record a line",
    "self-test": "load every asset, play a game through the real screens, save it and reload it",
}
_PLAY_DEFAULTS = {"file": None, "player": None, "speech": False}  # for a start without a command


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            streams.flush()  # or a full disk would show only as the interpreter ends
    except OSError as error:
        streams.report(error)
        return 1


def _run(argv: Sequence[str]) -> int:
    streams.prepare()
    args = _parse(argv) if argv else SimpleNamespace(command="play", **_PLAY_DEFAULTS)
    if args.command not in (None, "play") and sys.stdout is None:
        raise OSError("standard output is closed")
    return int(_module(args.command or "play").run(args))


def _parse(argv: Sequence[str]) -> SimpleNamespace:
    import argparse  # the game itself starts without it

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            """Print the message as one line, without the usage."""
            self.exit(2, f"{self.prog}: error: {message}\n")

    parser = Parser(prog="durak", description="The card game Durak. With no command it opens the game.")
    parser.add_argument("--version", action="version", version=f"durak {__version__}")
    parser.add_argument("--speech", action="store_true", help="speak the game, for a blind player")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # the others stay unloaded, for a quick start
            _module(name).configure(subparser)
    return parser.parse_args(argv, SimpleNamespace(**_PLAY_DEFAULTS))


def _module(command: str) -> ModuleType:
    return importlib.import_module(f"durak.cli.{command.replace('-', '_')}")
