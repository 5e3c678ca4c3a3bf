"""Tries a move on a sampled deal: the network plays every seat, each from its own knowledge, for a few bouts."""

import durak.ai.lookahead as lookahead
import durak.ai.network.evaluator as network
import durak.engine.core.bits as bits
from durak.ai.endgame.tree_search import TreeSearch
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.position import MoveList, Position

# What the bookkeeping costs, in positions evaluated.
_WORK_OF_A_PLAYOUT = 2


class Playouts:
    """`deal` is the position that each playout starts from, with the hidden cards wherever the caller has put them."""

    def __init__(self, evaluator: Evaluator, deal: Position, bouts: int, endgame_work: int) -> None:
        self.evaluator, self.deal, self.bouts = evaluator, deal, bouts
        self.position = deal.copy()
        self.seat = deal.to_act
        self.endgame_work, self.tree_until = endgame_work, 0
        self.tree = TreeSearch(evaluator, self.position, endgame_work, False)
        self.choices = MoveList()
        self.before = [0] * 6
        self.bouts_left = self.bottom = self.result = 0

    def begin(self, move: int) -> None:
        self.position.copy_from(self.deal)
        self.bouts_left, self.bottom, self.tree_until = self.bouts, 1, 0
        self.evaluator.work += _WORK_OF_A_PLAYOUT
        self.make(move)

    def run(self, until: int) -> bool:
        """Once done, `result` is the seat's chance at the end of the line."""
        position = self.position
        while self.bouts_left > 0 and not position.is_settled(self.seat):
            if self.evaluator.work >= until:
                return False
            if position.bout_is_over():
                self.refill()
            elif self.endgame_work and position.talon_size <= 1 and self.is_duel():
                return self.search_endgame(until)
            else:
                self.make(self.evaluator.choose(position))
        self.result = self.evaluate_leaf()
        return True

    def is_duel(self) -> bool:
        return bits.count(self.position.live) == 2 and self.position.live >> self.seat & 1 == 1

    def search_endgame(self, until: int) -> bool:
        """The network misplays open cards, so a small tree tells the outcome better than playing on would."""
        if self.tree_until == 0:
            self.tree_until = self.evaluator.work + self.endgame_work
            self.tree.clear()
            lookahead.list_choices(self.position, self.choices)
            for index in range(self.choices.size):
                self.tree.add_first_move(self.choices.moves[index], 0)
        if not self.tree.run(min(until, self.tree_until)) and self.evaluator.work < self.tree_until:
            return False
        self.result = self.tree.chance() if self.position.to_act == self.seat else 65536 - self.tree.chance()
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
        top = self.bottom + position.talon_size - 2
        for seat in range(position.rules.players):
            self.before[seat] = position.hands[seat]
        position.end_bout()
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
        for index in range(1, position.talon_size):
            position.talon[index] = self.deal.talon[self.bottom + index - 1]

    def evaluate_leaf(self) -> int:
        position = self.position
        logit = self.evaluator.logit(position, self.seat)
        if self.is_duel() and not position.is_over():
            # The rival knows the other half of the deal.
            logit = (logit - self.evaluator.logit(position, position.next_opponent(self.seat))) >> 1
        return network.win_chance(logit)
