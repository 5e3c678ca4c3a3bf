"""What can be wrong with a card's name, a set of rules, a position or a move."""

import reprlib


class DurakError(ValueError):
    """The base of every error that the engine raises for bad input."""


class NotationError(DurakError):
    def __init__(self, text: str, expected: str) -> None:
        super().__init__(f"{reprlib.repr(text)} is not {expected}")


class RulesError(DurakError):
    pass


class PositionError(DurakError):
    pass
