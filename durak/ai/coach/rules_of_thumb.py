"""What a beginner is taught: lead and beat with your cheapest card, throw in low cards, and keep your trumps."""

from durak.ai.candidates import candidate_moves
from durak.ai.heuristic.counting import cheapest_covers
from durak.ai.search.defence import leaves_answers
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import concealed_position, to_code

_HIGHEST_TO_SHED = 10  # while there are cards to draw, a higher one may as well be kept


def price(view: View, card: Card) -> tuple[bool, int]:
    """A sort key for cards by their worth: any trump is worth more than any plain card."""
    return view.is_trump(card), card.rank


def price_of_move(view: View, move: Move) -> tuple[bool, int]:
    """The price of its dearest card."""
    return max(price(view, card) for card in move.cards)


def obvious_moves(view: View, move: Move) -> tuple[Move, ...]:
    """Returns the moves that a rule of thumb prefers to this honest one. Empty if it breaks no rule."""
    if not view.table:
        leads = [each for each in candidate_moves(view) if each.action is Action.ATTACK]
        if view.rules.lead == "pairs_and_one":  # the rule speaks of single cards alone
            leads = [each for each in leads if len(each.cards) == len(move.cards) == 1]
        return _cheaper(view, move, leads)
    if move.action is Action.BEAT:
        return _cheaper(view, move, [each for each in view.legal_moves if each.target == move.target])
    if move.action is Action.TAKE:
        position = concealed_position(view)
        covers = cheapest_covers(position, position.unbeaten, position.hand(view.seat))
        beats = (each for each in view.legal_moves if each.target and covers >> each.cards[0] & 1)
        return tuple(each for each in beats if leaves_answers(position, to_code(each)))
    plain = [each for each in view.legal_moves if each.action is Action.ATTACK and not view.is_trump(each.cards[0])]
    if move.action is Action.DONE:
        return tuple(each for each in plain if each.cards[0].rank <= _HIGHEST_TO_SHED or not view.talon_size)
    goes_out = len(view.hand) == 1 and not view.talon_size
    if move.action is Action.ATTACK and view.is_trump(move.cards[0]) and not goes_out:
        return tuple(plain) or (Move(view.seat, Action.DONE),)
    return ()


def is_futile(view: View, move: Move) -> bool:
    """Whether it beats a card that must be picked up all the same, since another is left without an answer."""
    if not move.target:
        return False
    position = concealed_position(view)
    return position.rules.picks_up_all and not leaves_answers(position, to_code(move))


def _cheaper(view: View, move: Move, among: list[Move]) -> tuple[Move, ...]:
    """Returns the cheapest moves `among` these, or none if `move` is one of them."""
    if move not in among or (len(move.cards) == len(view.hand) and not view.talon_size):
        return ()
    prices = {each: price_of_move(view, each) for each in among}
    lowest = min(prices.values())
    return () if prices[move] == lowest else tuple(each for each in among if prices[each] == lowest)
