"""Samples deals of the unseen cards, to fit the beliefs about where they lie."""

import durak.engine.core.bits as bits
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

_ONE = 65536
_TALON = 6
_SWAPS_A_CARD = 4
_FIRST_SHUFFLES = 10


class DealSampler:
    """`beliefs[52 * seat + card]` is the chance, in 1/65536ths, that the seat hides the card."""

    def __init__(self, position: Position, beliefs: list[int], rng: Rng) -> None:
        self.rng = rng
        self.cards = [0] * 52
        self.owners = [0] * 52
        self.weights = [0] * 364
        self.size = 0
        for seat in range(position.rules.players):
            hidden = position.hands[seat] & ~position.exposed if seat != position.to_act else 0
            while hidden:
                self.place(bits.lowest(hidden), seat)
                hidden &= hidden - 1
        self.held = self.size
        for index in range(1, position.talon_size):
            self.place(position.talon[index], _TALON)
        for index in range(52 * _TALON):
            belief = min(beliefs[index], _ONE - 256)
            self.weights[index] = (belief * 1024 + _ONE - 1) // (_ONE - belief) if belief else 0
        for index in range(52):
            self.weights[52 * _TALON + index] = 1024
        for _ in range(_FIRST_SHUFFLES):
            self.shuffle()

    def place(self, card: int, owner: int) -> None:
        self.cards[self.size], self.owners[self.size] = card, owner
        self.size += 1

    def shuffle(self) -> None:
        """Swaps cards between places, the more readily the likelier it makes the deal (Metropolis)."""
        for _ in range(_SWAPS_A_CARD):
            for here in range(self.held):
                there = self.rng.below(self.size)
                ours, theirs = 52 * self.owners[here], 52 * self.owners[there]
                card, other = self.cards[here], self.cards[there]
                now = self.weights[ours + card] * self.weights[theirs + other]
                then = self.weights[ours + other] * self.weights[theirs + card]
                if then >= now or then * 1024 > now * self.rng.below(1024):
                    self.cards[here], self.cards[there] = other, card
        for here in range(self.size - 1, self.held, -1):
            there = self.held + self.rng.below(here - self.held + 1)
            self.cards[here], self.cards[there] = self.cards[there], self.cards[here]

    def deal(self, position: Position) -> None:
        """Lays the unseen cards of the position that this was made for out anew."""
        self.shuffle()
        for index in range(self.held):
            position.hands[self.owners[index]] &= position.exposed
        for index in range(self.held):
            position.hands[self.owners[index]] |= bits.bit(self.cards[index])
        for index in range(self.held, self.size):
            position.talon[1 + index - self.held] = self.cards[index]
