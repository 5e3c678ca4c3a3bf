"""What a seat can do now, in a list that stays short where the leads of pairs and one come to thousands."""

from functools import lru_cache

from durak.ai.candidates import candidate_moves
from durak.engine import Action, Move, View


def leads_pairs_and_one(view: View) -> bool:
    """Whether the seat is to lead, under the rule of pairs and one."""
    return view.rules.lead == "pairs_and_one" and view.to_act == view.seat and not view.table


@lru_cache(maxsize=8)
def listed_moves(view: View) -> tuple[Move, ...]:
    """The seat's honest moves, in turn or early, less the leads of three or five."""
    if leads_pairs_and_one(view):
        return tuple(move for move in candidate_moves(view) if len(move.cards) < 2)
    return view.legal_moves or view.early_moves


def wait_of(view: View) -> Move | None:
    """The move that stands for waiting, in the coach's advice to a seat that could throw in early."""
    return Move(view.seat, Action.DONE) if view.early_moves else None


def is_choice(view: View, move: Move) -> bool:
    """Whether it is one of the seat's honest moves, in turn or early, or its wait."""
    return view.is_legal(move) or move in (*view.early_moves, wait_of(view))
