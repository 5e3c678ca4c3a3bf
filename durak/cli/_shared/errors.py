"""Errors that several commands report in the same way."""

import argparse
import sys
from collections.abc import Callable
from functools import wraps

from durak.ai.network.model import ModelError
from durak.play.game.compiled import COMMAND, HOW_TO_GET_IT, is_compiled

Command = Callable[[argparse.Namespace], int]


def says_not_compiled(args: argparse.Namespace, consequence: str) -> bool:
    """If the engine is not compiled, say what follows from that and how to mend it, and return True."""
    if not is_compiled():
        advice = f"{HOW_TO_GET_IT} {COMMAND}"
        print(f"durak {args.command}: the engine is not compiled, so {consequence}. {advice}", file=sys.stderr)
    return not is_compiled()


def reports_a_bad_model(run: Command) -> Command:
    """Make a command end with one line and status 1 if a file of the model cannot be used."""

    @wraps(run)
    def guarded(args: argparse.Namespace) -> int:
        try:
            return run(args)
        except ModelError as error:
            print(f"durak {args.command}: error: {error}", file=sys.stderr)
            return 1

    return guarded
