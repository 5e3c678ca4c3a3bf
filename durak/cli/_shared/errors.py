"""Errors that several commands report in the same way."""

import argparse
import sys
from collections.abc import Callable
from functools import wraps

from durak.ai.network.model import ModelError

Command = Callable[[argparse.Namespace], int]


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
