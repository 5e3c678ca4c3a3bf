"""Tries a move on an imagined deal: the network plays every seat, each from its own knowledge, for a few bouts."""

import durak.ai._network as network
import durak.engine._bits as bits
from durak.ai._guess import Guess
from durak.ai._network import Judge
from durak.engine._codes import NOBODY
from durak.engine._core import Position

# What dealing and bookkeeping cost, in positions judged.
_WORK_OF_A_DEAL, _WORK_OF_A_LINE = 3, 2


class Playouts:
    def __init__(self, judge: Judge, root: Position, guess: Guess, bouts: int) -> None:
        self.judge, self.guess = judge, guess
        self.deal = root.copy()
        self.position = root.copy()
        self.seat, self.bouts = root.to_act, bouts
        self.before = [0] * 6
        self.bouts_left = self.bottom = self.result = 0

    def redeal(self) -> None:
        self.guess.deal(self.deal)
        self.judge.work += _WORK_OF_A_DEAL

    def begin(self, move: int) -> None:
        self.position.copy_from(self.deal)
        self.bouts_left, self.bottom = self.bouts, 1
        self.judge.work += _WORK_OF_A_LINE
        self.make(move)

    def run(self, until: int) -> bool:
        """Once done, `result` is the seat's chance at the end of the line."""
        position = self.position
        while self.bouts_left > 0 and not network.is_settled(position, self.seat):
            if self.judge.work >= until:
                return False
            if position.to_act == NOBODY:
                self.refill()
            else:
                self.make(self.judge.choose(position))
        self.result = self.appraise()
        return True

    def make(self, move: int) -> None:
        network.advance(self.position, move)
        if self.position.to_act == NOBODY or (self.position.pairs == 0 and self.position.talon_size == 0):
            self.bouts_left -= 1

    def refill(self) -> None:
        """Ends the bout, but lets the searching seat draw from the other end of the hidden cards.

        Any order is as likely as any other, and this way each move that is tried meets the same luck.
        """
        position = self.position
        top = self.bottom + position.talon_size - 2
        for seat in range(position.law.players):
            self.before[seat] = position.hands[seat]
        position.end_bout()
        for seat in range(position.law.players):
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

    def appraise(self) -> int:
        position = self.position
        odds = self.judge.odds(position, self.seat)
        if bits.count(position.live) == 2 and position.live >> self.seat & 1 and not network.is_over(position):
            # The rival knows the other half of the deal.
            odds = (odds - self.judge.odds(position, position.next_opponent(self.seat))) >> 1
        return network.chance_of(odds)
