"""Arguments that several commands share."""

import argparse
import reprlib
from collections.abc import Callable
from typing import TypeVar

_Number = TypeVar("_Number", int, float)


def name(text: str) -> str:
    return text.strip().lower()


def within(kind: type[_Number], least: _Number, most: _Number) -> Callable[[str], _Number]:
    def number(text: str) -> _Number:
        value = kind(text)
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}, not {reprlib.repr(text)}")
        return value

    return number


def add_thinking(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same answer")
    parser.add_argument(
        "--effort", type=within(float, 0, 1000), default=1.0, metavar="X", help="scales the search; the window uses 1"
    )
