"""Where a game begins: a numbered deal, or any position between bouts."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from random import SystemRandom

from durak.engine._cards import CARDS, SUITS, Card, Suit, checked_cards
from durak.engine._codes import hands_of, mask_of, talon_of
from durak.engine._errors import PositionError, RulesError, require, require_number
from durak.engine._rules import ACE, Rules, rule_set_of
from durak.engine.core.constants import MOST_SEATS, NO_CARD, NO_TRUMP, NOBODY
from durak.engine.core.dealer import open_game, shuffle_and_deal
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

DEAL_NUMBERS = range(1, 10**12)


@dataclass(frozen=True)
class Start:
    """The talon is listed top first. Cards named nowhere are discarded. Without `attacker` the lowest trump starts."""

    hands: tuple[tuple[Card, ...], ...]
    talon: tuple[Card, ...]
    trump: Suit | None
    """None where the rules have no trumps."""
    attacker: int | None = None
    shown: Card | None = None
    """Where there is no talon: the card in a hand that was shown to set the trump suit."""
    epaulette_ranks: tuple[int, ...] = ()
    """Under `rising_epaulettes`, the rank that each seat is to be given. Without them it is the deck's lowest."""
    known: tuple[Card, ...] = ()
    """The cards in hands that everyone has seen go there, as after a pick-up."""

    def __post_init__(self) -> None:
        """Checks the types. `Game` checks that the start fits its rules."""
        for sequence in (self.hands, self.talon, self.epaulette_ranks):
            require(sequence, Sequence, "each of hands, talon and epaulette_ranks", PositionError)
        for cards in (*self.hands, self.talon, self.known):
            require(cards, Collection, "a hand", PositionError)
            checked_cards(cards, PositionError)
        for rank in self.epaulette_ranks:
            require_number(rank, None, "an epaulette rank is a whole number", PositionError)
        if self.trump is not None:
            require(self.trump, Suit, "the trump", PositionError)
        if self.shown is not None:
            require(self.shown, Card, "the shown card", PositionError)
        if self.attacker is not None:
            require_number(self.attacker, None, "the attacker must be a seat's number", PositionError)


def new_deal_number() -> int:
    return SystemRandom().choice(DEAL_NUMBERS)


def deal(rules: Rules, number: int, last_durak: int | None = None, epaulette_ranks: Sequence[int] = ()) -> Start:
    """Returns the numbered deal, which is the same on every machine and in every release.

    `last_durak` matters only under `next_starter`, and `epaulette_ranks` only under `rising_epaulettes`.
    """
    require(rules, Rules, "the rules", RulesError)
    require_number(number, DEAL_NUMBERS, f"a deal number runs from 1 to {DEAL_NUMBERS[-1]}", PositionError)
    position = new_position(rules)
    shuffle_and_deal(position, Rng(number))
    attacker = None
    if last_durak is not None and rules.next_starter != "lowest_trump":
        require_number(last_durak, range(MOST_SEATS), "the last durak must be a seat", PositionError)
        attacker = (last_durak + (1 if rules.next_starter == "after_durak" else -1)) % rules.players
    shown = None if position.shown_trump == NO_CARD else CARDS[position.shown_trump]
    require(epaulette_ranks, Sequence, "the epaulette ranks", PositionError)
    ranks = tuple(epaulette_ranks) if rules.rising_epaulettes else ()
    return Start(hands_of(position), talon_of(position), trump_of(position), attacker, shown, ranks)


def new_position(rules: Rules) -> Position:
    """Returns a position with no cards in it."""
    return Position(rule_set_of(rules))


def trump_of(position: Position) -> Suit | None:
    return None if position.trump == NO_TRUMP else SUITS[position.trump]


def epaulette_ranks_of(rules: Rules, start: Start) -> tuple[int, ...]:
    return start.epaulette_ranks or (rules.lowest_rank,) * rules.players


