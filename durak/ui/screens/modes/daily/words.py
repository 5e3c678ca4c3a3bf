"""What is said about a deal of the day and its field."""

from durak.play.modes.daily.field import FIELD_SIZE, Field
from durak.play.modes.daily.tables import Slot
from durak.text import _
from durak.ui.screens.shared.dates import tell_day


def tell_deal(slot: Slot) -> str:
    return f"{tell_day(slot.day)} · " + _("Deal {number}").format(number=slot.index + 1)


def tell_place(place: int) -> str:
    return _("Place {number} of {count}").format(number=place, count=FIELD_SIZE + 1)


def tell_winners(field: Field) -> str:
    told = _("Characters who won with these cards: {wins} of {count}.")
    return told.format(wins=field.winners, count=len(field.finishes))
