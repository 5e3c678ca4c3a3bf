"""Reasons for one attack against another."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, percent, weighed
from durak.ai.coach.reasons.suit_signs import failure_in_suit, sign_of_no_answer
from durak.ai.coach.rules_of_thumb import price
from durak.ai.heuristic.counting import can_cover
from durak.engine import Card
from durak.engine.bridge import cards_in, mask_of
from durak.engine.core.card_sets import same_ranks


def attacking(moves: Contrast) -> Weighed:
    view, cards, others = moves.view, moves.move.cards, moves.other.cards
    if len(cards) > len(others):
        yield weighed(4.5 if moves.spared else 2.4, Fact.SHEDS_MORE, figures=(len(cards), len(others)))
    elif len(others) > len(cards) and moves.keeps_the_spared and moves.spared == mask_of(others):
        yield weighed(3.2 if len(others) > 2 else 1.2, Fact.SAVES_A_SET, moves.spared)
    if moves.room_after() > 0:
        yield from _following_up(moves)
    if _may_be_transferred(moves) and view.rules.lead == "one_rank":
        yield from _avoiding_a_transfer(moves)
    if not view.table and len(cards) == 1 and moves.spared and not moves.spared & moves.trumps:
        yield from _leading_low(moves, cards[0])
    known = moves.surely_held(moves.defender, same_ranks(mask_of(cards)))
    if view.taking or (_may_be_transferred(moves) and known):  # no answer may be needed at all
        return
    if len(cards) == len(others) == 1:
        yield from _answers(moves, cards[0], others[0])
    elif not (_may_be_transferred(moves) and moves.may_hold(moves.defender, same_ranks(mask_of(cards)))):
        yield from _answers_to_sets(moves)


def _may_be_transferred(moves: Contrast) -> bool:
    return not moves.view.table and moves.view.rules.transfer and moves.position.transfer_is_open()


def _answers_to_sets(moves: Contrast) -> Weighed:
    """Yields a card of the move that the defender cannot beat, or only by a trump, unlike all of the other's."""
    position, held = moves.position, moves.possibly_held(moves.defender, moves.at_large)
    for weight, fact, hand in ((12, Fact.SET_IS_UNBEATABLE, held), (7.8, Fact.SET_NEEDS_A_TRUMP, held & ~moves.trumps)):
        hard = mask_of(card for card in moves.move.cards if not position.beaters_of(card) & hand)
        if (
            hard & ~moves.trumps
            and position.rules.picks_up_all
            and can_cover(position, mask_of(moves.other.cards), hand)
        ):
            yield weighed(weight, fact, 1 << moves.cheapest(hard))


def _leading_low(moves: Contrast, card: Card) -> Weighed:
    is_cheapest = all(price(moves.view, card) <= price(moves.view, each) for each in moves.view.hand)
    is_cheaper = price(moves.view, card) < price(moves.view, moves.other.cards[0])
    if (
        is_cheapest
        and is_cheaper
        and moves.draws_for_it()
        and (better := moves.share_of_draws(card, better=True)) > 0.6
    ):
        yield weighed(2.9, Fact.LEADS_THE_CHEAPEST, figures=(percent(better), 0))


def _avoiding_a_transfer(moves: Contrast) -> Weighed:
    view, position, others = moves.view, moves.position, moves.other.cards
    matching, other_matching = (same_ranks(mask_of(each)) & moves.at_large for each in (moves.move.cards, others))
    receiver = position.next_opponent(position.defender)
    receivers_cards = view.hand_sizes[receiver] - len(others) * (receiver == view.seat)
    if min(receivers_cards, view.bout_limit) <= len(others):
        return
    if own_risk := moves.may_hold(moves.defender, matching):
        if receiver == view.seat and moves.may_hold(moves.defender, other_matching):
            yield from _transferring_again(moves, own_risk)
        odds = percent(own_risk), percent(moves.may_hold(moves.defender, other_matching))
        if odds[0] < odds[1] and len(moves.move.cards) <= len(others):
            yield weighed(0.05 * (odds[1] - odds[0]), Fact.HARDER_TO_TRANSFER, figures=odds)
    elif known := moves.surely_held(moves.defender, other_matching):
        yield weighed(6, Fact.CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN, 1 << moves.cheapest(known))
    elif risk := moves.may_hold(moves.defender, other_matching):
        yield weighed(3 + 3 * risk, Fact.CANNOT_BE_TRANSFERRED)


def _transferring_again(moves: Contrast, risk: float) -> Weighed:
    """Yields a card that would pass the lead on if it came back, where the other lead has none."""
    position, cards, others = moves.position, mask_of(moves.move.cards), mask_of(moves.other.cards)
    mates, other_mates = moves.rest & same_ranks(cards), moves.hand & ~others & same_ranks(others)
    victim = position.next_opponent(moves.view.seat)
    transferred = moves.possibly_held(moves.defender, same_ranks(cards)).bit_count()
    room = min(moves.view.hand_sizes[victim] - transferred * (victim == position.defender), moves.view.bout_limit)
    if (
        mates
        and not other_mates
        and room > cards.bit_count() + transferred
        and moves.rest.bit_count() > cards.bit_count()
    ):
        yield weighed(1 + 4 * risk, Fact.CAN_TRANSFER_AGAIN, 1 << moves.cheapest(mates))


