"""Who plays each seat: a person or a computer player."""

from collections.abc import Sequence
from dataclasses import dataclass

from durak.ai.cast import CAST, LEVEL_OF, faces_at
from durak.engine import Rules
from durak.storage.settings import levels_for
from durak.storage.values import Level


@dataclass(frozen=True)
class Person:
    name: str = ""  # empty for the profile's owner, whose name is a setting
    portrait: str = ""  # as the record has it; the window finds one for whoever has none


@dataclass(frozen=True)
class Computer:
    face: str

    @property
    def level(self) -> Level:
        return LEVEL_OF[self.face]

    @property
    def opponent(self) -> str:
        """Its key in the registry of opponents: a character has a style, and a guest plays the plain level."""
        return self.face if self.face in CAST else self.level


Seat = Person | Computer


def seats_against(faces: Sequence[str]) -> tuple[Seat, ...]:
    """Seat the profile's owner first, and these opponents clockwise from there."""
    return (Person(), *map(Computer, faces))


def fill_seats(
    rules: Rules, people: dict[int, Person], first: int, levels: tuple[Level, ...] = (), faces: Sequence[str] = ()
) -> tuple[Seat, ...]:
    """Give the seats that `people` leave to computer players of these levels, clockwise from `first`.

    A face counts only at its own level. Where no face is named, nobody sits who is weaker than their level.
    """
    clockwise = ((first + step) % rules.players for step in range(rules.players))
    computers = map(Computer, faces_at(levels_for(rules, levels, len(people)), faces, chosen=any(faces)))
    seats: dict[int, Seat] = dict(zip((seat for seat in clockwise if seat not in people), computers, strict=True))
    return tuple(people.get(seat) or seats[seat] for seat in range(rules.players))


def with_one_person(rules: Rules, seats: tuple[Seat, ...], seat: int) -> tuple[Seat, ...]:
    """Seat the profile's owner in `seat`, and computer players in the places of any other people."""
    others = (*seats[seat + 1 :], *seats[:seat])
    levels = tuple(each.level if isinstance(each, Computer) else "skilled" for each in others)
    faces = [each.face if isinstance(each, Computer) else "" for each in others]
    return fill_seats(rules, {seat: Person()}, seat, levels, faces)
