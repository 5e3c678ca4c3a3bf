"""The field: every character's game with the player's cards, against the same opponents with the same seeds."""

import zlib

from msgspec import Struct

from durak.ai.cast import WEAKEST_FIRST
from durak.ai.opponents import think
from durak.ai.steps import Steps
from durak.engine import Game
from durak.play.game.finish import Finish
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.shared_work import shared
from durak.play.modes.daily.tables import Slot
from durak.play.seats import Computer
from durak.storage.profile import Profile
from durak.storage.records import Record

FIELD_SIZE = len(WEAKEST_FIRST)


class Field(Struct, frozen=True):
    """A player keeps the field that they were ranked in, since the characters change from release to release."""

    finishes: dict[str, Finish]  # by character, the weakest first
    packed_moves: bytes  # compressed text: a line for each character, with commas between the moves

    def moves_of(self, face: str) -> tuple[str, ...]:
        lines = zlib.decompress(self.packed_moves).decode().splitlines()
        return tuple(lines[list(self.finishes).index(face)].split(","))

    @property
    def winners(self) -> int:
        return sum(finish.outcome == "win" for finish in self.finishes.values())

    def place_of(self, finish: Finish) -> int:
        """Return the place of this finish among the characters', counted from 1. Equal finishes share one."""
        return 1 + sum(other.merit > finish.merit for other in self.finishes.values())

    def outdone_by(self, finish: Finish) -> int:
        return sum(other.merit < finish.merit for other in self.finishes.values())


def play_as(face: str, slot: Slot, record: Record) -> Steps[Game]:
    """Play a slot's deal with a character in the player's seat. Each seat has the seed that it has in the window."""
    game, players = record.game(), (face, *(Computer(each).opponent for each in slot.table.faces))
    seed = slot.seed
    while (seat := game.to_act) is not None:
        game.play((yield from think(game.view(seat), players[seat], seed + seat)))
        yield
    return game


@shared
def play_field(slot: Slot) -> Steps[Field]:
    record = yield from chosen_deal(slot)
    finishes, lines = {}, []
    for face in WEAKEST_FIRST:
        game = yield from play_as(face, slot, record)
        finishes[face] = Finish.of(game, 0)
        lines.append(",".join(map(str, game.moves)))
    return Field(finishes, zlib.compress("\n".join(lines).encode()))


def kept_field(profile: Profile, slot: Slot) -> Field | None:
    return profile.notes.get(f"field:{slot.key}", Field)


def field_steps(profile: Profile, slot: Slot) -> Steps[Field]:
    """Return the player's field for this slot. If they have none yet, work it out and keep it."""
    if kept := kept_field(profile, slot):
        return kept
    field = yield from play_field(slot)
    profile.notes.set(f"field:{slot.key}", field)
    return field
