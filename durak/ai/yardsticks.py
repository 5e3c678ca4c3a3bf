"""The two fixed players that every other is measured by. They read only the hand of the seat to act."""

import durak.engine._bits as bits
import durak.engine._core as core
from durak.engine._chance import Chance
from durak.engine._codes import ATTACK, BEAT, DONE, NO_CARD, NOBODY, TAKE, TRANSFER
from durak.engine._core import MoveList, Position


def random_move(position: Position, moves: MoveList, chance: Chance) -> int:
    position.list_moves(moves)
    return moves.moves[chance.below(moves.size)]


def cheapest(position: Position, cards: int) -> int:
    """Plain suits before trumps, then by rank, then by suit."""
    plain = cards & ~core.suit_mask(position.trump)
    return bits.lowest(plain if plain else cards)


def greedy_move(position: Position) -> int:
    hand = position.hands[position.to_act]
    if position.pairs == 0:
        return core.encode(ATTACK, bits.bit(cheapest(position, hand)), 0)
    if position.is_defending():
        return greedy_defence(position, hand)
    fitting = hand & core.same_ranks(position.table)
    if position.talon_size > 0:
        fitting &= ~core.suit_mask(position.trump)
    if fitting and position.throwers() >> position.to_act & 1 and position.room_against(position.defender) > 0:
        return core.encode(ATTACK, bits.bit(cheapest(position, fitting)), 0)
    return core.encode(DONE, 0, 0)


def greedy_defence(position: Position, hand: int) -> int:
    if position.transfer_is_open() and position.room_against(position.next_opponent(position.defender)) > 0:
        plain = hand & position.led_rank() & ~core.suit_mask(position.trump)
        if plain:
            return core.encode(TRANSFER, bits.bit(bits.lowest(plain)), 0)
    target = NO_CARD
    for index in range(position.pairs):
        if position.covers[index] == NO_CARD:
            if not hand & position.beaters_of(position.attacks[index]):
                return core.encode(TAKE, 0, 0)
            if target == NO_CARD:
                target = position.attacks[index]
    return core.encode(BEAT, bits.bit(cheapest(position, hand & position.beaters_of(target))), target)


def play_out_greedily(position: Position) -> None:
    while position.to_act != NOBODY:
        position.play(greedy_move(position))
