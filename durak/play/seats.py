"""Who plays each seat: a person or a computer player."""

import random
from dataclasses import dataclass

from msgspec.structs import replace

from durak.engine import Rules
from durak.storage.details import Details, Level, levels_for
from durak.text import names

FACES = tuple(names.FACES)


@dataclass(frozen=True)
class Person:
    name: str = ""  # empty for the profile's owner, whose name is a setting


@dataclass(frozen=True)
class Computer:
    level: Level
    face: str


Seat = Person | Computer


def with_opponents(details: Details, rules: Rules) -> Details:
    """Fills in the levels and faces that a record does not name."""
    spare = random.Random(details.seed).sample(FACES, len(FACES))
    faces = tuple(dict.fromkeys(face for face in (*details.faces, *spare) if face in FACES))
    return replace(details, levels=levels_for(rules, details.levels), faces=faces[: rules.players - 1])


def seats_of(details: Details, rules: Rules) -> tuple[Seat, ...]:
    """By seat number. A record names one person, the profile's owner, and the opponents clockwise from there."""
    details = with_opponents(details, rules)
    clockwise: list[Seat] = [Person(), *map(Computer, details.levels, details.faces)]
    return tuple(clockwise[(seat - details.seat) % rules.players] for seat in range(rules.players))
