"""Who plays each seat: a person or a computer player."""

from dataclasses import dataclass
from itertools import repeat

from msgspec.structs import replace

from durak.ai.cast import CAST, faces_at
from durak.engine import Rules
from durak.storage.details import Details, Level, levels_for


@dataclass(frozen=True)
class Person:
    name: str = ""  # empty for the profile's owner, whose name is a setting
    portrait: str = ""  # as the record has it; the window finds one for whoever has none


@dataclass(frozen=True)
class Computer:
    level: Level
    face: str
    in_character: bool = True

    @property
    def opponent(self) -> str:
        """Its key in the registry: a character has a style, and a guest plays the plain level."""
        return self.face if self.in_character and self.face in CAST else self.level


Seat = Person | Computer


def with_opponents(details: Details, rules: Rules) -> Details:
    """Fills in the levels and faces that a record does not name. A face of another strength gives up its seat."""
    levels = levels_for(rules, details.levels, len(details.people_seats))
    return replace(details, levels=levels, faces=faces_at(levels, details.faces, chosen=details.in_character))


def seats_of(details: Details, rules: Rules) -> tuple[Seat, ...]:
    """By seat number. A record that names no `people` has one person, the profile's owner."""
    details = with_opponents(details, rules)
    portraits = iter(details.portraits)
    computers = map(Computer, details.levels, details.faces, repeat(details.in_character))
    seats: dict[int, Seat] = {
        seat: Person(details.people[seat] or "", next(portraits, "")) if details.people else Person()
        for seat in details.people_seats
    }
    clockwise = ((details.seat + step) % rules.players for step in range(rules.players))
    seats.update(zip([seat for seat in clockwise if seat not in seats], computers, strict=True))
    return tuple(seats[seat] for seat in range(rules.players))