def _following_up(moves: Contrast) -> Weighed:
    view, position, cards, others = moves.view, moves.position, moves.move.cards, moves.other.cards
    ranks, other_ranks = same_ranks(mask_of(cards)), same_ranks(mask_of(others))
    if not view.table and (follower := moves.known_follower(moves.rivals)):
        yield weighed(4.6, Fact.ANOTHER_CAN_FOLLOW, follower)
    if not position.may_throw_in(view.seat) or not (view.taking or view.rules.add_after_take or not moves.played):
        return
    all_fit = not moves.rest & ~(ranks | position.table_ranks()) and 0 < moves.rest.bit_count() <= moves.room_after()
    is_sure = moves.is_asked_first and view.rules.add_after_take and not view.rules.transfer
    if all_fit and is_sure and moves.played and not view.talon_size:
        yield weighed(8.9, Fact.FOLLOW_UP_EMPTIES_THE_HAND, moves.rest)
    if not moves.played and not moves.spared & ~ranks:
        if moves.spared.bit_count() <= moves.room_after():
            yield weighed(3.6, Fact.HOLDS_BACK, moves.spared)
    elif len(cards) == len(others) == 1 and moves.spared & (ranks | position.table_ranks()) and moves.is_asked_first:
        if price(view, cards[0]) < price(view, others[0]) and not view.taking:
            yield weighed(5 if moves.spared & moves.spent_later else 1.1, Fact.CHEAPER_GOES_FIRST, moves.spared)
        else:
            yield weighed(1.1 if moves.spared & moves.spent_later else 0.3, Fact.OTHER_CAN_FOLLOW, moves.spared)
    mates = moves.rest & ranks & moves.spent_later & ~moves.trumps
    stands_alone = len(others) == 1 and moves.hand & other_ranks == mask_of(others)
    if not view.table and stands_alone and 0 < mates.bit_count() <= moves.room_after():
        yield weighed(4.3, Fact.HAS_A_FOLLOW_UP, mates)
    if len(cards) == len(others) == 1 and not view.taking:
        yield from _opening_a_rank(moves, cards[0], others[0])


def _opening_a_rank(moves: Contrast, card: Card, other: Card) -> Weighed:
    """Yields a likely answer that would let the seat throw in another plain card, if the other card has none."""
    position, plain = moves.position, moves.hand & ~moves.trumps
    held = moves.possibly_held(moves.defender, ~moves.trumps & ~position.table_ranks())
    answers, other_answers = (position.beaters_of(each) & held for each in (card, other))
    opening = answers & same_ranks(plain & ~(1 << card))
    if 2 * opening.bit_count() >= answers.bit_count() > 0 and not other_answers & same_ranks(plain & ~(1 << other)):
        answer = moves.cheapest(opening)
        yield 1, Reason(Fact.ANSWER_OPENS_A_RANK, (answer, cards_in(plain & same_ranks(1 << answer))[0]))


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
            yield from _needing_another_trump(moves, card)
            if known:
                yield weighed(7.8, Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN, 1 << moves.cheapest(known))
            else:
                yield weighed(7.8, Fact.NEEDS_A_TRUMP)
        elif not moves.surely_held(defender, answers & plain):
            if known:
                yield weighed(4.7, Fact.AVOIDS_A_KNOWN_ANSWER, 1 << moves.cheapest(known))
            if (sign := sign_of_no_answer(moves, card)) and not sign_of_no_answer(moves, other):
                yield 5.5, sign
        possible = moves.possibly_held(defender, (answers | other_answers) & plain)
        left, other_left = (answers & possible).bit_count(), (other_answers & possible).bit_count()
        if left < other_left and (known or not failure_in_suit(moves, other)):
            yield weighed(1 + 0.4 * (other_left - left), Fact.FEWER_ANSWERS, figures=(left, other_left))
    elif moves.may_hold(defender, other_answers & plain) and not answers & plain:
        yield weighed(1.3, Fact.NEEDS_A_HIGHER_TRUMP)
    if answer and other_answer and price(view, answer) > price(view, other_answer):
        yield 6.5 if view.is_trump(answer) else 3, Reason(Fact.DRAWS_A_BETTER_CARD, (answer, other_answer))


def _needing_another_trump(moves: Contrast, card: Card) -> Weighed:
    """Yields a plain card that is meant to follow this lead, and that the defender has no plain answer to either."""
    position, plain = moves.position, ~moves.trumps
    if moves.view.table or moves.room_after() < 1 or not position.may_throw_in(moves.view.seat):
        return
    for mate in cards_in(moves.rest & moves.spent_later & same_ranks(1 << card) & plain):
        answers = position.beaters_of(mate)
        if answers & moves.trumps and not moves.may_hold(moves.defender, answers & plain):
            yield weighed(7.9, Fact.NEEDS_TWO_TRUMPS, 1 << mate)
