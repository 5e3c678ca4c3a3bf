"""Answers one question about two players with open cards: can this seat force a win within so many bouts?

The count of idle bouts is part of a position wherever it can matter. So no position ever repeats, not even with
transfers, and a stored answer holds on whatever path it is met again.
"""

from array import array

import durak.ai._network as network
import durak.engine._bits as bits
import durak.engine._core as core
from durak.ai._network import Judge
from durak.engine._codes import DONE, IDLE_LIMIT, NOBODY, TAKE
from durak.engine._core import MoveList, Position

NEVER = 30000
_NEVER = NEVER
_OPEN = -1
# With so few cards, searching is quicker than asking the network what to try first.
_FEW_CARDS = 9
_NODES_A_JUDGEMENT = 4
_WORD = (1 << 64) - 1
_MIX = 0x9E3779B97F4A7C15


def mix(key: int, part: int) -> int:
    key = (key ^ part) * _MIX & _WORD
    key = (key ^ key >> 32) * _MIX & _WORD
    return key ^ key >> 29


class Frame:
    def __init__(self, position: Position) -> None:
        self.position = position.copy()
        self.moves = MoveList()
        self.ratings = array("i", bytes(4 * 768))
        self.key = self.horizon = self.bound = self.bouts = 0


class Prover:
    """`bound` is the answer: at most the horizon, a length that suffices; above it, one that is needed."""

    def __init__(self, judge: Judge, position: Position, table_bits: int) -> None:
        self.judge = judge
        self.frames = [Frame(position)]
        self.slots = (1 << table_bits) - 1
        self.keys = array("Q", [0]) * (1 << table_bits)
        self.enough = array("h", [0]) * (1 << table_bits)
        self.needed = array("h", [0]) * (1 << table_bits)
        self.hero = self.depth = self.bound = self.nodes = 0

    def ask(self, position: Position, move: int, hero: int, horizon: int) -> None:
        """The question is about the position after `move`; the horizon counts the bout that the move is made in."""
        root = self.frames[0]
        root.position.copy_from(position)
        root.moves.size = 0
        root.moves.add(move)
        root.key, root.horizon = 0, horizon
        root.bound = _NEVER if position.to_act == hero else 0
        self.hero, self.depth, self.bound = hero, 0, _OPEN

    def run(self, until: int) -> bool:
        while self.judge.work < until:
            frame = self.frames[self.depth]
            if self.bound == _OPEN:
                self.try_next(frame)
            elif self.absorb(frame):
                self.remember(frame)
                if self.depth == 0:
                    return True
                self.depth -= 1
        return False

    def absorb(self, frame: Frame) -> bool:
        """Takes in the answer for the move just tried. True, with the frame's own answer, if that settles it."""
        bound = min(self.bound + frame.bouts, _NEVER)
        choosing = frame.position.to_act == self.hero
        frame.bound = min(frame.bound, bound) if choosing else max(frame.bound, bound)
        settled = frame.moves.size == 0 or (bound <= frame.horizon) == choosing
        self.bound = frame.bound if settled else _OPEN
        return settled

    def try_next(self, frame: Frame) -> None:
        best = 0
        for index in range(1, frame.moves.size):
            if frame.ratings[index] > frame.ratings[best]:
                best = index
        move = frame.moves.moves[best]
        frame.moves.size -= 1
        frame.moves.moves[best] = frame.moves.moves[frame.moves.size]
        frame.ratings[best] = frame.ratings[frame.moves.size]
        frame.bouts = 0
        self.nodes += 1
        if self.nodes % _NODES_A_JUDGEMENT == 0:
            self.judge.work += 1
        if self.depth + 1 == len(self.frames):
            self.frames.append(Frame(frame.position))
        child = self.frames[self.depth + 1]
        child.position.copy_from(frame.position)
        child.position.apply(move)
        if child.position.to_act == NOBODY:
            child.position.end_bout()
            frame.bouts = 1
        child.horizon = frame.horizon - frame.bouts
        self.bound = self.open(child)
        if self.bound == _OPEN:
            self.depth += 1

    def open(self, frame: Frame) -> int:
        """The frame's answer if it is known at once. Otherwise lists its moves."""
        position = frame.position
        if network.is_over(position):
            return 0 if position.losers and not position.losers >> self.hero & 1 else _NEVER
        if frame.horizon < 1:
            return 1
        cards = bits.count(position.law.deck & ~position.discard)
        frame.key = self.key_of(position, cards)
        slot = frame.key & self.slots
        if self.keys[slot] == frame.key:
            if self.enough[slot] <= frame.horizon:
                return self.enough[slot]
            if self.needed[slot] > frame.horizon:
                return self.needed[slot]
        frame.bound = _NEVER if position.to_act == self.hero else 0
        network.list_choices(position, frame.moves)
        rated = cards > _FEW_CARDS and frame.moves.size > 1
        for index in range(frame.moves.size):
            move = frame.moves.moves[index]
            frame.ratings[index] = self.judge.odds_after(position, move) if rated else thrift(position, move)
        return _OPEN

    def key_of(self, position: Position, cards: int) -> int:
        state = position.idle_bouts
        # Without transfers the attacker loses a card in every idle bout, so there are fewer of them than cards.
        if not position.law.transfer and position.idle_bouts + cards < IDLE_LIMIT:
            state = 0
        state = state << 6 | position.done
        state = state << 6 | (position.talon[0] if position.talon_size else 63)
        state = state << 6 | position.talon_size
        state = state << 9 | position.attacker << 6 | position.to_act << 3 | self.hero
        state = state << 2 | position.taking << 1 | position.first_bout
        key = mix(mix(mix(_MIX, state), position.hands[position.attacker]), position.hands[position.defender])
        key = mix(mix(key, position.table), position.unbeaten)
        return mix(key, position.shown) if position.shown else key

    def remember(self, frame: Frame) -> None:
        slot = frame.key & self.slots
        if self.keys[slot] != frame.key:
            self.keys[slot], self.enough[slot], self.needed[slot] = frame.key, _NEVER, 0
        if frame.bound <= frame.horizon:
            self.enough[slot] = frame.bound
        else:
            self.needed[slot] = frame.bound


def thrift(position: Position, move: int) -> int:
    """A rough order for trying moves: many cards, cheap cards, and giving up last."""
    cards = core.cards_of(move)
    if cards == 0:
        return -1000 if core.kind_of(move) in (TAKE, DONE) else 1000
    return 20 * bits.count(cards) - (bits.lowest(cards) >> 2) - (25 if cards & core.suit_mask(position.trump) else 0)
