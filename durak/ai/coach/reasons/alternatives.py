"""Chooses the moves that advice is compared with."""

from collections.abc import Iterable

from durak.ai.candidates import candidate_moves
from durak.ai.coach.rules_of_thumb import obvious_moves, price, price_of_move
from durak.ai.heuristic.counting import can_cover
from durak.ai.network.model import evaluator_for
from durak.engine import Action, Move, View
from durak.engine.bridge import cards_in, concealed_position, to_code


def by_prior(view: View) -> list[Move]:
    """Returns the seat's moves, the network's favourite first."""
    position = concealed_position(view)
    evaluator = evaluator_for(position)
    return sorted(candidate_moves(view), key=lambda move: -evaluator.logit_after(position, to_code(move)))


def alternatives(view: View, move: Move, ranked: Iterable[Move]) -> list[Move]:
    """Returns what a player might do instead: the obvious moves first, and those much like this one last."""
    position = concealed_position(view)
    at_large = cards_in(position.rules.deck & ~(position.discard | position.table | position.hand(view.seat)))

    def kind(each: Move) -> object:
        return each.action, sorted(price(view, card) for card in each.cards)

    def strength(each: Move) -> object:
        """Equal for two cards of a suit that have no other seat's card between them."""
        return each.action, [(c.suit, sum(o.suit is c.suit and o < c for o in at_large)) for c in each.cards]

    def is_alike(each: Move) -> bool:
        return kind(each) == kind(move) or (not view.table and strength(each) == strength(move))

    def is_mere_order(each: Move) -> bool:
        if each.action is move.action is Action.ATTACK and view.table:
            return view.room > 1 or view.is_trump(each.cards[0])
        return each.action is Action.SWAP or (None not in (each.target, move.target) and each.target != move.target)

    def is_far_fetched(each: Move) -> bool:
        """Whether it spends a trump, or gives up, where another of the alternatives would do as much for less."""
        if each.action is Action.TAKE:
            return move.action is Action.TRANSFER and can_cover(position, position.unbeaten, position.hand(view.seat))
        if not any(map(view.is_trump, each.cards)) or (each.action is Action.ATTACK and not view.talon_size):
            return False
        like = (one for one in others if (one.action, one.target) == (each.action, each.target))
        return any(price_of_move(view, one) < price_of_move(view, each) for one in like)

    def is_as_large(each: Move) -> bool:
        """Under pairs and one, the first thing to explain is how many cards to lead."""
        return view.rules.lead == "pairs_and_one" and not view.table and len(each.cards) == len(move.cards)

    obvious = obvious_moves(view, move)
    others = [each for each in ranked if each != move]
    drawbacks = (is_mere_order, is_far_fetched, is_as_large, is_alike)
    return sorted(others, key=lambda each: (each not in obvious, *(has(each) for has in drawbacks)))
