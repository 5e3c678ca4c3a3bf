"""The moves that a handful of cards might be meant as. Whether each is allowed is for the view to say."""

from collections.abc import Sequence
from functools import lru_cache

from durak.engine import Action, Card, Move, Refusal, View
from durak.play.choices import leads_pairs_and_one, listed_moves


def is_defending(view: View) -> bool:
    return view.to_act == view.seat and view.awaits_defence


def slots_for(view: View) -> tuple[Action, ...]:
    """The actions that get a drop slot. A slot is shown even if no card suits it, so that a drop is told why."""
    if not is_defending(view):
        return ()
    if view.refusal(Move(view.seat, Action.TRANSFER, view.hand[:1])) in (Refusal.NO_TRANSFERS, Refusal.ALREADY_BEATING):
        return ()
    showing = any(move.action is Action.SHOW for move in view.legal_moves)
    return (Action.TRANSFER, Action.SHOW) if showing else (Action.TRANSFER,)


def moves_with(view: View, cards: Sequence[Card]) -> list[Move]:
    """Returns a move for each place where the cards could be put down. Of several throw-ins, the first that fits."""
    seat, single = view.seat, len(cards) == 1
    if is_defending(view):
        unbeaten = [attack for attack, cover in view.table if not cover]
        moves = [Move(seat, Action.BEAT, tuple(cards), attack) for attack in unbeaten if single]
        moves += [
            Move(seat, slot, tuple(cards))
            for slot in slots_for(view)
            if single or (slot is Action.TRANSFER and len(cards) <= 4)
        ]
    elif view.table:
        throws = [Move(seat, Action.ATTACK, (card,)) for card in cards]
        moves = [next((move for move in throws if move in listed_moves(view)), throws[0])]
    else:
        moves = [Move(seat, Action.ATTACK, tuple(cards))] if len(cards) <= 5 else []
    swap = Move(seat, Action.SWAP)
    if single and swap in listed_moves(view) and cards[0] == view.lowest_trump:
        moves.append(swap)
    return moves


def refusal(view: View, move: Move, cheating: bool) -> Refusal | None:
    return view.refusal(move) if cheating else view.honest_refusal(move)


def allowed_moves(view: View, cards: Sequence[Card], cheating: bool = False) -> list[Move]:
    return [move for move in moves_with(view, cards) if refusal(view, move, cheating) is None]


def likeliest_refusal(view: View, cards: Sequence[Card], cheating: bool) -> Refusal:
    """Why these cards, which have no allowed move, cannot make the move that was most likely meant."""

    def likeness(move: Move) -> int:
        if move.target:
            return 2 if move.target.suit == cards[0].suit else 1
        return 3 if view.table and cards[0].rank == view.table[0][0].rank else 0

    moves = moves_with(view, cards)
    reason = refusal(view, max(moves, key=likeness), cheating) if moves else None
    if len(cards) > 1 and is_defending(view) and reason in (None, Refusal.WRONG_RANK):
        return Refusal.ONE_AT_A_TIME
    return reason or (Refusal.NOT_PAIRS_AND_ONE if leads_pairs_and_one(view) else Refusal.MIXED_RANKS)


def reportable(view: View) -> list[Card]:
    """The table's cards that the seat may report, in the order in which they lie."""
    cards = (card for pair in view.table for card in pair if card)
    return [card for card in cards if view.refusal(Move(view.seat, Action.REPORT, (card,))) is None]


def can_lead_several(view: View) -> bool:
    """Whether the seat is to lead pairs and one, and has the cards and the room for three or five."""
    return leads_pairs_and_one(view) and bool(joiners(view, view.hand[:1]))


@lru_cache(maxsize=16)
def joiners(view: View, chosen: tuple[Card, ...]) -> frozenset[Card]:
    """The cards that can join these in a lead of pairs and one."""
    return frozenset(view.cards_beside(chosen) if chosen else view.hand)


def lead_of(view: View, chosen: Sequence[Card]) -> Move | None:
    """The lead of just these cards, or None if they do not make a whole one."""
    move = Move(view.seat, Action.ATTACK, tuple(chosen)) if 0 < len(chosen) <= 5 else None
    return move if move and view.refusal(move) is None else None


def why_not_joining(view: View, chosen: Sequence[Card]) -> Refusal:
    """Why these cards cannot be part of one lead of pairs and one."""
    if view.room >= 5 or len(chosen) < 4:
        return Refusal.NOT_PAIRS_AND_ONE
    return Refusal.BOUT_FULL if view.room == view.bout_limit else Refusal.DEFENDER_SHORT
