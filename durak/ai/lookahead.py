"""Stepping through a position as a search does: without looking at the talon, and without needless choices."""

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
import durak.engine.core.move_codes as move_codes
from durak.engine.core.constants import BEAT, DONE
from durak.engine.core.move_codes import MoveCode
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

# Leads of pairs and one are made from at most so many cards of a hand, which gives a few hundred at the most.
_MOST_COMBINED, _MOST_PAIRED = 10, 8


def advance(position: Position, move: MoveCode) -> None:
    """Makes the move and any forced `done`, but draws no card, since that would reveal the talon."""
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


def list_moves(position: Position, out: MoveList) -> None:
    """Lists the honest moves. A large hand's leads of pairs and one use only its cheapest cards."""
    if has_too_many_leads(position):
        out.fill_from(position, cheapest_to_combine(position))
    else:
        out.fill(position)


def has_too_many_leads(position: Position) -> bool:
    """Whether `list_moves` leaves some out."""
    if not position.rules.pairs_and_one or position.pairs or position.is_over():
        return False
    return bits.count(position.hands[position.to_act]) > _MOST_COMBINED and position.room_against(position.defender) > 2


def cheapest_to_combine(position: Position) -> int:
    """The lowest plain pairs, and the cheapest other cards."""
    hand, chosen = position.hands[position.to_act], 0
    plain = hand & ~position.trumps
    while plain and bits.count(chosen) < _MOST_PAIRED:
        card = bits.bit(bits.lowest(plain))
        plain ^= card
        mates = plain & card_sets.same_ranks(card)
        if mates:
            chosen |= card | bits.bit(bits.lowest(mates))
            plain &= ~chosen
    while bits.count(chosen) < _MOST_COMBINED:
        plain = hand & ~chosen & ~position.trumps
        chosen |= bits.bit(bits.lowest(plain if plain else hand & ~chosen))
    return chosen


def list_choices(position: Position, out: MoveList) -> None:
    """Like `list_moves`, without those that only change the order in which the unbeaten cards are answered."""
    list_moves(position, out)
    if position.unbeaten & (position.unbeaten - 1) and not position.taking and position.rules.picks_up_all:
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
