"""A deal that keepsakes and hosts can change, before it becomes the start of an ordinary record."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain

from durak.engine import Card, Rules, Start, Suit, deal
from durak.play.modes.night.dice import Dice

PLAYER, NEXT = 0, 1  # the seats of the player, and of the one after them, who is a rival also in teams
_JOKERS = (Card.parse("XB"), Card.parse("XR"))


class Cards:
    """It knows every card, so no screen gets it. The talon is listed top first."""

    def __init__(self, rules: Rules, number: int) -> None:
        start = deal(rules, number)
        self.rules, self.trump = rules, start.trump
        self.hands, self.talon = [list(hand) for hand in start.hands], list(start.talon)
        self.attacker: int | None = None
        self.gifts: dict[Card, str] = {}  # the player's cards that a keepsake brought, with its id
        self._dice = Dice(number)

    @property
    def start(self) -> Start:
        return Start(tuple(tuple(sorted(hand)) for hand in self.hands), tuple(self.talon), self.trump, self.attacker)

    @property
    def stock(self) -> list[Card]:
        """The talon without the face-up card and the hidden trump."""
        return self.talon[: len(self.talon) - (self.trump is not None) - self.rules.hidden_trump]

    @property
    def face_up(self) -> Card:
        return self.talon[len(self.stock)]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.rules.players) if seat not in self.rules.team_of(PLAYER)]

    def is_trump(self, card: Card) -> bool:
        if self.trump is None:
            return False
        return card.is_red == self.trump.is_red if card.is_joker else card.suit == self.trump

    def best_first(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: (self.is_trump(card), card), reverse=True)

    def lowest(self, seat: int) -> Card:
        return self.best_first(self.hands[seat])[-1]

    def trumps_of(self, seat: int) -> list[Card]:
        """Lowest first."""
        return sorted(filter(self.is_trump, self.hands[seat]))

    def movable(self) -> list[Card]:
        """List the cards of the stock, and then those of the hands."""
        return [*self.stock, *chain(*self.hands)]

    def exchange(self, one: Card, other: Card) -> None:
        """Let two cards change places, wherever they lie."""
        for pile in (*self.hands, self.talon):
            pile[:] = [other if card == one else one if card == other else card for card in pile]

    def exchange_from_stock(self, card: Card, wanted: Callable[[Card], bool]) -> None:
        """Exchange a card for any wanted one of the stock, if there is one."""
        if found := list(filter(wanted, self.stock)):
            self.exchange(card, self._dice.pick(found))

    def raise_lowest(self, seat: int, wanted: Callable[[Card], bool]) -> None:
        """Exchange a seat's lowest card for a better one of the stock that is wanted."""
        lowest = self.lowest(seat)
        self.exchange_from_stock(lowest, lambda card: wanted(card) and self.best_first((card, lowest))[0] == card)

    def fill_up_trumps(self, seat: int, count: int) -> None:
        """Exchange a seat's lowest cards for trumps of the stock, until it holds so many."""
        for _ in range(count - len(self.trumps_of(seat))):
            self.raise_lowest(seat, self.is_trump)

    def take_away(self, trumps: Iterable[Card]) -> None:
        """Exchange these trumps for plain cards of the stock."""
        for trump in trumps:
            self.exchange_from_stock(trump, lambda card: not self.is_trump(card))

    def give(self, seat: int, card: Card) -> None:
        """Exchange a seat's lowest card for this one, unless the seat holds it."""
        if card not in self.hands[seat]:
            self.exchange(self.lowest(seat), card)

    def give_highest_trumps(self, seat: int, count: int = 1) -> None:
        """Give the highest that do not lie at the talon's bottom. A joker does not count."""
        for trump in sorted(card for card in self.movable() if card.suit == self.trump)[-count:]:
            self.give(seat, trump)

    def give_joker(self, seat: int) -> None:
        """Give the best joker that the seat lacks. A deck without jokers gets both."""
        if not self.rules.jokers:
            self.rules = replace(self.rules, jokers=True)
            for joker in _JOKERS:
                self._bury(joker)
        for joker in self.best_first(joker for joker in _JOKERS if joker not in self.hands[seat])[:1]:
            self.give(seat, joker)

    def add_from_stock(self, seat: int, card: Card) -> None:
        self.talon.remove(card)
        self.hands[seat].append(card)

    def draw_for(self, seat: int, card: Card) -> None:
        """Put a card of the seat's into the stock, and give it the top card."""
        self.hands[seat].remove(card)
        self.add_from_stock(seat, self.talon[0])
        self._bury(card)

    def name_trumps(self, seat: int, suit: Suit) -> None:
        """Turn up a card of this suit: one of the stock, or else of another hand, or as a last resort the seat's."""
        others = (hand for other, hand in enumerate(self.hands) if other != seat)
        cards = chain(reversed(self.stock), *others, self.hands[seat])
        self.exchange(self.face_up, next(card for card in cards if card.suit == suit))
        self.trump = suit

    def _bury(self, card: Card) -> None:
        self.talon.insert(self._dice.below(len(self.stock) + 1), card)
