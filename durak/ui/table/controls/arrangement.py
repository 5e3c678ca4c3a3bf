"""The order that the player has given their hand by moving its cards."""

from collections.abc import Collection, Sequence

from durak.engine import Card
from durak.storage.settings import Settings
from durak.ui.table.layout import sorted_hand
from durak.ui.table.tableau import Tableau


def moved(hand: Sequence[Card], cards: Collection[Card], index: int) -> tuple[Card, ...]:
    """The hand with these of its cards taken out, and put back side by side from this index on."""
    rest = [card for card in hand if card not in cards]
    index = max(0, min(index, len(rest)))
    return (*rest[:index], *(card for card in hand if card in cards), *rest[index:])


def _with_new_cards(order: Sequence[Card], in_sequence: Sequence[Card]) -> tuple[Card, ...]:
    """The hand in this order. A card that is new to it joins the card that comes before it in the sorted hand."""
    hand = [card for card in order if card in in_sequence]
    for index, card in enumerate(in_sequence):
        if card not in hand:
            hand.insert(hand.index(in_sequence[index - 1]) + 1 if index else 0, card)
    return tuple(hand)


class Arrangement:
    """Each person's own order. It lasts for the game, or until they sort the hand."""

    def __init__(self) -> None:
        self.preview: tuple[Card, ...] = ()  # the order that letting go of the dragged cards would give
        self._orders: dict[int, tuple[Card, ...]] = {}  # by seat
        self._sorting: tuple[str, bool] | None = None

    def keep(self, seat: int, order: tuple[Card, ...]) -> None:
        self._orders[seat] = order

    def apply(self, tableau: Tableau, settings: Settings) -> None:
        """Gives the tableau the order of the viewer's hand, or none where that is simply sorted."""
        seat, sorting = tableau.seat, (settings.sort, settings.trumps_apart)
        if sorting != self._sorting:
            self._sorting, self._orders[seat] = sorting, ()
        if tableau.reader is None:
            tableau.hand_order = ()
            return
        if order := self._orders.get(seat, ()):
            pieces = sorted_hand(tableau.hands[seat], tableau.trump, tableau.trumps, *sorting)
            order = self._orders[seat] = _with_new_cards(order, [piece for piece in pieces if isinstance(piece, Card)])
        tableau.hand_order = self.preview or order
