"""Tree search for two players with open cards, where there are too many to solve. The network judges the leaves."""

from array import array
from math import isqrt

import durak.ai._network as network
import durak.engine._bits as bits
from durak.ai._network import Judge
from durak.engine._codes import NOBODY
from durak.engine._core import Position

_ONE = 65536
# How readily a player tries second-best moves. A fallible rival plays them often, so traps count.
_CURIOSITY, _FALLIBLE = 3000, 60000
_MOST_DEPTH = 256
_ROOM_FOR_MOVES = 768
_PLIES_A_JUDGEMENT = 6
# 256 times the square root, and 65536 over it.
_ROOTS = [isqrt(number << 16) for number in range(64)]
_INVERSE_ROOTS = [isqrt((1 << 32) // max(number, 1)) for number in range(4096)]


class Tree:
    """Node 0 is the root and its children follow. Chances are the root seat's, in 1/65536ths."""

    def __init__(self, judge: Judge, root: Position, moves: list[int], nodes: int, fallible: bool) -> None:
        self.judge, self.root, self.position = judge, root, root.copy()
        self.rivals_curiosity = _FALLIBLE if fallible else _CURIOSITY
        self.room = nodes + len(moves)
        length = self.room + 2 * _ROOM_FOR_MOVES
        self.moves = array("Q", [0]) * length
        self.totals = array("q", [0]) * length
        self.visits = array("i", [0]) * length
        self.firsts = array("i", [0]) * length
        self.widths = array("i", [0]) * length
        self.path = [0] * 256
        self.size = self.firsts[0] = self.visits[0] = 1
        self.widths[0] = len(moves)
        for move in moves:
            self.add(move, network.chance_of(judge.odds_after(root, move)))

    def add(self, move: int, chance: int) -> None:
        self.moves[self.size], self.totals[self.size], self.visits[self.size] = move, chance, 1
        self.size += 1

    def results(self) -> dict[int, tuple[int, int]]:
        """For each first move, its visits and its chance."""
        found = {}
        for node in range(1, 1 + self.widths[0]):
            found[self.moves[node]] = (self.visits[node], self.totals[node] // self.visits[node])
        return found

    def run(self, until: int) -> bool:
        while self.size < self.room:
            if self.judge.work >= until:
                return False
            self.descend()
        return True

    def descend(self) -> None:
        position, seat = self.position, self.root.to_act
        position.copy_from(self.root)
        node = depth = 0
        while True:
            self.path[depth] = node
            depth += 1
            if network.is_over(position) or depth == _MOST_DEPTH:
                chance = self.judge.chance(position, seat)
                break
            if self.widths[node] == 0:
                chance = self.expand(node)
                if self.widths[node] > 1:
                    break
            node = self.select(node, position.to_act == seat)
            network.advance(position, self.moves[node])
            if position.to_act == NOBODY and not network.is_over(position):
                position.end_bout()
        self.judge.work += 1 + depth // _PLIES_A_JUDGEMENT
        for index in range(depth):
            self.totals[self.path[index]] += chance
            self.visits[self.path[index]] += 1

    def expand(self, node: int) -> int:
        """Gives the chance after the best of the new moves, if there is a choice."""
        judge = self.judge
        best = judge.rate_choices(self.position)
        self.firsts[node], self.widths[node] = self.size, judge.choices.size
        ours = self.position.to_act == self.root.to_act
        for index in range(judge.choices.size):
            odds = judge.ratings[index] if judge.choices.size > 1 else 0
            self.add(judge.choices.moves[index], network.chance_of(odds if ours else -odds))
        return self.totals[self.firsts[node] + best]

    def select(self, node: int, ours: bool) -> int:
        """The child with the best mean, given the benefit of the doubt (UCB)."""
        best = self.firsts[node]
        if self.widths[node] == 1:
            return best
        doubt = _CURIOSITY if ours else self.rivals_curiosity
        doubt = doubt * _ROOTS[bits.highest(self.visits[node]) + 1] >> 8
        top = -_ONE
        for child in range(best, best + self.widths[node]):
            visits = self.visits[child]
            mean = self.totals[child] // visits
            inverse = _INVERSE_ROOTS[visits] if visits < 4096 else _INVERSE_ROOTS[min(visits >> 8, 4095)] >> 4
            promise = (mean if ours else _ONE - mean) + (doubt * inverse >> 16)
            if promise > top:
                best, top = child, promise
        return best
