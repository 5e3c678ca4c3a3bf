"""What the players of a game are called on screen."""

from collections.abc import Sequence

from durak.play.seats import Computer, Person, Seat
from durak.storage.settings import NAME_LENGTH, Settings
from durak.text import _, names
from durak.ui.gfx.art import PLAYER_AVATAR
from durak.ui.table.config import Nameplate


def nameplates(seats: Sequence[Seat], settings: Settings) -> tuple[Nameplate, ...]:
    """By seat. An owner who has set no name is "You"."""
    owner = settings.name[:NAME_LENGTH].strip() or _("You")
    return tuple(
        Nameplate(_(names.FACES[seat.face]), seat.face, _(names.LEVELS[seat.level]))
        if isinstance(seat, Computer)
        else Nameplate(seat.name or owner, PLAYER_AVATAR)
        for seat in seats
    )


def narrated(seats: Sequence[Seat], settings: Settings) -> tuple[list[str], int | None]:
    """The names for sentences about the game, and the seat that is "You" in them, as on its nameplate."""
    unnamed = Person() in seats and not settings.name[:NAME_LENGTH].strip()
    return [plate.name for plate in nameplates(seats, settings)], seats.index(Person()) if unnamed else None
