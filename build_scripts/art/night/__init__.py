"""The pictures of a long night: the keepsakes, and the street in which the tables are chosen."""

from . import keepsakes, street


def make() -> None:
    keepsakes.make()
    street.make()
