"""Stepping through a position as a search does: without looking at the talon, and without needless choices."""

import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.engine.core.constants import BEAT, DONE
from durak.engine.core.move_codes import MoveCode
from durak.engine.core.position import MoveList, Position


def advance(position: Position, move: MoveCode) -> None:
    """Makes the move and all that plainly follows from it, but draws no card: that would be a look at the talon."""
    position.apply(move)
    while position.rules.cheating and is_asked_only_to_report(position):
        position.apply(move_codes.encode(DONE, 0, 0))
    if position.bout_is_over() and position.talon_size == 0:
        position.end_bout()


def is_asked_only_to_report(position: Position) -> bool:
    """Whether the seat to act cannot throw in, and has its turn only because it is a cheaters' table."""
    if position.bout_is_over() or position.pairs == 0 or position.awaits_defence():
        return False
    return position.able_throwers() >> position.to_act & 1 == 0


def list_choices(position: Position, out: MoveList) -> None:
    """The honest moves, less those that only change the order in which the unbeaten cards are answered."""
    position.list_moves(out)
    if position.unbeaten & (position.unbeaten - 1) and not position.taking:
        first, size = bits.lowest(position.unbeaten), out.size
        out.size = 0
        for index in range(size):
            move = out.moves[index]
            if move_codes.kind_of(move) != BEAT or move_codes.target_of(move) == first:
                out.add(move)


def keep_beats(moves: MoveList) -> None:
    size = moves.size
    moves.size = 0
    for index in range(size):
        if move_codes.kind_of(moves.moves[index]) == BEAT:
            moves.add(moves.moves[index])
