"""What the players of a game are called on screen."""

from collections.abc import Collection, Mapping, Sequence

from durak.engine import Rules
from durak.play.game.epaulettes import worn_rank
from durak.play.modes.career.shop import GOODS
from durak.play.seats import Computer, Person, Seat
from durak.storage.settings import NAME_LENGTH, Settings
from durak.text import _, names
from durak.ui.gfx.art import GUESTS, PORTRAITS
from durak.ui.table.config import Nameplate

PEOPLES_PORTRAITS = (*PORTRAITS, *GUESTS)
_FOR_SALE = {good.name for good in GOODS if good.kind == "portrait"}


def portraits_for(wanted: Mapping[int, str], taken: Collection[str]) -> dict[int, str]:
    """Return each seat's wanted portrait, or a free one in place of one that is unknown or already at the table."""
    kept: dict[str, int] = {}
    for seat, face in wanted.items():
        if face in PEOPLES_PORTRAITS and face not in taken:
            kept.setdefault(face, seat)
    spare = (face for face in PEOPLES_PORTRAITS if face not in {*kept, *taken, *_FOR_SALE})
    return {seat: face if kept.get(face) == seat else next(spare) for seat, face in wanted.items()}


def nameplates(seats: Sequence[Seat], settings: Settings) -> tuple[Nameplate, ...]:
    """Return a nameplate for each seat. An owner who has set no name is "You"."""
    owner = settings.name[:NAME_LENGTH].strip() or _("You")
    people = {number: seat for number, seat in enumerate(seats) if isinstance(seat, Person)}
    wanted = {number: person.portrait if person.name else settings.portrait for number, person in people.items()}
    computers = names.at_table(seat.face for seat in seats if isinstance(seat, Computer))
    portraits = portraits_for(wanted, computers)
    return tuple(
        Nameplate(computers[seat.face], seat.face, _(names.LEVELS[seat.level]))
        if isinstance(seat, Computer)
        else Nameplate(seat.name[:NAME_LENGTH] or owner, portraits[number])
        for number, seat in enumerate(seats)
    )


def with_epaulettes(plates: Sequence[Nameplate], rules: Rules, next_ranks: Sequence[int]) -> tuple[Nameplate, ...]:
    """Add the rising epaulettes that the seats wear during this game, and those that they are to be given."""
    ranks = zip(plates, next_ranks, strict=False)
    decked = (plate._replace(worn_rank=worn_rank(rules, rank), next_rank=rank) for plate, rank in ranks)
    return tuple(decked) or tuple(plates)


def narrated(seats: Sequence[Seat], settings: Settings) -> tuple[list[str], int | None]:
    """Return the names for sentences about the game, and the seat that is "You" in them, as on its nameplate."""
    unnamed = Person() in seats and not settings.name[:NAME_LENGTH].strip()
    return [plate.name for plate in nameplates(seats, settings)], seats.index(Person()) if unnamed else None
