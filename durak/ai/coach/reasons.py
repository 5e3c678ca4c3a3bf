"""Why a move is good: the most telling fact about it that the seat's own view bears out."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from durak.ai.heuristic.counting import can_cover, chance_of_holding, cheapest_covers
from durak.ai.heuristic.yardsticks import cheapest
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, mask_of
from durak.engine.core.card_sets import same_ranks, suit_mask
from durak.engine.core.constants import HAND_SIZE


class Fact(Enum):
    LAST_CARDS = auto()
    # Leads and throw-ins
    UNBEATABLE = auto()
    DRAWS_A_TRUMP = auto()
    SHEDS_A_SET = auto()
    HAS_A_FOLLOW_UP = auto()
    PARTNER_FOLLOWS = auto()
    ONLY_TRUMPS = auto()
    CANNOT_BE_TRANSFERRED = auto()
    CHEAPEST_CARD = auto()
    SHORT_OF_ANSWERS = auto()
    LONGEST_SUIT = auto()
    KEEPS_TRUMPS = auto()
    LOADS_THE_TAKER = auto()
    NO_MORE_DRAWING = auto()
    DRAWS_A_FRESH_CARD = auto()
    SHORTENS_THE_HAND = auto()
    # Beats
    ENDS_THE_ATTACK = auto()
    NO_NEW_RANK = auto()
    SAFE_RANK = auto()
    ONLY_ANSWER = auto()
    LOWEST_TRUMP_NEEDED = auto()
    CHEAPEST_ANSWER = auto()
    AVOIDS_A_KNOWN_RANK = auto()
    KEEPS_A_PAIR = auto()
    AVOIDS_PICKING_UP = auto()
    # Takes
    NO_ANSWER = auto()
    TOO_FEW_ANSWERS = auto()
    WORSE_IS_COMING = auto()
    COSTS_EVERY_TRUMP = auto()
    COSTS_BEST_TRUMPS = auto()
    COSTS_TRUMPS = auto()
    GAINS_TRUMPS = auto()
    GAINS_A_PAIR = auto()
    KEEPS_THE_ANSWERS = auto()
    # Transfers, shows and swaps
    SHOWS_AND_KEEPS = auto()
    ESCAPES_A_TAKE = auto()
    NEXT_CANNOT_ANSWER = auto()
    SPARES_TRUMPS = auto()
    PASSES_IT_ON = auto()
    BETTER_TRUMP = auto()
    # Saying done
    NOTHING_TO_ADD = auto()
    WOULD_GIVE_TRUMPS = auto()
    WOULD_LET_HIM_OUT = auto()
    WORTH_KEEPING = auto()
    # At a cheaters' table
    BLUFF = auto()
    FALSE_CARD = auto()
    SUSPICION = auto()


@dataclass(frozen=True)
class Reason:
    """`cards` are those that the fact is about, other than the move's own."""

    fact: Fact
    cards: tuple[Card, ...] = ()


def explain(view: View, move: Move) -> Reason:
    return next(_Explainer(view, move).reasons())


def _about(fact: Fact, cards: int = 0) -> Reason:
    return Reason(fact, cards_in(cards))


