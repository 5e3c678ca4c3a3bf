"""What the players of a game are called on screen."""

from collections.abc import Sequence

from durak.play.seats import Computer, Seat
from durak.storage.settings import NAME_LENGTH, Settings
from durak.text import _, names
from durak.ui.gfx.art import PLAYER_AVATAR
from durak.ui.table.config import Nameplate


def nameplates(seats: Sequence[Seat], settings: Settings, *, third_person: bool = False) -> tuple[Nameplate, ...]:
    """By seat. An owner who has set no name is "You", or "Player" in sentences that speak of everyone alike."""
    owner = settings.name[:NAME_LENGTH].strip() or (_("Player") if third_person else _("You"))
    return tuple(
        Nameplate(_(names.FACES[seat.face]), seat.face, _(names.LEVELS[seat.level]))
        if isinstance(seat, Computer)
        else Nameplate(seat.name or owner, PLAYER_AVATAR)
        for seat in seats
    )


def third_person_names(seats: Sequence[Seat], settings: Settings) -> list[str]:
    return [plate.name for plate in nameplates(seats, settings, third_person=True)]
