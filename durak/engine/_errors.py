"""What can be wrong with a card's name, a set of rules, a position or a move."""

import reprlib
from typing import Any


class DurakError(ValueError):
    """The base of every error that the engine raises for bad input."""


class NotationError(DurakError):
    def __init__(self, text: object, expected: str) -> None:
        super().__init__(f"{reprlib.repr(text)} is not {expected}")
        self._arguments = text, expected

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments, vars(self)


class RulesError(DurakError):
    conflict: tuple[str, ...] = ()
    """The keys of the options whose values do not go together, if that is what is wrong."""


class PositionError(DurakError):
    pass


def require_number(given: object, allowed: range | None, expected: str, error: type[DurakError] = DurakError) -> None:
    """Raises unless `given` is a plain `int` that is allowed. `expected` begins the message."""
    if type(given) is not int or (allowed is not None and given not in allowed):
        raise error(f"{expected}, not {reprlib.repr(given)}")


def require(given: object, kind: type, what: str, error: type[DurakError] = DurakError) -> None:
    if not isinstance(given, kind):
        raise error(f"{what} must be of type {kind.__name__}, not {reprlib.repr(given)}")
