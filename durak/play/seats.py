"""Who plays each seat: a person or a computer player."""

from dataclasses import dataclass

from msgspec.structs import replace

from durak.ai.cast import CAST, faces_at
from durak.engine import Rules
from durak.storage.details import Details, Level, levels_for


@dataclass(frozen=True)
class Person:
    name: str = ""  # empty for the profile's owner, whose name is a setting


@dataclass(frozen=True)
class Computer:
    level: Level
    face: str

    @property
    def opponent(self) -> str:
        """Its key in the registry: a character has a style, and a guest plays the plain level."""
        return self.face if self.face in CAST else self.level


Seat = Person | Computer


def with_opponents(details: Details, rules: Rules) -> Details:
    """Fills in the levels and faces that a record does not name. A face of another level gives up its seat."""
    levels = levels_for(rules, details.levels)
    return replace(details, levels=levels, faces=faces_at(levels, details.faces))


def seats_of(details: Details, rules: Rules) -> tuple[Seat, ...]:
    """By seat number. A record names one person, the profile's owner, and the opponents clockwise from there."""
    details = with_opponents(details, rules)
    clockwise: list[Seat] = [Person(), *map(Computer, details.levels, details.faces)]
    return tuple(clockwise[(seat - details.seat) % rules.players] for seat in range(rules.players))
