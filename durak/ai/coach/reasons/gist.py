"""Summarises a proved line: the rival's reply, and how the game ends."""

from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from durak.ai.coach.lines import Line
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, mask_of, to_code


class Ending(Enum):
    GOES_OUT = auto()
    """The seat goes out with the gist's cards."""
    WINS = auto()
    """Like `GOES_OUT`, with cards that the seat has yet to pick up, and which are therefore not named."""
    DRAW = auto()
    HAS_TO_TAKE = auto()
    """The seat cannot beat the gist's cards, takes them and loses."""
    OWN_CARDS_RETURN = auto()
    """Like `HAS_TO_TAKE`, with cards that the rival picked up from the seat."""
    LEFT_HOLDING = auto()


class Gist(NamedTuple):
    taken: tuple[Card, ...]
    """What the rival picks up before the reply, other than the rival's own cards."""
    reply: Move | None
    """The rival's first move with a card, unless a take comes first."""
    ending: Ending
    cards: tuple[Card, ...]
    own: tuple[Card, ...] = ()
    """The seat's later attack cards that the rival takes, or that lie on the table at the reply."""
    later: bool = False
    """Whether other cards are played between the line's first move and the reply."""


def gists_of(view: View, line: Line, other: Line) -> tuple[Gist, Gist]:
    """Summarises both lines. Replies that they share explain nothing, and are skipped."""
    for shared in count():
        gist, others = _gist_of(view, line, shared), _gist_of(view, other, shared)
        if shared and not ((gist.reply or gist.taken) and (others.reply or others.taken)):
            break
        if gist.reply is None or gist.reply != others.reply:
            return gist, others
    return _gist_of(view, line, 0), _gist_of(view, other, 0)


def _gist_of(view: View, line: Line, passed_over: int) -> Gist:
    position, seat = concealed_position(view), view.seat
    taken, reply, last_played = 0, None, line.moves[0].cards
    unanswered: tuple[Card, ...] = ()
    rivals_own = position.hand(position.next_opponent(seat))
    attacks, own, later = 0, 0, passed_over > 0
    for number, move in enumerate(line.moves):
        if move.seat == seat:
            last_played = move.laid or last_played
            if number and reply is None:
                attacks |= 0 if move.target else mask_of(move.laid)
                later |= bool(move.cards)
            if number and move.action is Action.TAKE and not unanswered:
                unbeaten = cards_in(position.unbeaten)
                unanswered = tuple(card for card in unbeaten if not position.beaters_of(card) & position.hand(seat))
        elif passed_over and move.cards:
            passed_over -= 1
        elif reply is None and move.cards:
            reply, own = move, attacks & position.table
        rival_takes = position.defender != seat and (position.taking or move.action is Action.TAKE)
        if rival_takes and not (reply or passed_over):
            taken |= (position.pick_up() | mask_of(move.laid)) & ~rivals_own
        position.play(to_code(move))
    if line.outcome == "win":
        ending, cards = (Ending.GOES_OUT, last_played) if {*last_played} <= {*view.hand} else (Ending.WINS, ())
    elif line.outcome == "draw":
        ending, cards = Ending.DRAW, ()
    elif unanswered:
        led_back = {card for move in line.moves if move.seat != seat for card in move.laid} & {*view.hand}
        ending, cards = Ending.OWN_CARDS_RETURN if {*unanswered} <= led_back else Ending.HAS_TO_TAKE, unanswered
    else:
        ending, cards = Ending.LEFT_HOLDING, cards_in(position.hand(seat))
    own = attacks & taken if taken else own
    return Gist(cards_in(taken), None if taken else reply, ending, cards, cards_in(own), later and not taken)
