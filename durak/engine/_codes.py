"""From cards and moves to the core's integers and back. Compiled, since every move of a game passes through here."""

from collections.abc import Iterable
from functools import lru_cache

import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.engine._cards import CARDS, Card, Table
from durak.engine._moves import Action, Move
from durak.engine.core.constants import BEAT, MOST_SEATS, NO_CARD
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

_ACTIONS = tuple(Action)
_set = object.__setattr__


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= bits.bit(card)
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    cards = []
    while mask:
        cards.append(CARDS[bits.lowest(mask)])
        mask &= mask - 1
    return tuple(cards)


def seats_in(mask: int) -> tuple[int, ...]:
    return tuple([seat for seat in range(MOST_SEATS) if mask >> seat & 1])


def to_code(move: Move) -> int:
    action, kind = move.action, 0
    while _ACTIONS[kind] is not action:
        kind += 1
    return move_codes.encode(kind, mask_of(move.cards), move.target if kind == BEAT and move.target is not None else 0)


def new_move(seat: int, code: int) -> Move:
    """Skips the checks of `Move`, which would take a tenth of a second for the leads of a large hand."""
    move, kind = object.__new__(Move), move_codes.kind_of(code)
    _set(move, "seat", seat)
    _set(move, "action", _ACTIONS[kind])
    _set(move, "cards", cards_in(move_codes.cards_of(code)))
    _set(move, "target", CARDS[move_codes.target_of(code)] if kind == BEAT else None)
    return move


from_code = lru_cache(maxsize=16384)(new_move)


def honest_moves(position: Position) -> tuple[Move, ...]:
    listed = MoveList()
    listed.fill(position)
    make = from_code if listed.overflow is None else new_move  # so many would only empty the cache
    return tuple([make(position.to_act, code) for code in listed.as_list()])


def is_listed(position: Position, move: Move) -> bool:
    """Whether the move is one of the `honest_moves`."""
    if move.seat != position.to_act:
        return False
    listed, code = MoveList(), to_code(move)
    listed.fill_from(position, move_codes.cards_of(code))
    return listed.has(code) and bits.count(move_codes.cards_of(code)) == len(move.cards)


def hands_of(position: Position) -> tuple[tuple[Card, ...], ...]:
    return tuple([cards_in(position.hands[seat]) for seat in range(position.rules.players)])


def talon_of(position: Position) -> tuple[Card, ...]:
    """Returns the talon, top card first."""
    return tuple([CARDS[position.talon[index]] for index in range(position.talon_size - 1, -1, -1)])


def table_of(position: Position) -> Table:
    return tuple([(CARDS[card], None if cover == NO_CARD else CARDS[cover]) for card, cover in position.table_pairs()])
