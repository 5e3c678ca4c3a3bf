"""Reasons for a defender's move: to beat, to transfer or to take."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, percent, weighed
from durak.ai.coach.reasons.keeping import keeping
from durak.ai.heuristic.counting import can_cover, cheapest_covers
from durak.engine import Action, Card, Move
from durak.engine.bridge import cards_in, mask_of
from durak.engine.core.card_sets import same_ranks


def beating(moves: Contrast) -> Weighed:
    move, other = moves.move, moves.other
    if other.action is Action.TAKE:
        yield from _against_taking(moves)
    elif other.target and move.target:
        yield from _finishing_the_defence(moves, move.target, other.target)
        if move.target == other.target:
            yield from _inviting_less(moves)
    elif moves.keeps_the_spared:
        yield weighed(1, Fact.KEEPS_THE_TRANSFER_CARD)


def transferring(moves: Contrast) -> Weighed:
    position, move, other = moves.position, moves.move, moves.other
    if other.action is Action.TAKE:
        yield weighed(8, Fact.PASSES_ON_A_TAKE, position.pick_up())
    elif other.action is Action.BEAT:
        yield weighed(5, Fact.PASSES_ON_THE_DEFENCE, position.table | mask_of(move.laid))
        needs_a_trump = not can_cover(position, position.unbeaten, moves.hand & ~moves.trumps)
        is_plain = not mask_of(move.cards) & moves.trumps
        if needs_a_trump and is_plain and can_cover(position, position.unbeaten, moves.hand):
            yield weighed(9, Fact.TRANSFER_SAVES_A_TRUMP, position.unbeaten)
    elif move.action is Action.SHOW and moves.spared & moves.trumps:
        yield weighed(10, Fact.SHOWS_AND_KEEPS)
    elif len(move.laid) > max(len(other.laid), 1):
        yield weighed(4.5, Fact.SHEDS_MORE, figures=(len(move.laid), len(other.laid)))


def taking(moves: Contrast) -> Weighed:
    position, other, trumps = moves.position, moves.other, moves.trumps
    if position.pick_up() & trumps and other.target:
        yield weighed(6, Fact.GAINS_TRUMPS, position.pick_up() & trumps)
    mates = moves.hand & same_ranks(position.pick_up()) & ~(moves.spared if other.target else 0)
    if mates and moves.sets_count:
        yield weighed(1 + 0.5 * mates.bit_count(), Fact.GAINS_A_PAIR, mates)
    if not other.target:
        yield from keeping(moves)
        return
    if not can_cover(position, position.unbeaten, moves.hand):
        if position.rules.picks_up_all:
            yield weighed(15, Fact.DEFENCE_IS_HOPELESS, position.unbeaten)
        else:
            yield weighed(7, Fact.TAKES_ANYWAY, moves.spared)
        return
    if not (covers := moves.defence_after(other)):
        return
    if threats := _known_threats(moves, other):
        yield weighed(10, Fact.WORSE_IS_COMING, 1 << moves.cheapest(threats))
    if covers & trumps:
        is_all = covers & trumps == moves.hand & trumps
        yield weighed(7, Fact.DEFENCE_COSTS_THE_LAST_TRUMP if is_all else Fact.DEFENCE_COSTS_TRUMPS, covers & trumps)
    yield weighed(1.8, Fact.DEFENCE_COSTS_BETTER_CARDS, covers)


def _known_threats(moves: Contrast, beat: Move) -> int:
    """Returns the cards that an attacker is known to hold, may throw in after this beat, and would win the bout by."""
    position, card = moves.position, mask_of(beat.cards)
    left, rest = moves.unbeaten_after(beat), moves.hand & ~card
    fitting = moves.surely_held(position.able_throwers(), position.table_ranks() | same_ranks(card))
    return mask_of(each for each in cards_in(fitting) if not can_cover(position, left | 1 << each, rest))


def _against_taking(moves: Contrast) -> Weighed:
    view, position, pile = moves.view, moves.position, moves.position.pick_up()
    left, covers = moves.unbeaten_after(moves.move), moves.defence_after(moves.move)
    if not covers:
        if not position.rules.picks_up_all:
            yield weighed(10, Fact.BEATEN_CARDS_STAY_OUT)
        return
    spent, held = (covers & moves.trumps).bit_count(), (moves.hand & moves.trumps).bit_count()
    weight = min(2.5 + 0.5 * pile.bit_count(), 6)
    if not spent:
        yield weighed(weight, Fact.AVOIDS_PICKING_UP, pile)
    elif spent < held:
        yield weighed(weight, Fact.TRUMPS_AVOID_A_TAKE, pile, (spent, held))
    else:
        yield weighed(max(weight, 4.7), Fact.LAST_TRUMP_AVOIDS_A_TAKE, pile)
    throwers = position.able_throwers()
    if position.rules.picks_up_all and (threats := _known_threats(moves, moves.move) & _feared(moves)):
        yield weighed(7, Fact.DEFENCE_MAY_BE_BROKEN, 1 << moves.cheapest(threats))
    fitting = (position.table_ranks() | same_ranks(moves.played)) & moves.at_large
    if not left and not moves.may_hold(throwers, fitting):
        yield weighed(6.5, Fact.ENDS_THE_ATTACK)
    if not view.talon_size:
        sizes = len(view.hand) - position.unbeaten.bit_count(), len(view.hand) + pile.bit_count()
        yield weighed(4.4, Fact.SHRINKS_THE_HAND, figures=sizes)
    spare = moves.rest & moves.trumps
    if moves.played & moves.trumps and not (left or position.unbeaten & moves.trumps) and spare.bit_count() > 1:
        yield weighed(4.6, Fact.HAS_TRUMPS_TO_SPARE, spare)
    if position.rules.add_after_take and (known := moves.surely_held(throwers, position.table_ranks() & ~moves.trumps)):
        yield 3.5, Reason(Fact.TAKE_INVITES_KNOWN_CARDS, cards_in(known)[: view.room])


def _finishing_the_defence(moves: Contrast, target: Card, other_target: Card) -> Weighed:
    position = moves.position
    left, other_left = position.unbeaten ^ 1 << target, position.unbeaten ^ 1 << other_target
    if not (left and can_cover(position, left, moves.rest)):
        return
    if not can_cover(position, other_left, moves.hand & ~mask_of(moves.other.cards)):
        yield weighed(15, Fact.OTHER_LEAVES_A_GAP, other_left)
    elif target != other_target:
        yield weighed(0.5, Fact.ANY_ORDER, left)
    elif not moves.keeps_the_spared:
        yield from _sharing_out_the_cards(moves, left)


def _sharing_out_the_cards(moves: Contrast, left: int) -> Weighed:
    """Compares two answers to one card, where the other answer may yet go on the attack cards that are `left`."""
    position, card, other = moves.position, moves.move.cards[0], moves.other.cards[0]
    plain, only_by_other = moves.rest & ~moves.trumps, moves.beaten_among(other, left) & ~moves.beaten_among(card, left)
    if moves.spared & moves.trumps and not moves.played & moves.trumps:
        if can_cover(position, left, plain):
            yield weighed(6, Fact.PLAIN_CARDS_BEAT_ALL)
        elif unanswered := [each for each in cards_in(left) if not position.beaters_of(each) & plain]:
            yield weighed(6, Fact.TRUMP_IS_NEEDED_ELSEWHERE, 1 << unanswered[-1])
    if only_by_other and cheapest_covers(position, left, moves.rest) & moves.spared:
        yield weighed(2, Fact.OTHER_IS_NEEDED, 1 << cards_in(only_by_other)[-1])
    yield weighed(0.5, Fact.ANY_ORDER, left)


def _inviting_less(moves: Contrast) -> Weighed:
    """Compares the throw-ins that the ranks of two beats allow."""
    position, throwers = moves.position, moves.position.able_throwers()
    fresh = ~position.table_ranks() & ~moves.hand
    opened, other_opened = same_ranks(moves.played) & fresh, same_ranks(moves.spared) & fresh
    risk, other_risk = (moves.may_hold(throwers, cards & ~moves.trumps) for cards in (opened, other_opened))
    invited = moves.surely_held(throwers, other_opened & _feared(moves))
    if invited and moves.may_hold(throwers, opened & _feared(moves)) < 1:
        yield from _inviting_known_cards(moves, invited)
    elif moves.may_hold(throwers, other_opened) and same_ranks(moves.played) & position.table:
        yield weighed(2 + 4 * other_risk, Fact.NO_NEW_RANK)
    elif other_risk and not risk:
        yield weighed(9 * other_risk, Fact.RANK_IS_USED_UP, moves.possibly_held(throwers, other_opened & ~moves.trumps))
    elif percent(other_risk) > percent(risk):
        yield weighed(9 * (other_risk - risk), Fact.SAFER_RANK, figures=(percent(risk), percent(other_risk)))
    left = moves.unbeaten_after(moves.move)
    planned = moves.rest & moves.spent_later
    mates = [card for card in cards_in(planned & same_ranks(moves.played)) if moves.beaten_among(card, left)]
    if mates and other_risk and not planned & same_ranks(moves.spared):
        yield weighed(1.5 + 2 * other_risk, Fact.RANK_OPENS_ANYWAY, 1 << mates[0])
    throwable = moves.possibly_held(throwers, opened | other_opened)
    counts = (opened & throwable).bit_count(), (other_opened & throwable).bit_count()
    if counts[0] < counts[1] and not same_ranks(moves.played) & position.table:
        # A count teaches more than the odds that follow from it, so it comes before them.
        weight = max(0.8 * (counts[1] - counts[0]), 9.1 * (other_risk - risk) * (0 < risk < other_risk < 1))
        yield weighed(weight, Fact.RARER_RANK, figures=counts)


def _feared(moves: Contrast) -> int:
    """Returns the cards that are likely to be thrown in. Few throw in a trump while there are cards to draw."""
    return ~moves.trumps if moves.view.talon_size else moves.position.rules.deck


def _inviting_known_cards(moves: Contrast, invited: int) -> Weighed:
    """Yields the harm that these throw-ins would do after the other beat."""
    position, other = moves.position, moves.other
    left, rest = moves.unbeaten_after(other), moves.hand & ~mask_of(other.cards)
    if not moves.defence_after(other):
        return
    if fatal := invited & _known_threats(moves, other):
        yield weighed(7.9, Fact.OTHER_INVITES_A_FATAL_CARD, 1 << moves.cheapest(fatal))
    elif not moves.view.talon_size and rest.bit_count() == left.bit_count() + 1:
        return  # beating one more card would put the seat out
    elif dear := mask_of(card for card in cards_in(invited) if not position.beaters_of(card) & rest & ~moves.trumps):
        yield weighed(7.8, Fact.OTHER_INVITES_A_DEAR_CARD, 1 << moves.cheapest(dear))
    else:
        yield weighed(7.8, Fact.OTHER_INVITES_A_KNOWN_CARD, 1 << moves.cheapest(invited))
