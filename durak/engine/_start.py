"""Where a game begins: a numbered deal, or any position between bouts."""

from collections import Counter
from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from itertools import chain
from random import SystemRandom

from durak.engine._cards import CARDS, Card, Suit, as_card, as_cards, as_suit, cards_in, mask_of
from durak.engine._errors import PositionError, RulesError, require, whole_number
from durak.engine._rules import Rules
from durak.engine.core.constants import MOST_SEATS, NO_CARD, NOBODY
from durak.engine.core.dealer import open_game, shuffle_and_deal
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng
from durak.engine.core.rule_set import RuleSet

DEAL_NUMBERS = range(1, 10**12)


@dataclass(frozen=True)
class Start:
    """The talon is listed top first. Cards named nowhere are discarded. Without `attacker` the lowest trump starts."""

    hands: tuple[tuple[Card, ...], ...]
    talon: tuple[Card, ...]
    trump: Suit
    attacker: int | None = None
    shown: Card | None = None
    """Where there is no talon: the card in a hand that was shown to set the trump suit."""

    def __post_init__(self) -> None:
        """Refuses what no rules could make sense of. Whether it fits the rules is for `Game` to say."""
        require(self.hands, Collection, "the hands", PositionError)
        for cards in (*self.hands, self.talon):
            require(cards, Collection, "each hand, and the talon,", PositionError)
            as_cards(cards, PositionError)
        if isinstance(self.hands, Set | Mapping) or isinstance(self.talon, Set | Mapping):
            raise PositionError("the hands and the talon have an order, so they come in a tuple or a list")
        object.__setattr__(self, "trump", as_suit(self.trump, PositionError))
        if self.shown is not None:
            object.__setattr__(self, "shown", as_card(self.shown, PositionError))
        if self.attacker is not None:
            whole_number(self.attacker, None, "the attacker must be a seat's number", PositionError)


def new_deal_number() -> int:
    return SystemRandom().choice(DEAL_NUMBERS)


def deal(rules: Rules, number: int, last_durak: int | None = None) -> Start:
    """The same on every machine and in every release. `last_durak` matters only under `next_starter`."""
    require(rules, Rules, "the rules", RulesError)
    number = whole_number(number, DEAL_NUMBERS, f"a deal number runs from 1 to {DEAL_NUMBERS[-1]}", PositionError)
    position = new_position(rules)
    shuffle_and_deal(position, Rng(number))
    attacker = None
    if last_durak is not None and rules.next_starter != "lowest_trump":
        last_durak = whole_number(last_durak, range(MOST_SEATS), "the last durak must be a seat", PositionError)
        attacker = (last_durak + (1 if rules.next_starter == "after_durak" else -1)) % rules.players
    shown = None if position.shown_trump == NO_CARD else CARDS[position.shown_trump]
    return Start(hands_of(position), talon_of(position), Suit(position.trump), attacker, shown)


def new_position(rules: Rules) -> Position:
    """Without any cards yet."""
    return Position(RuleSet(vars(rules)))


def hands_of(position: Position) -> tuple[tuple[Card, ...], ...]:
    return tuple(cards_in(position.hands[seat]) for seat in range(position.rules.players))


def talon_of(position: Position) -> tuple[Card, ...]:
    return tuple(CARDS[position.talon[index]] for index in reversed(range(position.talon_size)))


def opening_position(rules: Rules, start: Start) -> Position:
    """Raises `PositionError` if the start does not fit the rules."""
    _check(rules, start)
    position = new_position(rules)
    for seat, hand in enumerate(start.hands):
        position.hands[seat] = mask_of(hand)
    for index, card in enumerate(reversed(start.talon)):
        position.talon[index] = card
    position.talon_size = len(start.talon)
    position.trump = int(start.trump)
    position.shown_trump = NO_CARD if start.shown is None else start.shown
    open_game(position, NOBODY if start.attacker is None else start.attacker)
    return position


def _check(rules: Rules, start: Start) -> None:
    require(rules, Rules, "the rules", RulesError)
    require(start, Start, "the start", PositionError)
    if len(start.hands) != rules.players:
        raise PositionError(f"the rules have {rules.players} players, but the hands number {len(start.hands)}")
    deck = rules.cards
    for card, times in Counter(chain(*start.hands, start.talon)).items():
        if card not in deck:
            raise PositionError(f"{card} is not in a deck of {rules.deck} cards")
        if times > 1:
            raise PositionError(f"{card} is in the position more than once")
    if start.talon and CARDS[start.talon[-1]].suit != start.trump:
        raise PositionError(f"the talon's last card, {start.talon[-1]}, is not of the trump suit {start.trump.letter}")
    if start.shown is not None:
        if start.talon:
            raise PositionError(f"{start.shown} cannot be the shown card: the talon's last card sets the trumps")
        if start.shown.suit != start.trump:
            raise PositionError(f"the shown card, {start.shown}, is not of the trump suit {start.trump.letter}")
        if not any(start.shown in hand for hand in start.hands):
            raise PositionError(f"the shown card, {start.shown}, is in nobody's hand")
    if start.attacker is not None:
        if start.attacker not in range(rules.players):
            raise PositionError(f"the attacker must be a seat from 0 to {rules.players - 1}")
        if not start.hands[start.attacker]:
            raise PositionError(f"the attacker, seat {start.attacker}, has no cards")
