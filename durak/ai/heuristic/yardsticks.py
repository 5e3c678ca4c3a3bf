"""The two fixed players that every other is measured by. They read only the hand of the seat to act."""

import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.engine.core.constants import ATTACK, BEAT, DONE, NO_CARD, TAKE, TRANSFER
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng


def random_move(position: Position, moves: MoveList, rng: Rng) -> int:
    moves.fill(position)
    listed = moves.as_list()
    return listed[rng.below(len(listed))]


def cheapest(position: Position, cards: int) -> int:
    """Returns the cheapest of the cards: plain suits before trumps, then by rank, then by suit."""
    plain = cards & ~position.trumps
    return bits.lowest(plain if plain else cards)


def greedy_move(position: Position) -> int:
    hand = position.hands[position.to_act]
    if position.pairs == 0:
        return move_codes.encode(ATTACK, bits.bit(cheapest(position, hand)), 0)
    if position.unbeaten and position.is_defending():
        return greedy_defence(position, hand)
    fitting = position.throw_ins()
    if position.talon_size > 0:
        fitting &= ~position.trumps
    if fitting:
        return move_codes.encode(ATTACK, bits.bit(cheapest(position, fitting)), 0)
    return move_codes.encode(DONE, 0, 0)


def greedy_defence(position: Position, hand: int) -> int:
    if position.transfer_is_open() and position.room_against(position.next_opponent(position.defender)) > 0:
        plain = hand & position.led_rank() & ~position.trumps
        if plain:
            return move_codes.encode(TRANSFER, bits.bit(bits.lowest(plain)), 0)
    unbeaten, target, answers = position.unbeaten, 0, 0
    index = position.pairs
    while unbeaten:  # from the latest card back, so that the earliest is the one to beat
        index -= 1
        if position.covers[index] == NO_CARD:
            target = position.attacks[index]
            answers = hand & position.beaters_of(target)
            if not answers:
                return move_codes.encode(TAKE, 0, 0)
            unbeaten ^= bits.bit(target)
    return move_codes.encode(BEAT, bits.bit(cheapest(position, answers)), target)


def play_out_greedily(position: Position) -> None:
    while not position.is_over():
        position.play(greedy_move(position))
