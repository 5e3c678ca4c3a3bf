"""Playing the deals of one fixed day."""

from datetime import date

from durak.ai.opponents import decide
from durak.play.modes.daily.mode import first_try
from durak.play.modes.daily.tables import slots_of

DAY = date(2026, 3, 4)  # a Wednesday: three duels, whose fields are quickly played
SLOTS = slots_of(DAY)


def play_out(session, level="greedy", moves=10**6):
    """Play as the window would, with this level in the person's seat."""
    while session.result is None and len(session.moves) < moves:
        seat = session.game.to_act
        player = level if seat in session.people else session.seats[seat].opponent
        session.play(decide(session.view(seat), player, session.details.seed + seat))
    return session


def tried(profile, slot, level="greedy"):
    return play_out(first_try(profile, slot), level)
