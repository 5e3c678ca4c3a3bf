"""The legs of the tour that show the player's phrases, and a beat with every card."""

from durak.engine import Action, Move, Rules
from durak.text import _
from durak.text.narration import tell_move
from durak.ui.table.config import Status
from tests.ui.driver import record
from tests.ui.samples import session_of
from tests.ui.tour import press, show_status, sit


def talking(game):
    screen = sit(game, session_of(record(["7H 9C", "8D 9D"])))
    press(game, "talk")
    yield "the player's phrases"
    press(game, "talk")
    for card in Rules(deck=52, jokers=True).cards[::-1][:2] + Rules(deck=52).cards[::4]:
        show_status(screen, Status(tell_move(Move(0, Action.BEAT, (card,), card), [_("Arkady")])))
        yield f"a beat with {card}"


LEGS = (talking,)
