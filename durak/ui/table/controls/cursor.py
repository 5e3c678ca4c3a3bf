"""The card of the hand that keys and a gamepad point at."""

from collections.abc import Sequence

from durak.engine import Card


class Cursor:
    """A place in the hand. It moves to a card that can be played, unless the player has put it where it is."""

    def __init__(self) -> None:
        self._index = 0
        self._aimed_in: frozenset[Card] = frozenset()  # the hand in which the player last moved it

    def card_in(self, hand: Sequence[Card]) -> Card:
        return hand[min(self._index, len(hand) - 1)]

    def put_on(self, card: Card, hand: Sequence[Card]) -> None:
        self._index, self._aimed_in = hand.index(card), frozenset(hand)

    def step(self, step: int, hand: Sequence[Card], stops: Sequence[Card]) -> None:
        """Moves to the next of the `stops` in this direction, round the end of the hand."""
        here = hand.index(self.card_in(hand))
        onward = (hand[(here + step * distance) % len(hand)] for distance in range(1, len(hand) + 1))
        self.put_on(next(card for card in onward if card in stops), hand)

    def settle(self, hand: Sequence[Card], stops: Sequence[Card]) -> None:
        """Moves to the nearest of the `stops`. A card that the player has aimed at is kept until the hand changes."""
        if hand and self._aimed_in != frozenset(hand):
            self._aimed_in = frozenset()
            self._index = min(map(hand.index, stops), key=lambda index: abs(index - self._index))
