"""Reads the other players' hands from their play, while a game is replayed with stand-ins for the hidden cards.

For each move it asks of each unseen card: had he held this, would he not have played it instead?
"""

import durak.ai._network as network
import durak.engine._bits as bits
import durak.engine._core as core
from durak.ai._network import Judge
from durak.engine._chance import Chance
from durak.engine._codes import BEAT
from durak.engine._core import MoveList, Position

_ONE = 65536
_WORK_OF_A_MOVE = 8
# How surely a player is taken to prefer the better move, and the chance left that he never thought of it.
_SHARPNESS, _OVERSIGHT = 14, 12000


class Reader:
    """`shares[52 * seat + card]` is the chance, in 1/65536ths, that the seat hides that card of the `pool`."""

    def __init__(self, judge: Judge, position: Position, pool: int, chance: Chance) -> None:
        self.judge, self.position, self.pool, self.chance = judge, position, pool, chance
        self.trial = position.copy()
        self.moves = MoveList()
        self.shares = [0] * 312
        self.move = self.waiting = 0

    def add_cards(self, seat: int, count: int, barred: int) -> None:
        """The seat has been given `count` unseen cards, none of them `barred`."""
        suspects = self.pool & ~self.position.exposed & ~barred
        free = 0
        for card in range(52):
            if suspects >> card & 1:
                free += _ONE - self.shares[52 * seat + card]
        for card in range(52):
            if suspects >> card & 1 and free:
                room = _ONE - self.shares[52 * seat + card]
                self.shares[52 * seat + card] += min(room, room * count * _ONE // free)

    def rescale(self, seat: int) -> None:
        """Makes the seat's shares add up to the number of cards that it hides."""
        suspects = self.pool & ~self.position.exposed
        wanted = _ONE * bits.count(self.position.hands[seat] & ~self.position.exposed)
        for _ in range(3):
            total = 1
            for card in range(52):
                if suspects >> card & 1:
                    total += self.shares[52 * seat + card]
            for card in range(52):
                if suspects >> card & 1:
                    self.weigh(52 * seat + card, min(wanted * _ONE // total, 16 * _ONE))

    def weigh(self, index: int, factor: int) -> None:
        share = self.shares[index]
        if share:
            held = share * factor
            self.shares[index] = max(1, held * _ONE // (held + (_ONE - share) * _ONE + 1))

    def study(self, move: int, closely: bool) -> None:
        """Begins on the move that the seat to act is about to make; `run` does the work."""
        position = self.position
        self.move = move
        self.waiting = self.pool & ~position.exposed & ~core.cards_of(move)
        self.judge.work += _WORK_OF_A_MOVE
        if not closely or not position.hands[position.to_act] & ~position.exposed & ~core.cards_of(move):
            self.waiting = 0
        elif position.is_defending():
            answers = position.led_rank() if position.transfer_is_open() else 0
            for index in range(position.pairs):
                if position.unbeaten >> position.attacks[index] & 1:
                    answers |= position.beaters_of(position.attacks[index])
            self.waiting &= answers
        elif position.pairs:
            self.waiting &= core.same_ranks(position.table)

    def run(self, until: int) -> bool:
        while self.waiting:
            if self.judge.work >= until:
                return False
            card = bits.lowest(self.waiting)
            self.waiting &= self.waiting - 1
            factor = _OVERSIGHT + self.likelihood(card) * (_ONE - _OVERSIGHT) // _ONE
            self.weigh(52 * self.position.to_act + card, factor)
        return True

    def likelihood(self, card: int) -> int:
        """The chance of the move under study rather than one with this card, in a hand that is likely otherwise."""
        trial, seat = self.trial, self.position.to_act
        trial.copy_from(self.position)
        fixed = core.cards_of(self.move) | bits.bit(card)
        give(trial, seat, card, fixed)
        for _ in range(bits.count(trial.hands[seat] & ~trial.exposed & ~fixed)):
            other = self.likely_card(seat, self.pool & ~trial.exposed & ~fixed)
            if other < 0:
                break
            fixed |= bits.bit(other)
            give(trial, seat, other, fixed)
        trial.list_moves(self.moves)
        self.judge.work += 1
        best, found = 0, False
        for index in range(self.moves.size):
            move = self.moves.moves[index]
            if core.kind_of(move) == BEAT == core.kind_of(self.move) and core.target_of(move ^ self.move):
                continue
            if core.cards_of(move) >> card & 1:
                odds = self.judge.odds_after(trial, move)
                best, found = max(best, odds) if found else odds, True
        if not found:
            return _ONE
        return network.chance_of((self.judge.odds_after(trial, self.move) - best) * _SHARPNESS)

    def likely_card(self, seat: int, suspects: int) -> int:
        total, cards = 0, suspects
        while cards:
            total += self.shares[52 * seat + bits.lowest(cards)]
            cards &= cards - 1
        total = self.chance.below(total) if total else 0
        while suspects:
            card = bits.lowest(suspects)
            total -= self.shares[52 * seat + card]
            if total < 0:
                return card
            suspects &= suspects - 1
        return -1


def give(position: Position, seat: int, card: int, keep: int) -> None:
    """Swaps a hidden card into the seat's hand, for a hidden one that is not among `keep`."""
    if position.hands[seat] >> card & 1:
        return
    spare = bits.lowest(position.hands[seat] & ~position.exposed & ~keep)
    for other in range(position.law.players):
        if other == seat or position.hands[other] >> card & 1:
            position.hands[other] ^= bits.bit(card) | bits.bit(spare)
    for index in range(1, position.talon_size):
        if position.talon[index] == card:
            position.talon[index] = spare
