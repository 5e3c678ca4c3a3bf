"""What speech calls the portraits, card backs, felts and rooms, which are shown only as pictures."""

from durak.play.modes.career.places import PLACES
from durak.text import _, pgettext
from durak.text.names import FACES, GOODS


def look_name(name: str) -> str:
    free = {
        "you": pgettext("spoken portrait", "Short hair"),
        "curls": pgettext("spoken portrait", "Curls"),
        "beanie": pgettext("spoken portrait", "Woolly hat"),
        "braids": pgettext("spoken portrait", "Braids"),
        "crimson": pgettext("spoken card back", "Crimson"),
        "midnight": pgettext("spoken card back", "Midnight"),
        "khokhloma": pgettext("spoken card back", "Khokhloma"),
        "plum": pgettext("spoken card back", "Plum"),
        "green": pgettext("spoken felt", "Green"),
        "blue": pgettext("spoken felt", "Blue"),
        "burgundy": pgettext("spoken felt", "Burgundy"),
        "charcoal": pgettext("spoken felt", "Charcoal"),
        "teal": pgettext("spoken felt", "Teal"),
        "parlour": pgettext("spoken room", "The parlour"),
    }
    return free.get(name) or _({**FACES, **GOODS, **{place.id: place.name for place in PLACES}}[name])
