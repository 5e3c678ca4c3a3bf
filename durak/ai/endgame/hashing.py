"""Positions as 64-bit keys, for transposition tables."""

from array import array

import durak.engine.core.bits as bits
from durak.engine.core.position import Position

_WORD = (1 << 64) - 1
_MIX = 0x9E3779B97F4A7C15


def mix(key: int, part: int) -> int:
    """Hashes one more 64-bit part into the key."""
    key = (key ^ part) * _MIX & _WORD
    key = (key ^ key >> 32) * _MIX & _WORD
    return key ^ key >> 29


def key_of_knowledge(position: Position) -> int:
    """Returns a key that is equal for two positions of a game which the seat to act cannot tell apart."""
    state = position.idle_bouts
    state = state << 6 | position.done
    state = state << 6 | position.live
    state = state << 6 | position.face_up() & 63
    state = state << 6 | position.talon_size
    state = state << 9 | position.attacker << 6 | position.defender << 3 | position.to_act
    state = state << 2 | position.taking << 1 | position.first_bout
    key = mix(mix(mix(0, state), position.hands[position.to_act]), position.exposed)
    key = mix(mix(key, position.table), position.unbeaten)
    for seat in range(position.rules.players):
        hand = position.hands[seat]
        key = mix(key, (hand & position.exposed) << 6 | bits.count(hand))
    if position.rules.hidden_trump or position.rules.leader_draws_first:
        key = mix(key, position.trump << 3 | position.leader)
    return mix(key, position.shown_to_transfer) if position.shown_to_transfer else key


class Memo:
    """Remembers a number for each key, until another key takes its slot."""

    def __init__(self, size_bits: int) -> None:
        self.slots = (1 << size_bits) - 1
        self.entries = array("Q", [0]) * (2 << size_bits)

    def has(self, key: int) -> bool:
        return self.entries[2 * (key & self.slots)] == key

    def get(self, key: int) -> int:
        return self.entries[2 * (key & self.slots) + 1]

    def put(self, key: int, value: int) -> None:
        self.entries[2 * (key & self.slots)] = key
        self.entries[2 * (key & self.slots) + 1] = value
