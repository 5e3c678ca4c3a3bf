"""Reasons about a hand that is nearly empty, once there is nothing to draw."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Weighed, weighed
from durak.engine import Action, Move
from durak.engine.bridge import cards_in
from durak.engine.core.card_sets import same_ranks


def going_out(moves: Contrast) -> Weighed:
    view, move = moves.view, moves.move
    if view.talon_size:
        return
    if moves.played and not moves.rest:
        yield weighed(20, Fact.LAST_CARDS_IN_A_TEAM if moves.partners else Fact.LAST_CARDS)
    elif move.action is Action.BEAT:
        yield from _by_defending(moves)
    elif move.action is Action.ATTACK and view.hand_sizes[moves.position.defender] == 1 and not view.taking:
        yield from _against_a_last_card(moves)
    elif (move.action, moves.other.action) == (Action.ATTACK, Action.DONE) and _the_rest_fits(moves):
        yield weighed(12.5, Fact.THE_REST_FITS_TOO, moves.rest)


def _the_rest_fits(moves: Contrast) -> bool:
    position, rest = moves.position, moves.rest
    return not (position.is_asked_early() or rest & ~position.table_ranks()) and rest.bit_count() <= moves.room_after()


def _by_defending(moves: Contrast) -> Weighed:
    covers = moves.defence_after(moves.move)
    if not covers:
        return
    left, takes = moves.hand & ~covers, moves.other.action is Action.TAKE
    if not left and takes:
        yield weighed(19, Fact.DEFENCE_EMPTIES_THE_HAND, covers)
    elif left.bit_count() == 1 and _a_rival_outlasts_a_throw_in(moves):
        if _is_sure_to_go_out(moves, moves.move) and (takes or not _is_sure_to_go_out(moves, moves.other)):
            yield weighed(14, Fact.LAST_CARD_IS_SAFE, left)
        elif takes:
            yield weighed(6.9, Fact.DOWN_TO_ONE_CARD, left)


def _a_rival_outlasts_a_throw_in(moves: Contrast) -> bool:
    """Whether the rivals have cards and, where running out together loses, one more than they could throw in."""
    return moves.rivals_cards > (not moves.view.rules.draws)


def _is_sure_to_go_out(moves: Contrast, beat: Move) -> bool:
    """Whether the defence that this begins leaves one card, which beats whatever can be thrown in."""
    position, covers = moves.position, moves.defence_after(beat)
    fitting = moves.possibly_held(position.able_throwers(), position.table_ranks() | same_ranks(covers))
    return bool(covers) and all(position.beaters_of(card) & moves.hand & ~covers for card in cards_in(fitting))


def _against_a_last_card(moves: Contrast) -> Weighed:
    position, other = moves.position, moves.other
    last = moves.surely_held(moves.defender, moves.at_large)
    beats_it = bool(position.beaters_of(moves.move.cards[0]) & last)
    if beats_it and moves.rivals == moves.defender:  # the game ends there, so shedding a card gains nothing
        return
    if other.action is Action.DONE and not position.is_asked_early():
        others_cards = moves.possibly_held(moves.other_throwers, position.table_ranks())
        if beats_it and any(not position.beaters_of(card) & last for card in cards_in(others_cards)):
            return  # another attacker may still keep the defender in
        yield weighed(13, Fact.SHEDS_BEFORE_HE_GOES if beats_it else Fact.TESTS_THE_LAST_CARD, last * beats_it)
    elif other.cards and beats_it and position.beaters_of(other.cards[0]) & last and moves.keeps_the_spared:
        yield weighed(2.3, Fact.LAST_CARD_BEATS_EITHER, last)
