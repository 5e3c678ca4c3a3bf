"""Updates beliefs about the other hands from their play, while a game is replayed with stand-ins for the hidden cards.

A card becomes less likely in a hand if the network would have played it rather than the move that was made.
"""

from array import array

import durak.ai.network.evaluator as network
import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.constants import BEAT, CARD_COUNT, MOST_SEATS
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

_ONE = 65536
_WORK_OF_A_MOVE = 8
# How surely a player is taken to prefer the better move, and the chance left that he never thought of it.
_IN_A_DUEL, _AT_A_LARGER_TABLE = (14, 12000), (7, 10000)


class BeliefTracker:
    """`beliefs[CARD_COUNT * seat + card]` is the chance, in 1/65536ths, that the seat hides that card of the `pool`."""

    def __init__(self, evaluator: Evaluator, position: Position, pool: int, rng: Rng, hands: int) -> None:
        """Each card is tried in so many sampled `hands`."""
        self.evaluator, self.position, self.pool, self.rng = evaluator, position, pool, rng
        self.hands = hands
        self.inverse_temperature, self.floor = _IN_A_DUEL if position.rules.players == 2 else _AT_A_LARGER_TABLE
        self.trial = position.copy()
        self.moves = MoveList()
        self.beliefs = array("i", [0] * CARD_COUNT * MOST_SEATS)
        self.move = self.waiting = 0

    def add_cards(self, seat: int, count: int, barred: int) -> None:
        """Notes that the seat got `count` unseen cards, none of them `barred`."""
        candidates = self.pool & ~self.position.exposed & ~barred
        free = 0
        for card in range(CARD_COUNT):
            if candidates >> card & 1:
                free += _ONE - self.beliefs[CARD_COUNT * seat + card]
        for card in range(CARD_COUNT):
            if candidates >> card & 1 and free:
                room = _ONE - self.beliefs[CARD_COUNT * seat + card]
                self.beliefs[CARD_COUNT * seat + card] += min(room, room * count * _ONE // free)

    def rescale(self, seat: int) -> None:
        """Makes the seat's beliefs add up to the number of cards that it hides."""
        candidates = self.pool & ~self.position.exposed
        wanted = _ONE * bits.count(self.position.hands[seat] & ~self.position.exposed)
        for _ in range(3):
            total = 1
            for card in range(CARD_COUNT):
                if candidates >> card & 1:
                    total += self.beliefs[CARD_COUNT * seat + card]
            for card in range(CARD_COUNT):
                if candidates >> card & 1:
                    self.weigh(CARD_COUNT * seat + card, min(wanted * _ONE // total, 16 * _ONE))

    def weigh(self, index: int, factor: int) -> None:
        belief = self.beliefs[index]
        if belief:
            held = belief * factor
            self.beliefs[index] = max(1, held * _ONE // (held + (_ONE - belief) * _ONE + 1))

    def observe(self, move: int, closely: bool) -> None:
        """Sets the move that the seat to act is about to make. `run` then updates the beliefs."""
        position = self.position
        self.move = move
        self.waiting = self.pool & ~position.exposed & ~move_codes.cards_of(move)
        self.evaluator.work += _WORK_OF_A_MOVE
        if not closely or not position.hands[position.to_act] & ~position.exposed & ~move_codes.cards_of(move):
            self.waiting = 0
        elif position.is_defending():
            answers = position.led_rank() if position.transfer_is_open() else 0
            for index in range(position.pairs):
                if position.unbeaten >> position.attacks[index] & 1:
                    answers |= position.beaters_of(position.attacks[index])
            self.waiting &= answers
        elif position.pairs:
            self.waiting &= position.table_ranks()

    def run(self, until: int) -> bool:
        while self.waiting:
            if self.evaluator.work >= until:
                return False
            card = bits.lowest(self.waiting)
            self.waiting &= self.waiting - 1
            total = 0
            for _ in range(self.hands):
                total += self.likelihood(card)
            factor = self.floor + total // self.hands * (_ONE - self.floor) // _ONE
            self.weigh(CARD_COUNT * self.position.to_act + card, factor)
        return True

    def likelihood(self, card: int) -> int:
        """Returns the chance of the observed move rather than one with this card, in a sampled hand that holds it."""
        trial, seat = self.trial, self.position.to_act
        trial.copy_from(self.position)
        fixed = move_codes.cards_of(self.move) | bits.bit(card)
        put_in_hand(trial, seat, card, fixed)
        for _ in range(bits.count(trial.hands[seat] & ~trial.exposed & ~fixed)):
            other = self.likely_card(seat, self.pool & ~trial.exposed & ~fixed)
            if other < 0:
                break
            fixed |= bits.bit(other)
            put_in_hand(trial, seat, other, fixed)
        self.moves.fill_from(trial, move_codes.cards_of(self.move) | bits.bit(card))
        self.evaluator.work += 1
        best, found = 0, False
        for index in range(self.moves.size):
            move = self.moves.moves[index]
            both_beat = move_codes.kind_of(move) == BEAT == move_codes.kind_of(self.move)
            if move_codes.cards_of(move) >> card & 1 and not (both_beat and move_codes.target_of(move ^ self.move)):
                logit = self.evaluator.logit_after(trial, move)
                best, found = max(best, logit) if found else logit, True
        if not found:
            return _ONE
        return network.win_chance((self.evaluator.logit_after(trial, self.move) - best) * self.inverse_temperature)

    def likely_card(self, seat: int, candidates: int) -> int:
        total, cards = 0, candidates
        while cards:
            total += self.beliefs[CARD_COUNT * seat + bits.lowest(cards)]
            cards &= cards - 1
        total = self.rng.below(total) if total else 0
        while candidates:
            card = bits.lowest(candidates)
            total -= self.beliefs[CARD_COUNT * seat + card]
            if total < 0:
                return card
            candidates &= candidates - 1
        return -1


def put_in_hand(position: Position, seat: int, card: int, keep: int) -> None:
    """Swaps a hidden card into the seat's hand, for a hidden one that is not among `keep`."""
    if position.hands[seat] >> card & 1:
        return
    spare = bits.lowest(position.hands[seat] & ~position.exposed & ~keep)
    for other in range(position.rules.players):
        if other == seat or position.hands[other] >> card & 1:
            position.hands[other] ^= bits.bit(card) | bits.bit(spare)
    for index in range(position.talon_size):
        if position.talon[index] == card:
            position.talon[index] = spare
