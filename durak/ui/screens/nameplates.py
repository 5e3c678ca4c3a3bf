from durak.storage.details import Details
from durak.storage.settings import NAME_LENGTH, Settings
from durak.text import _, names
from durak.ui.gfx.art import PLAYER_AVATAR
from durak.ui.table.furniture import Person


def people_at(details: Details, settings: Settings) -> list[Person]:
    """By seat. The details must name every opponent's face and level."""
    player = Person(settings.name[:NAME_LENGTH].strip() or _("You"), PLAYER_AVATAR)
    clockwise = [player]
    clockwise += [
        Person(_(names.FACES[face]), face, _(names.LEVELS[level]))
        for face, level in zip(details.faces, details.levels, strict=True)
    ]
    return [clockwise[(seat - details.seat) % len(clockwise)] for seat in range(len(clockwise))]


def third_person_names(details: Details, settings: Settings) -> list[str]:
    """For sentences that speak of everyone alike."""
    own = settings.name[:NAME_LENGTH].strip() or _("Player")
    return [own if seat == details.seat else person.name for seat, person in enumerate(people_at(details, settings))]
