"""What the defender's recent moves suggest about a suit."""

from itertools import pairwise

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Reason
from durak.engine import Action, Card, Moved

_RECENT_EVENTS = 24  # about three rounds; after more, the defender has drawn too many new cards


def failure_in_suit(moves: Contrast, card: Card) -> Reason | None:
    """Returns how the defender's latest answer in this card's suit failed, if it was to trump or to take.

    None if the defender is known to hold a plain answer to that card all the same.
    """
    made = [event.move for event in moves.view.events[-_RECENT_EVENTS:] if isinstance(event, Moved)]
    sign = None
    for before, move in pairwise(made):
        if move.seat != moves.position.defender:
            continue
        if move.target and move.target.suit is card.suit:
            trumped = move.cards[0].suit not in (card.suit, None) and moves.view.is_trump(move.cards[0])
            sign = Reason(Fact.TRUMPED_THAT_SUIT, (move.target,)) if trumped else None
        is_single = before.action is Action.ATTACK and len(before.cards) == 1
        if move.action is Action.TAKE and is_single and before.cards[0].suit is card.suit:
            sign = Reason(Fact.TOOK_THAT_SUIT, before.cards)
    answers = moves.position.beaters_of(sign.cards[0]) & ~moves.trumps if sign else 0
    return None if moves.view.is_trump(card) or moves.surely_held(moves.defender, answers) else sign


def sign_of_no_answer(moves: Contrast, card: Card) -> Reason | None:
    """Returns a reason if the defender lately failed against a lower card of this one's suit."""
    sign = failure_in_suit(moves, card)
    return sign if sign and sign.cards[0] < card else None
