"""Tries a move on a sampled deal: the network plays every seat, each from its own knowledge, for a few bouts."""

import durak.ai.endgame.hashing as hashing
import durak.ai.lookahead as lookahead
import durak.ai.network.evaluator as network
import durak.engine.core.bits as bits
from durak.ai.endgame.hashing import Memo
from durak.ai.endgame.tree_search import TreeSearch
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.position import Position

# What the bookkeeping costs, in positions evaluated.
_WORK_OF_A_PLAYOUT = 4
_MEMO_BITS = 14


class Playouts:
    """`deal` is the position that each playout starts from, with the hidden cards wherever the caller has put them.

    Once a duel's talon has no more than `tree_talon` cards, a tree search of `tree_work` gives the result.
    `sequels` are the seat's own moves that follow a first move at once.
    """

    def __init__(self, evaluator: Evaluator, deal: Position, bouts: int, tree_talon: int, tree_work: int) -> None:
        self.evaluator, self.deal, self.bouts = evaluator, deal, bouts
        self.position = deal.copy()
        self.seat = deal.to_act
        self.tree_talon, self.tree_work, self.tree_until = tree_talon, tree_work, 0
        self.tree = TreeSearch(evaluator, self.position, tree_work, False)
        self.moves, self.endgames = Memo(_MEMO_BITS), Memo(_MEMO_BITS - 2)
        self.sequels: dict[int, list[int]] = {}
        self.before = [0] * 6
        self.bouts_left = self.bottom = self.result = 0

    def begin(self, move: int) -> None:
        self.position.copy_from(self.deal)
        self.bouts_left, self.bottom, self.tree_until = self.bouts, self.deal.rules.face_up_index + 1, 0
        self.evaluator.work += _WORK_OF_A_PLAYOUT
        self.make(move)
        for sequel in self.sequels.get(move, ()):
            self.make(sequel)

    def run(self, until: int) -> bool:
        """Plays until the work reaches `until`. Returns whether it is done; `result` is then the seat's chance."""
        position = self.position
        while self.bouts_left > 0 and not position.is_settled(self.seat):
            if self.evaluator.work >= until:
                return False
            if position.bout_is_over():
                self.refill()
            elif position.talon_size <= self.tree_talon and self.is_duel():
                return self.search_endgame(until)
            else:
                self.make(self.choose())
        self.result = self.evaluate_leaf()
        return True

    def choose(self) -> int:
        """Returns the network's move. It is cached, since a seat meets the same choice on many deals."""
        key = hashing.key_of_knowledge(self.position)
        if not self.moves.has(key):
            self.moves.put(key, self.evaluator.choose(self.position))
        return self.moves.get(key)

    def is_duel(self) -> bool:
        return bits.count(self.position.live) == 2 and self.position.live >> self.seat & 1 == 1

    def search_endgame(self, until: int) -> bool:
        """Ends the playout with a tree search. Both sides see the deal in it, yet it errs less than the network."""
        key = hashing.key_of_knowledge(self.position)
        for index in range(self.position.talon_size):
            if index != self.position.rules.face_up_index:
                key = hashing.mix(key, self.position.talon[index])
        if not self.endgames.has(key):
            if self.tree_until == 0:
                self.tree_until = self.evaluator.work + self.tree_work
                self.tree.begin()
            if not self.tree.run(min(until, self.tree_until)) and self.evaluator.work < self.tree_until:
                return False
            self.endgames.put(key, self.tree.chance())
        chance = self.endgames.get(key)
        self.result = chance if self.position.to_act == self.seat else 65536 - chance
        return True

    def make(self, move: int) -> None:
        lookahead.advance(self.position, move)
        if self.position.bout_is_over() or (self.position.pairs == 0 and self.position.talon_size == 0):
            self.bouts_left -= 1

    def refill(self) -> None:
        """Ends the bout, but lets the searching seat draw from the other end of the hidden cards.

        Any order is as likely as any other, and this way each move that is tried meets the same luck.
        """
        position = self.position
        first = position.rules.face_up_index + 1
        top = self.bottom + position.talon_size - first - 1
        for seat in range(position.rules.players):
            self.before[seat] = position.hands[seat]
        position.end_bout()
        self.evaluator.work += 1
        for seat in range(position.rules.players):
            drawn = position.hands[seat] & ~self.before[seat] & ~position.exposed
            position.hands[seat] ^= drawn
            for _ in range(bits.count(drawn)):
                if seat == self.seat:
                    position.hands[seat] |= bits.bit(self.deal.talon[self.bottom])
                    self.bottom += 1
                else:
                    position.hands[seat] |= bits.bit(self.deal.talon[top])
                    top -= 1
        for index in range(first, position.talon_size):
            position.talon[index] = self.deal.talon[self.bottom + index - first]

    def evaluate_leaf(self) -> int:
        position = self.position
        logit = self.evaluator.logit(position, self.seat)
        if self.is_duel() and not position.is_over():
            # The rival knows the other half of the deal.
            logit = (logit - self.evaluator.logit(position, position.next_opponent(self.seat))) >> 1
        return network.win_chance(logit)
