"""A proved line in short: the rival's reply, and how it ends."""

from enum import Enum, auto
from typing import NamedTuple

from durak.ai.coach.lines import Line
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, to_code


class Ending(Enum):
    GOES_OUT = auto()
    """With these cards."""
    DRAW = auto()
    HAS_TO_TAKE = auto()
    """For want of an answer to these cards, and loses."""
    LEFT_HOLDING = auto()


class Gist(NamedTuple):
    took_first: bool
    """Whether the rival takes before making the `reply`."""
    reply: Move | None
    """The rival's first move with a card."""
    ending: Ending
    cards: tuple[Card, ...]


def gist_of(view: View, line: Line) -> Gist:
    position, seat = concealed_position(view), view.seat
    took_first, reply, last_played = False, None, line.moves[0].cards
    unanswered: tuple[Card, ...] = ()
    for number, move in enumerate(line.moves):
        if move.seat == seat:
            last_played = move.laid or last_played
            if number and move.action is Action.TAKE and not unanswered:
                unbeaten = cards_in(position.unbeaten)
                unanswered = tuple(card for card in unbeaten if not position.beaters_of(card) & position.hands[seat])
        elif reply is None:
            took_first |= move.action is Action.TAKE
            reply = move if move.cards else None
        position.play(to_code(move))
    if line.outcome == "win":
        return Gist(took_first, reply, Ending.GOES_OUT, last_played)
    if line.outcome == "draw":
        return Gist(took_first, reply, Ending.DRAW, ())
    if unanswered:
        return Gist(took_first, reply, Ending.HAS_TO_TAKE, unanswered)
    return Gist(took_first, reply, Ending.LEFT_HOLDING, cards_in(position.hands[seat]))
