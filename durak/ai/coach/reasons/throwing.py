"""Reasons to throw a card in rather than stop, and to stop rather than throw it in."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Weighed, percent, weighed
from durak.ai.coach.reasons.suit_signs import failure_in_suit, sign_of_no_answer
from durak.engine import Card
from durak.engine.core.card_sets import same_ranks

_LARGE_TABLE = 4  # cards
_FEW_ANSWERS = 3
_DEAR_RANK = 13  # a king or an ace is no cheap answer


def throwing_in(moves: Contrast) -> Weighed:
    view, position, card = moves.view, moves.position, moves.move.cards[0]
    answers = position.beaters_of(card)
    if position.is_asked_early():  # waiting is not stopping, so the reasons below would not be true
        yield weighed(11, Fact.TAKES_THE_PLACE)
        return
    if view.taking:
        yield weighed(3, Fact.LOADS_THE_TAKER)
        if not moves.beaten_by(card):
            yield weighed(3.9, Fact.DUMPS_A_USELESS_CARD)
    elif not moves.may_hold(moves.defender, answers):
        yield weighed(12, Fact.BREAKS_THE_DEFENCE)
    elif not moves.may_hold(moves.defender, answers & ~moves.trumps):
        if view.is_trump(card):
            yield weighed(2 if view.talon_size else 4.5, Fact.DRAWS_A_HIGHER_TRUMP)
        else:
            yield weighed(7.8, Fact.COSTS_THE_DEFENDER_A_TRUMP)
    else:
        yield weighed(1, Fact.COSTS_THE_DEFENDER_A_CARD)
        possible = moves.possibly_held(moves.defender, answers & ~moves.trumps)
        if possible.bit_count() <= _FEW_ANSWERS and moves.may_hold(moves.defender, possible) < 1:
            yield weighed(3.1 - 0.3 * possible.bit_count(), Fact.FEW_PLAIN_ANSWERS, possible)
        if sign := sign_of_no_answer(moves, card):
            yield 7.6, sign
        if (pile := position.pick_up().bit_count()) >= _LARGE_TABLE and not moves.surely_held(moves.defender, answers):
            yield weighed(2 + 0.5 * pile, Fact.STRETCHES_THE_DEFENCE, 0, (view.hand_sizes[position.defender], pile + 1))
    yield from _shedding(moves, card)


def _shedding(moves: Contrast, card: Card) -> Weighed:
    """Yields what the seat gets in the card's place: a better one, or none at all."""
    view, left = moves.view, moves.rest.bit_count()
    if not view.talon_size:
        yield weighed(3.5, Fact.NO_MORE_DRAWING, figures=(left, 0))
    elif moves.drawn_before(view.seat) >= view.talon_size:
        yield weighed(3.5, Fact.DECK_RUNS_OUT)
    elif left >= view.rules.hand_size and not view.is_trump(card):
        yield weighed(3.1, Fact.SHEDS_A_SURPLUS, figures=(left, 0))
    elif moves.draws_for_it() and (better := moves.share_of_draws(card, better=True)) > 0.5:
        yield weighed(5.2 * better, Fact.DRAWS_A_FRESH_CARD, figures=(percent(better), 0))


def holding_off(moves: Contrast) -> Weighed:
    view, position, card = moves.view, moves.position, moves.other.cards[0]
    if position.is_asked_early() and _will_be_asked(moves):
        yield weighed(11, Fact.ASKED_LATER)
        return
    yield from _giving_to_a_taker(moves, card) if view.taking else _feeding_the_defender(moves, card)
    yet_to_be_asked = moves.other_throwers & ~position.done
    if yet_to_be_asked and not view.taking and not position.awaits_defence():
        yield weighed(1.9, Fact.LETS_OTHERS_GO_FIRST)
    if not moves.keeps_the_spared:
        return
    if moves.threats_beaten_by(card):
        count = moves.beaten_by(card).bit_count()
        weight = 1.5 if view.is_trump(card) else 0.9 + 0.5 * count
        is_next = not position.awaits_defence() and moves.next_defender(taken=view.taking) == view.seat
        fact = Fact.NEEDED_NEXT_ROUND if is_next and not yet_to_be_asked else Fact.WORTH_KEEPING
        yield weighed(min(weight, 4), fact, 0, (0, count))
    if moves.draws_for_it() and (worse := moves.share_of_draws(card, better=False)) > 0.45:
        yield weighed(5.5 * worse, Fact.WOULD_DRAW_WORSE, 0, (0, percent(worse)))


def _giving_to_a_taker(moves: Contrast, card: Card) -> Weighed:
    if moves.view.is_trump(card):
        is_the_only = moves.hand & moves.trumps == 1 << card
        yield weighed(10, Fact.WOULD_GIVE_THE_ONLY_TRUMP if is_the_only else Fact.WOULD_GIVE_A_TRUMP)
        return
    yield weighed(1, Fact.WOULD_GIVE_A_GOOD_CARD)
    rank = same_ranks(1 << card)
    held = moves.position.pick_up() & rank | moves.surely_held(moves.defender, rank)
    if held and moves.sets_count and not card.is_joker:
        yield weighed(0.2 + 1.4 * held.bit_count(), Fact.WOULD_GIVE_A_SET, held | 1 << card)


def _feeding_the_defender(moves: Contrast, card: Card) -> Weighed:
    view, position, answers = moves.view, moves.position, moves.position.beaters_of(card)
    if position.awaits_defence():  # an early card: what the defender holds may yet go on the unbeaten ones
        return
    if not moves.may_hold(moves.defender, answers):
        if trumps := position.pick_up() & moves.trumps:
            yield weighed(6, Fact.WOULD_GIVE_THE_TABLES_TRUMPS, trumps)
        yield weighed(0.6, Fact.WOULD_GIVE_A_GOOD_CARD)
    elif not view.talon_size and (answer := moves.known_answer(card)):
        last = view.hand_sizes[position.defender] == 1
        yield weighed(15 if last else 4, Fact.WOULD_LET_HIM_OUT if last else Fact.WOULD_LET_HIM_SHED, 1 << answer)
    elif (odds := moves.may_hold(moves.defender, answers & ~moves.trumps)) > 0.5:
        cheapest = moves.cheapest(moves.possibly_held(moves.defender, answers))
        if cheapest.rank < _DEAR_RANK and not failure_in_suit(moves, card):
            yield weighed(2.5 * odds, Fact.WOULD_BE_BEATEN_CHEAPLY, 0, (0, percent(odds)))


def _will_be_asked(moves: Contrast) -> bool:
    """Whether a thrower who waits will get a turn, given room. A transfer or a final take can prevent that."""
    position = moves.position
    if position.awaits_defence():
        return position.rules.add_after_take and not position.transfer_is_open()
    return not position.done >> moves.view.seat & 1
