"""Reasons for one attack against another."""

from itertools import pairwise

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, weighed
from durak.ai.coach.rules_of_thumb import price
from durak.engine import Action, Card, Moved
from durak.engine.bridge import mask_of
from durak.engine.core.card_sets import same_ranks

_RECENT_EVENTS = 24  # about three rounds; after more, the defender has drawn too many new cards


def attacking(moves: Contrast) -> Weighed:
    view, cards, others = moves.view, moves.move.cards, moves.other.cards
    if len(cards) > len(others):
        yield weighed(4.5 if moves.spared else 2.4, Fact.SHEDS_MORE, figures=(len(cards), len(others)))
    elif len(others) > len(cards) and moves.keeps_the_spared and moves.spared == mask_of(others):
        yield weighed(1.2, Fact.SAVES_A_SET, moves.spared)
    if moves.room_after() > 0:
        yield from _following_up(moves)
    if not view.table and view.rules.transfer and view.rules.lead == "one_rank" and moves.position.transfer_is_open():
        yield from _avoiding_a_transfer(moves)
    if not (view.table or view.talon_size) and view.hand_sizes[moves.position.defender] == 1:
        last = moves.surely_held(moves.defender, moves.at_large)
        if last and all(moves.position.beaters_of(card) & last for card in view.hand):
            yield weighed(12, Fact.LAST_CARD_BEATS_ALL, last)
    if not view.taking and len(cards) == len(others) == 1:
        yield from _answers(moves, cards[0], others[0])


def _avoiding_a_transfer(moves: Contrast) -> Weighed:
    view, position, others = moves.view, moves.position, moves.other.cards
    matching, other_matching = (same_ranks(mask_of(each)) & moves.at_large for each in (moves.move.cards, others))
    receiver = position.next_opponent(position.defender)
    receivers_cards = view.hand_sizes[receiver] - len(others) * (receiver == view.seat)
    if moves.may_hold(moves.defender, matching) or min(receivers_cards, view.bout_limit) <= len(others):
        return
    if known := moves.surely_held(moves.defender, other_matching):
        yield weighed(6, Fact.CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN, 1 << moves.cheapest(known))
    elif risk := moves.may_hold(moves.defender, other_matching):
        yield weighed(3 + 3 * risk, Fact.CANNOT_BE_TRANSFERRED)


def _following_up(moves: Contrast) -> Weighed:
    view, position, cards, others = moves.view, moves.position, moves.move.cards, moves.other.cards
    ranks, other_ranks = same_ranks(mask_of(cards)), same_ranks(mask_of(others))
    if not view.table and (follower := moves.known_follower(moves.rivals)):
        yield weighed(4.6, Fact.ANOTHER_CAN_FOLLOW, follower)
    if not position.may_throw_in(view.seat) or not (view.taking or view.rules.add_after_take or not moves.played):
        return
    all_fit = not moves.rest & ~(ranks | position.table_ranks()) and 0 < moves.rest.bit_count() <= moves.room_after()
    if all_fit and moves.played and not view.talon_size and view.rules.add_after_take and not view.rules.transfer:
        yield weighed(8.9, Fact.FOLLOW_UP_EMPTIES_THE_HAND, moves.rest)
    if not moves.played and not moves.spared & ~ranks:
        if moves.spared.bit_count() <= moves.room_after():
            yield weighed(3.6, Fact.HOLDS_BACK, moves.spared)
    elif len(cards) == len(others) == 1 and moves.spared & (ranks | position.table_ranks()):
        if price(view, cards[0]) < price(view, others[0]):
            yield weighed(5 if moves.spared & moves.spent_later else 1.1, Fact.CHEAPER_GOES_FIRST, moves.spared)
        else:
            yield weighed(1.1 if moves.spared & moves.spent_later else 0.3, Fact.OTHER_CAN_FOLLOW, moves.spared)
    mates = moves.rest & ranks & moves.spent_later & ~moves.trumps
    stands_alone = len(others) == 1 and moves.hand & other_ranks == mask_of(others)
    if not view.table and stands_alone and 0 < mates.bit_count() <= moves.room_after():
        yield weighed(4.3, Fact.HAS_A_FOLLOW_UP, mates)


def _answers(moves: Contrast, card: Card, other: Card) -> Weighed:
    """Compares what the defender may hold against each of the two cards."""
    view, defender, plain = moves.view, moves.defender, ~moves.trumps
    answers, other_answers = moves.position.beaters_of(card), moves.position.beaters_of(other)
    answer, other_answer = moves.known_answer(card), moves.known_answer(other)
    if not moves.may_hold(defender, answers):
        if other_answer:
            yield weighed(12, Fact.UNBEATABLE_UNLIKE_KNOWN, 1 << other_answer)
        elif moves.may_hold(defender, other_answers):
            yield weighed(12, Fact.UNBEATABLE)
    elif moves.may_hold(defender, other_answers & plain) and not view.is_trump(card):
        known = moves.surely_held(defender, other_answers & plain)
        if not moves.may_hold(defender, answers & plain):
            if known:
                yield weighed(7.8, Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN, 1 << moves.cheapest(known))
            else:
                yield weighed(7.8, Fact.NEEDS_A_TRUMP)
        elif not moves.surely_held(defender, answers & plain):
            if known:
                yield weighed(4.7, Fact.AVOIDS_A_KNOWN_ANSWER, 1 << moves.cheapest(known))
            sign = None if _sign_of_a_short_suit(moves, other) else _sign_of_a_short_suit(moves, card)
            if sign and not moves.surely_held(defender, moves.position.beaters_of(sign.cards[0]) & plain):
                yield 5.5, sign
        possible = moves.possibly_held(defender, (answers | other_answers) & plain)
        left, other_left = (answers & possible).bit_count(), (other_answers & possible).bit_count()
        if left < other_left:
            yield weighed(1 + 0.4 * (other_left - left), Fact.FEWER_ANSWERS, figures=(left, other_left))
    elif moves.may_hold(defender, other_answers & plain) and not answers & plain:
        yield weighed(1.3, Fact.NEEDS_A_HIGHER_TRUMP)
    if answer and other_answer and price(view, answer) > price(view, other_answer):
        yield 6.5 if view.is_trump(answer) else 3, Reason(Fact.DRAWS_A_BETTER_CARD, (answer, other_answer))


def _sign_of_a_short_suit(moves: Contrast, card: Card) -> Reason | None:
    """Returns a reason if the defender's latest answer in this suit was to trump or to take a card no higher."""
    made = [event.move for event in moves.view.events[-_RECENT_EVENTS:] if isinstance(event, Moved)]
    for before, move in reversed(list(pairwise(made))):
        if move.seat != moves.position.defender:
            continue
        if move.target and move.target.suit is card.suit:
            trumped = move.cards[0].suit not in (card.suit, None) and move.target < card
            return Reason(Fact.TRUMPED_THAT_SUIT, (move.target,)) if trumped else None
        is_single = before.action is Action.ATTACK and len(before.cards) == 1
        if move.action is Action.TAKE and is_single and before.cards[0].suit is card.suit:
            return Reason(Fact.TOOK_THAT_SUIT, before.cards) if before.cards[0] < card else None
    return None