def opening_position(rules: Rules, start: Start) -> Position:
    """Raises `PositionError` if the start does not fit the rules."""
    _check(rules, start)
    position = new_position(rules)
    for seat, hand in enumerate(start.hands):
        position.set_hand(seat, mask_of(hand))
    position.set_talon([int(card) for card in reversed(start.talon)])
    position.set_trump(NO_TRUMP if start.trump is None else int(start.trump))
    position.shown_trump = NO_CARD if start.shown is None else start.shown
    open_game(position, NOBODY if start.attacker is None else start.attacker)
    position.exposed |= mask_of(start.known)
    return position


def _check(rules: Rules, start: Start) -> None:
    require(rules, Rules, "the rules", RulesError)
    require(start, Start, "the start", PositionError)
    if len(start.hands) != rules.players:
        raise PositionError(f"the rules have {rules.players} players, but the hands number {len(start.hands)}")
    check_cards(rules, [*chain(*start.hands, start.talon)])
    for card in start.known:
        if not any(card in hand for hand in start.hands):
            raise PositionError(f"the known card {card} is in nobody's hand")
    _check_trump(rules, start)
    _check_epaulette_ranks(rules, start.epaulette_ranks)
    if start.attacker is not None:
        if start.attacker not in range(rules.players):
            raise PositionError(f"the attacker must be a seat from 0 to {rules.players - 1}")
        if not start.hands[start.attacker]:
            raise PositionError(f"the attacker, seat {start.attacker}, has no cards")


def check_cards(rules: Rules, cards: Sequence[Card]) -> None:
    """Raises `PositionError` for a card that is not in the deck, or is there twice."""
    deck = set(rules.cards)
    if len(deck.intersection(cards)) == len(cards):
        return
    for card, times in Counter(cards).items():
        if card not in deck:
            why = "needs the rule 'jokers'" if card.is_joker else f"is not in a deck of {rules.deck} cards"
            raise PositionError(f"{card} {why}")
        if times > 1:
            raise PositionError(f"{card} is in the position more than once")


def _check_trump(rules: Rules, start: Start) -> None:
    if rules.trumps == "none":
        if start.trump is not None or start.shown is not None:
            raise PositionError("the rule 'trumps' is none, so the position can have no trump suit and no shown card")
        return
    if start.trump is None:
        raise PositionError("the position has no trump suit, which needs the rule 'trumps' to be none")
    above = list(start.talon)
    if rules.hidden_trump and above and (hidden := above.pop()).is_joker:
        raise PositionError(f"the hidden trump cannot be a joker, as {hidden} is")
    if above and above[-1].suit != start.trump:
        which = "face-up card, which is its last but one" if rules.hidden_trump else "last card"
        raise PositionError(f"the talon's {which}, {above[-1]}, is not of the trump suit {start.trump.letter}")
    if start.shown is not None:
        if start.talon:
            raise PositionError(f"{start.shown} cannot be the shown card: the talon's last card sets the trumps")
        if start.shown.suit != start.trump:
            raise PositionError(f"the shown card, {start.shown}, is not of the trump suit {start.trump.letter}")
        if not any(start.shown in hand for hand in start.hands):
            raise PositionError(f"the shown card, {start.shown}, is in nobody's hand")


def _check_epaulette_ranks(rules: Rules, ranks: tuple[int, ...]) -> None:
    if not ranks:
        return
    if not rules.rising_epaulettes:
        raise PositionError("epaulette ranks need the rule 'rising_epaulettes'")
    if len(ranks) != rules.players or not all(rules.lowest_rank <= rank <= ACE for rank in ranks):
        raise PositionError(f"each of {rules.players} seats needs an epaulette rank from {rules.lowest_rank} to {ACE}")
    if any(ranks[partner] != rank for seat, rank in enumerate(ranks) for partner in rules.team_of(seat)):
        raise PositionError("partners share one epaulette rank")