class _Explainer:
    """Each method yields what is true of the move, most telling first, and ends with something that always is."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.position = concealed_position(view)
        self.hand, self.played = mask_of(view.hand), mask_of(move.cards)
        self.rest = self.hand & ~self.played
        self.trumps = suit_mask(view.trump)

    def may_hold(self, seats: int, cards: int) -> bool:
        return chance_of_holding(self.position, seats, cards) > 0

    def seen_with(self, seats: int) -> int:
        """The cards that these seats were seen to pick up."""
        return mask_of(card for seat in self.view.live if seats >> seat & 1 for card in self.view.known_cards(seat))

    def reasons(self) -> Iterator[Reason]:
        action = self.move.action
        if action is Action.REPORT:
            false = any(play.false for play in self.view.plays if play.card in self.move.cards)
            yield Reason(Fact.FALSE_CARD if false else Fact.SUSPICION)
        if self.move not in self.view.legal_moves:
            yield Reason(Fact.BLUFF)
        if action is Action.SWAP:
            yield _about(Fact.BETTER_TRUMP, 1 << self.position.talon[0])
        if action is Action.SHOW:
            yield Reason(Fact.SHOWS_AND_KEEPS)
        if self.played and not self.rest and not self.view.talon_size:
            yield Reason(Fact.LAST_CARDS)
        if action is Action.ATTACK:
            yield from self.throw_in() if self.view.table else self.lead()
            yield from self.shedding()
        by_action = {Action.BEAT: self.beat, Action.TAKE: self.take, Action.TRANSFER: self.transfer}
        yield from by_action.get(action, self.done)()

    def pressure(self) -> Iterator[Reason]:
        defender = 1 << self.position.defender
        for card in self.move.cards:
            if not self.may_hold(defender, self.position.beaters_of(card)):
                yield Reason(Fact.UNBEATABLE, (card,))
        for card in cards_in(self.played & ~self.trumps):
            if not self.may_hold(defender, self.position.beaters_of(card) & ~self.trumps):
                yield Reason(Fact.DRAWS_A_TRUMP, (card,))

    def lead(self) -> Iterator[Reason]:
        position, rank = self.position, same_ranks(self.played)
        yield from self.pressure()
        if len(self.move.cards) > 1:
            yield Reason(Fact.SHEDS_A_SET)
        if position.room_against(position.defender) > 1:
            if position.may_throw_in(self.view.seat) and self.rest & rank & ~self.trumps:
                yield _about(Fact.HAS_A_FOLLOW_UP, self.rest & rank & ~self.trumps)
            partners = position.team_of(self.view.seat) & position.throwers() & ~(1 << self.view.seat)
            if self.seen_with(partners) & rank & ~self.trumps:
                yield _about(Fact.PARTNER_FOLLOWS, self.seen_with(partners) & rank & ~self.trumps)
        if not self.hand & ~self.trumps:
            yield Reason(Fact.ONLY_TRUMPS)
        if position.transfer_is_open() and not self.may_hold(1 << position.defender, rank):
            yield Reason(Fact.CANNOT_BE_TRANSFERRED)
        yield from self.cheapness()
        card = self.move.cards[0]
        if card.suit is not self.view.trump:
            answers = position.beaters_of(card) & ~self.trumps & ~self.hand & ~position.discard
            if answers.bit_count() == 1:
                yield _about(Fact.SHORT_OF_ANSWERS, answers)
            lengths = [(self.hand & suit_mask(suit) & ~self.trumps).bit_count() for suit in range(4)]
            if lengths[card.suit] > sorted(lengths)[-2]:
                yield Reason(Fact.LONGEST_SUIT)
            if self.rest & self.trumps:
                yield _about(Fact.KEEPS_TRUMPS, self.rest & self.trumps)

    def cheapness(self) -> Iterator[Reason]:
        card, lowest = self.move.cards[0], cards_in(1 << cheapest(self.position, self.hand))[0]
        if (
            self.rest
            and card.rank == lowest.rank
            and (card.suit is self.view.trump) == (lowest.suit is self.view.trump)
        ):
            yield Reason(Fact.CHEAPEST_CARD)

    def throw_in(self) -> Iterator[Reason]:
        if self.view.taking:
            yield Reason(Fact.LOADS_THE_TAKER)
        yield from self.pressure()
        yield from self.cheapness()

    def shedding(self) -> Iterator[Reason]:
        if not self.view.talon_size:
            yield Reason(Fact.NO_MORE_DRAWING)
        draws_first = self.position.next_to_draw(self.position.live) == self.view.seat and not self.view.rules.transfer
        if draws_first and 0 < HAND_SIZE - self.rest.bit_count() <= self.view.talon_size:
            yield Reason(Fact.DRAWS_A_FRESH_CARD)
        yield Reason(Fact.SHORTENS_THE_HAND)

    def beat(self) -> Iterator[Reason]:
        position, rank = self.position, same_ranks(self.played)
        answers = self.hand & position.beaters_of(self.move.target or 0)
        thrifty = 1 << cheapest(position, answers)
        open_to_more = position.able_throwers()
        if position.unbeaten.bit_count() == 1 and not open_to_more:
            yield Reason(Fact.ENDS_THE_ATTACK)
        if answers == self.played:
            yield Reason(Fact.ONLY_ANSWER)
        if open_to_more and rank & position.table:
            yield Reason(Fact.NO_NEW_RANK)
        if open_to_more and not self.may_hold(position.throwers(), rank):
            yield Reason(Fact.SAFE_RANK)
        if thrifty == self.played:
            yield Reason(Fact.LOWEST_TRUMP_NEEDED if thrifty & self.trumps else Fact.CHEAPEST_ANSWER)
        invited = self.seen_with(position.throwers()) & same_ranks(thrifty) & ~position.table_ranks() & ~rank
        if open_to_more and invited:
            yield _about(Fact.AVOIDS_A_KNOWN_RANK, invited)
        if (self.hand & same_ranks(thrifty) & ~rank).bit_count() > 1:
            yield _about(Fact.KEEPS_A_PAIR, self.hand & same_ranks(thrifty))
        yield _about(Fact.AVOIDS_PICKING_UP, position.table)

    def take(self) -> Iterator[Reason]:
        position = self.position
        for card in cards_in(position.unbeaten):
            if not self.hand & position.beaters_of(card):
                yield Reason(Fact.NO_ANSWER, (card,))
        if not can_cover(position, position.unbeaten, self.hand):
            yield _about(Fact.TOO_FEW_ANSWERS, position.unbeaten)
        for card in cards_in(self.seen_with(position.able_throwers()) & position.table_ranks()):
            if not can_cover(position, position.unbeaten | 1 << card, self.hand):
                yield Reason(Fact.WORSE_IS_COMING, (card,))
        covers = cheapest_covers(position, position.unbeaten, self.hand)
        if spent := covers & self.trumps:
            kept = self.hand & self.trumps & ~spent
            if not kept:
                yield _about(Fact.COSTS_EVERY_TRUMP, spent)
            yield _about(Fact.COSTS_BEST_TRUMPS if kept < (spent & -spent) else Fact.COSTS_TRUMPS, spent)
        if position.table & self.trumps:
            yield _about(Fact.GAINS_TRUMPS, position.table & self.trumps)
        if self.hand & position.table_ranks():
            yield _about(Fact.GAINS_A_PAIR, self.hand & position.table_ranks())
        yield _about(Fact.KEEPS_THE_ANSWERS, covers)

    def transfer(self) -> Iterator[Reason]:
        position = self.position
        if not can_cover(position, position.unbeaten, self.hand):
            yield Reason(Fact.ESCAPES_A_TAKE)
        for card in cards_in(position.unbeaten | self.played):
            if not self.may_hold(1 << position.next_opponent(position.defender), position.beaters_of(card)):
                yield Reason(Fact.NEXT_CANNOT_ANSWER, (card,))
        spent = cheapest_covers(position, position.unbeaten, self.hand) & self.trumps
        if spent and not self.played & self.trumps:
            yield _about(Fact.SPARES_TRUMPS, spent)
        yield _about(Fact.PASSES_IT_ON, position.unbeaten | self.played)

    def done(self) -> Iterator[Reason]:
        position = self.position
        fitting = mask_of(card for move in self.view.legal_moves for card in move.cards)
        if not fitting:
            yield Reason(Fact.NOTHING_TO_ADD)
        if not fitting & ~self.trumps:
            yield _about(Fact.WOULD_GIVE_TRUMPS, fitting)
        if not (position.taking or position.talon_size) and self.view.hand_sizes[position.defender] == 1:
            defender = 1 << position.defender
            if all(chance_of_holding(position, defender, position.beaters_of(card)) == 1 for card in cards_in(fitting)):
                yield _about(Fact.WOULD_LET_HIM_OUT, fitting)
        yield _about(Fact.WORTH_KEEPING, fitting)
