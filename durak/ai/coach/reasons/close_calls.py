"""Decides when advice says that another move is about equally good."""

from collections.abc import Mapping

from durak.ai.coach.grades import LEAST_COSTS
from durak.ai.coach.outlook import DIGITS
from durak.ai.coach.rules_of_thumb import is_futile, price
from durak.engine import Action, Move, View

ABOUT_EQUAL = 4 * LEAST_COSTS["good"]
"""Two searches can rank moves this close either way round."""


def about_equal(
    view: View, move: Move, other: Move | None, chances: Mapping[Move, float], *, expected: bool
) -> Move | None:
    """Returns a move that is about equal to the advised `move`, if a player has cause to weigh it.

    It is `other`, which the reason speaks against, or else the best-rated move. The player has cause if `other` is the
    move that they `expected`, or if the search rates the move measurably higher, so that a review may well prefer it.
    """
    best = max(chances, key=chances.__getitem__)
    for each in (other, best):
        if each and each in chances and not is_plainly_worse(view, each, move):
            lead = round(chances[each] - chances[move], DIGITS)
            if abs(lead) < ABOUT_EQUAL and (lead >= LEAST_COSTS["good"] or (expected and each == other)):
                return each
    return None


def is_plainly_worse(view: View, move: Move, than: Move) -> bool:
    """Whether a move spends a better card `than` another to no purpose, however a search may rate the two."""
    if is_futile(view, move):
        return True
    if move.action is Action.ATTACK and than.action is Action.DONE:
        return view.is_trump(move.cards[0]) and view.talon_size > 0
    if (move.action, move.target) != (than.action, than.target) or not len(move.laid) == len(than.laid) == 1:
        return False
    card, cheaper = move.laid[0], than.laid[0]
    if move.target:
        return price(view, card) > price(view, cheaper)
    # A higher attack can force a take. That is not worth a trump while there are cards to draw.
    return price(view, card) > price(view, cheaper) and view.is_trump(card) and view.talon_size > 0
