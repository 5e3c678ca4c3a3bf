"""The characters, as round portraits and as half-length figures."""

from . import figures, portraits


def make() -> None:
    portraits.make()
    figures.make()
