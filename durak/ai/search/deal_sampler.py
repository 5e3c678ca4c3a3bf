"""Samples deals of the unseen cards, to fit the beliefs about where they lie."""

import durak.engine.core.bits as bits
import durak.engine.core.dealer as dealer
from durak.engine.core.constants import CARD_COUNT
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

_ONE = 65536
_TALON, _HIDDEN_TRUMP = 6, 7  # places beside the seats
_SWAPS_A_CARD = 4
_FIRST_SHUFFLES = 10


class DealSampler:
    """`beliefs[CARD_COUNT * seat + card]` is the chance, in 1/65536ths, that the seat hides the card."""

    def __init__(self, position: Position, beliefs: list[int], rng: Rng, viewer: int | None = None) -> None:
        """The `viewer` keeps its hand. It is the seat to act unless another is named."""
        self.rng = rng
        own = position.to_act if viewer is None else viewer
        self.cards = [0] * 64
        self.owners = [0] * 64
        self.weights = [0] * 512
        self.size = 0
        for seat in range(position.rules.players):
            hidden = position.hand(seat) & ~position.exposed if seat != own else 0
            while hidden:
                self.place(bits.lowest(hidden), seat)
                hidden &= hidden - 1
        talon = position.talon_cards()
        if position.trumps_may_change():
            self.place(talon[0], _HIDDEN_TRUMP)
        self.held = self.size
        for card in talon[position.rules.face_up_index + 1 :]:
            self.place(card, _TALON)
        for index in range(CARD_COUNT * _TALON):
            belief = min(beliefs[index], _ONE - 256)
            self.weights[index] = (belief * 1024 + _ONE - 1) // (_ONE - belief) if belief else 0
        unseen = 0
        for index in range(self.size):
            unseen |= bits.bit(self.cards[index])
        self.hidden_trumps = dealer.possible_hidden_trumps(position, unseen)
        for index in range(2 * CARD_COUNT):
            self.weights[CARD_COUNT * _TALON + index] = 1024
        for _ in range(_FIRST_SHUFFLES):
            self.shuffle()

    def place(self, card: int, owner: int) -> None:
        self.cards[self.size], self.owners[self.size] = card, owner
        self.size += 1

    def may_lie(self, card: int, place: int) -> bool:
        return self.owners[place] != _HIDDEN_TRUMP or self.hidden_trumps >> card & 1 != 0

    def shuffle(self) -> None:
        """Swaps cards between places, the more readily the likelier it makes the deal (Metropolis)."""
        for _ in range(_SWAPS_A_CARD):
            for here in range(self.held):
                there = self.rng.below(self.size)
                ours, theirs = CARD_COUNT * self.owners[here], CARD_COUNT * self.owners[there]
                card, other = self.cards[here], self.cards[there]
                now = self.weights[ours + card] * self.weights[theirs + other]
                then = self.weights[ours + other] * self.weights[theirs + card]
                if not (self.may_lie(other, here) and self.may_lie(card, there)):
                    continue
                if then >= now or then * 1024 > now * self.rng.below(1024):
                    self.cards[here], self.cards[there] = other, card
        for here in range(self.size - 1, self.held, -1):
            there = self.held + self.rng.below(here - self.held + 1)
            self.cards[here], self.cards[there] = self.cards[there], self.cards[here]

    def deal(self, position: Position) -> None:
        """Deals the unseen cards anew, in a copy of the position that the sampler was made for."""
        self.shuffle()
        in_hands = self.held - position.trumps_may_change()
        for index in range(in_hands):
            position.hands[self.owners[index]] &= position.exposed
        for index in range(in_hands):
            position.hands[self.owners[index]] |= bits.bit(self.cards[index])
        if in_hands < self.held:
            position.talon[0] = self.cards[in_hands]
        for index in range(self.held, self.size):
            position.talon[position.rules.face_up_index + 1 + index - self.held] = self.cards[index]
