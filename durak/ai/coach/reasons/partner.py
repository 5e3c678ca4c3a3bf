"""Reasons in a team game that are about a partner."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Weighed, weighed
from durak.ai.heuristic.counting import can_cover
from durak.engine import Action
from durak.engine.bridge import to_code
from durak.engine.core.card_sets import same_ranks


def helping_the_partner(moves: Contrast) -> Weighed:
    view, position, actions = moves.view, moves.position, (moves.move.action, moves.other.action)
    if not view.rules.teams or position.is_asked_early():
        return
    if not moves.partners:
        if actions == (Action.ATTACK, Action.DONE):
            yield weighed(6, Fact.PARTNER_IS_OUT, figures=(moves.rest.bit_count(), 0))
    elif actions == (Action.ATTACK, Action.ATTACK) and not view.table and moves.room_after() > 0:
        if follower := moves.known_follower(moves.partners):
            yield weighed(9, Fact.PARTNER_CAN_FOLLOW, follower)
        seats = moves.partners & position.able_throwers()
        counts = [
            moves.possibly_held(seats, same_ranks(1 << each.cards[0]) & ~moves.trumps).bit_count()
            for each in (moves.move, moves.other)
        ]
        if counts[0] > counts[1] and len(moves.move.cards) == len(moves.other.cards):
            yield weighed(1.2 * (counts[0] - counts[1]), Fact.PARTNER_MAY_FOLLOW, figures=(counts[0], counts[1]))
    elif actions == (Action.DONE, Action.ATTACK):
        yield from _leaving_it_to_the_partner(moves, moves.partners & position.able_throwers() & ~position.done)
    elif actions == (Action.BEAT, Action.TAKE):
        target = moves.next_defender(taken=True)
        if target is not None and moves.partners >> target & 1 and can_cover(position, position.unbeaten, moves.hand):
            yield weighed(5.7, Fact.TAKE_EXPOSES_THE_PARTNER, position.pick_up())
    elif actions[0] in (Action.TRANSFER, Action.SHOW) and actions[1] in (Action.BEAT, Action.TAKE):
        after = position.copy()
        after.apply(to_code(moves.move))
        if after.able_throwers() & moves.partners:
            yield weighed(8.3, Fact.PARTNER_JOINS_THE_TRANSFER, after.table)


def _leaving_it_to_the_partner(moves: Contrast, yet_to_be_asked: int) -> Weighed:
    view, position, card = moves.view, moves.position, moves.other.cards[0]
    known = moves.surely_held(yet_to_be_asked, position.table_ranks() & ~moves.trumps)
    if known and (view.is_trump(card) or moves.cheapest(known).rank < card.rank):
        weight = 9 if view.room == 1 else 2  # with more room, both cards could go
        yield weighed(weight, Fact.PARTNER_CAN_THROW_INSTEAD, 1 << moves.cheapest(known))
    if view.taking and moves.partners >> position.next_opponent(position.defender) & 1 and moves.beaten_by(card):
        yield weighed(4.1, Fact.WOULD_BE_USED_ON_THE_PARTNER)
