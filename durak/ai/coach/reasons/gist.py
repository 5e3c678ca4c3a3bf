"""Summarises a proved line: the rival's reply, and how the game ends."""

from enum import Enum, auto
from typing import NamedTuple

from durak.ai.coach.lines import Line
from durak.ai.coach.reasons.facts import DECISIVE, SLIGHT, Fact
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, to_code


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
    DEFENDS_LAST = auto()
    """Both run out together, which the defender loses where there are no draws."""


class Gist(NamedTuple):
    reply: Move | None
    """The rival's answer to the line's first move. None if the seat itself plays on before that."""
    ending: Ending
    cards: tuple[Card, ...]


class Defeat(NamedTuple):
    """What decides a game in which every move loses."""

    unanswered: bool
    """Whether the seat will have no answer to the cards. Otherwise the rival goes out with them."""
    cards: tuple[Card, ...]
    allows_a_slip: bool = False
    """Whether the rival has cards enough to go wrong with."""


def defeat_in(view: View, line: Line) -> Defeat | None:
    """Returns what decides this lost line, or None if the rival goes out with none of its present cards."""
    ending, cards = _ending_of(view, line)
    allows_a_slip = sum(view.hand_sizes) - len(view.hand) > 1
    if ending is Ending.HAS_TO_TAKE:
        return Defeat(True, cards, allows_a_slip)
    last = next((move.laid for move in reversed(line.moves) if move.seat != view.seat and move.laid), None)
    return Defeat(False, last, allows_a_slip) if last and set(last).isdisjoint(view.hand) else None


def gists_for(view: View, fact: Fact, line: Line, other: Line) -> tuple[Gist, Gist] | None:
    """Summarises both lines, or returns None where the fact explains the move better.

    The summaries explain it if the rival answers the worse move at once, and with other cards than the better one.
    """
    gist, others = gist_of(view, line), gist_of(view, other)
    replies_differ = others.reply and not (gist.reply and gist.reply.cards == others.reply.cards)
    return (gist, others) if fact in SLIGHT or (replies_differ and fact not in DECISIVE) else None


def gist_of(view: View, line: Line) -> Gist:
    following = next((move for move in line.moves[1:] if move.action not in (Action.DONE, Action.SWAP)), None)
    return Gist(following if following and following.seat != view.seat else None, *_ending_of(view, line))


def _ending_of(view: View, line: Line) -> tuple[Ending, tuple[Card, ...]]:
    seat, hand = view.seat, set(view.hand)
    if line.outcome == "draw":
        return Ending.DRAW, ()
    if line.outcome == "win":
        last = next((move.laid for move in reversed(line.moves) if move.seat == seat and move.laid), ())
        return (Ending.GOES_OUT, last) if last and hand.issuperset(last) else (Ending.WINS, ())
    position = concealed_position(view)
    led_back = hand & {card for move in line.moves if move.seat != seat for card in move.laid}
    for number, move in enumerate(line.moves):
        if number and move.seat == seat and move.action is Action.TAKE:
            held = position.hand(seat)
            if unanswered := tuple(
                each for each in cards_in(position.unbeaten) if not position.beaters_of(each) & held
            ):
                return Ending.OWN_CARDS_RETURN if led_back.issuperset(unanswered) else Ending.HAS_TO_TAKE, unanswered
        position.play(to_code(move))
    left = cards_in(position.hand(seat))
    return Ending.LEFT_HOLDING if left else Ending.DEFENDS_LAST, left
