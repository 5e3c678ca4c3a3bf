"""The moves that a computer player weighs: every honest one, unless a hand has thousands of leads."""

from durak.ai.lookahead import list_moves
from durak.engine import Move, View
from durak.engine.bridge import as_if_asked, concealed_position, from_code
from durak.engine.core.move_list import MoveList


def candidate_moves(view: View) -> list[Move]:
    """Returns the moves that the seat to act weighs, in the order of `legal_moves`."""
    listed = MoveList()
    list_moves(concealed_position(view), listed)
    return [from_code(view.seat, code) for code in listed.as_list()]


def view_of_choice(view: View) -> View:
    """The view in which the seat is to act: its own, or else the one in which it throws in early or waits."""
    return as_if_asked(view) if view.early_moves else view
