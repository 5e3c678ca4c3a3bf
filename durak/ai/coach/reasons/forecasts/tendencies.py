"""Finds reasons for a move by comparing the forecasts of two moves."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, in_tens, weighed
from durak.ai.coach.reasons.forecasts.forecast import Forecast
from durak.engine import Action
from durak.engine.bridge import cards_in, mask_of
from durak.engine.core.card_sets import same_ranks

MOST_FOR_A_FORECAST = 11.0
_USUAL_CAP = 7.5  # on a forecast's weight, since a certain fact teaches more
LEAST_GAP = 0.245  # forecasts that differ by less give no reason
_CLEAR_GAP = 0.495
_MOSTLY = 0.65
_LAST_RESORT = 1.05  # the weight of a reason that is better only than the `SLIGHT` ones


def tendencies(moves: Contrast, mine: Forecast, others: Forecast) -> Weighed:
    view, actions = moves.view, (moves.move.action, moves.other.action)
    if actions == (Action.BEAT, Action.TAKE):
        yield from _about_the_defence(moves, holds=1 - mine.mover_takes)
    loses_the_defence = view.rules.pick_up == "all" and min(others.mover_takes, others.thrown_in) > 0.25
    if actions == (Action.TAKE, Action.BEAT) and loses_the_defence:
        weight = min(13 * others.mover_takes, _USUAL_CAP)
        yield weighed(weight, Fact.DEFENCE_MOSTLY_FAILS, 0, (0, in_tens(others.mover_takes)))
    if actions == (Action.TAKE, Action.TRANSFER) and others.mover_takes > 0.25:
        yield weighed(10 * others.mover_takes, Fact.TRANSFER_COMES_BACK, 0, (0, in_tens(others.mover_takes)))
    yield from _about_the_face_up(moves, mine, others)
    both_play = not {Action.TAKE, Action.DONE} & set(actions)  # against a take or a stop, some gaps are obvious
    attacks = not {Action.BEAT, Action.TAKE} & set(actions)
    leads = not view.table and len(moves.move.cards) == len(moves.other.cards)
    spends_a_trump, is_crowd = bool(moves.played & moves.trumps), len(view.live) > 2
    gaps = (  # the last figure is the weight of a gap of 100%: negative where less is better, 0 where it is no reason
        (Fact.GOES_OUT_MORE, mine.goes_out, others.goes_out, 16),
        (Fact.PARTNER_GOES_OUT_MORE, mine.partner_goes_out, others.partner_goes_out, 15),
        (Fact.RIVAL_GOES_OUT_LESS, mine.rival_goes_out, others.rival_goes_out, -10),
        (Fact.PARTNER_ATTACKED_LESS, mine.partner_attacked, others.partner_attacked, -11.5 * attacks),
        (Fact.PARTNER_THROWS_IN_MORE, mine.partner_throws_in, others.partner_throws_in, 12 * (attacks and both_play)),
        (Fact.RIVAL_TAKES_MORE, mine.rival_takes, others.rival_takes, 10 * attacks),
        (Fact.RIVAL_TRUMPS_MORE, mine.rival_trumps, others.rival_trumps, 8 * attacks),
        (Fact.FOLLOWS_UP_MORE, mine.followed_up, others.followed_up, 6 * leads),
        (Fact.ATTACKED_NEXT_LESS, mine.attacked_next, others.attacked_next, -7 * is_crowd),
        (Fact.TAKES_LESS, mine.mover_takes, others.mover_takes, -14 * (both_play and view.seat == view.defender)),
        (Fact.TRUMPS_LESS, mine.mover_trumps, others.mover_trumps, -7 * (both_play and not spends_a_trump)),
        (Fact.TRANSFERRED_LESS, mine.transferred, others.transferred, -12 * (actions[0] is actions[1])),
        (Fact.THROWN_AT_LESS, mine.thrown_in, others.thrown_in, -5 * (actions == (Action.BEAT, Action.BEAT))),
    )
    for fact, share, other_share, worth in gaps:
        if abs(share - other_share) >= LEAST_GAP and (weight := worth * (share - other_share)) > 0:
            named, cards = _with_its_cause(fact, moves, mine, others)
            yield min(weight, _USUAL_CAP), Reason(named, cards_in(cards), (in_tens(share), in_tens(other_share)))


def _about_the_defence(moves: Contrast, holds: float) -> Weighed:
    covers, figures = moves.defence_after(moves.move), (in_tens(holds), 0)
    is_stripped = not moves.hand & moves.trumps & ~covers  # with a trump left, a later take may be by choice
    if covers and holds > _MOSTLY and not covers & moves.trumps:
        yield weighed(5 * holds - 1, Fact.DEFENCE_MOSTLY_HOLDS, 0, figures)
    elif covers and is_stripped and LEAST_GAP < holds < _MOSTLY and moves.view.rules.pick_up == "all":
        yield weighed(5.6, Fact.DEFENCE_IS_WORTH_TRYING, 0, figures)


def _about_the_next_attack(fact: Fact, moves: Contrast, mine: Forecast, others: Forecast) -> Fact:
    """Says whether it is the defender's taking, or beating off the attack, that would turn the next one on the team."""
    gap = mine.rival_takes - others.rival_takes
    target, seats = moves.next_defender(taken=gap < 0), 1 << moves.view.seat
    on_a_take, on_a_defence = Fact.A_TAKE_TURNS_ON_YOU, Fact.A_DEFENCE_TURNS_ON_YOU
    if fact is Fact.PARTNER_ATTACKED_LESS:
        seats, on_a_take, on_a_defence = moves.partners, Fact.A_TAKE_TURNS_ON_PARTNER, Fact.A_DEFENCE_TURNS_ON_PARTNER
    if abs(gap) < LEAST_GAP or target is None or not seats >> target & 1 or not moves.rivals & moves.defender:
        return fact
    return on_a_take if gap < 0 else on_a_defence


def _with_its_cause(fact: Fact, moves: Contrast, mine: Forecast, others: Forecast) -> tuple[Fact, int]:
    """Returns a fact that also says why the figures differ, and its cards, where there is one."""
    if fact in (Fact.ATTACKED_NEXT_LESS, Fact.PARTNER_ATTACKED_LESS):
        return _about_the_next_attack(fact, moves, mine, others), 0
    if moves.move.action is not Action.ATTACK:
        return fact, 0
    fitting = mine.spent_later & (same_ranks(mask_of(moves.move.cards)) | moves.position.table_ranks())
    if moves.view.talon_size:  # a trump is no follow-up to plan on while there are cards to draw
        fitting &= ~moves.trumps
    if fact is Fact.RIVAL_TAKES_MORE and fitting and mine.transferred < LEAST_GAP:
        return Fact.RIVAL_TAKES_AFTER_FOLLOW_UPS, fitting
    if fact is Fact.RIVAL_TAKES_MORE and moves.other.action is Action.DONE:
        return Fact.THROW_MAY_FORCE_A_TAKE, moves.position.pick_up() | moves.played
    if fact is Fact.RIVAL_TRUMPS_MORE and moves.other.action is Action.DONE and not moves.played & moves.trumps:
        return Fact.THROW_MAY_DRAW_A_TRUMP, 0
    if fact is Fact.RIVAL_TRUMPS_MORE and others.rival_takes > _MOSTLY:
        return Fact.RIVAL_TRUMPS_RATHER_THAN_TAKES, 0
    mates = moves.rest & same_ranks(1 << moves.move.cards[0]) & ~moves.trumps
    if fact is Fact.FOLLOWS_UP_MORE and 0 < mates.bit_count() <= moves.room_after():
        return Fact.FOLLOWS_UP_WITH_ITS_RANK, mates
    return fact, 0


def _about_the_face_up(moves: Contrast, mine: Forecast, others: Forecast) -> Weighed:
    """Yields who gets the face-up trump, if the move keeps it from a rival and the other would not cost a trump.

    A higher trump matters more. It is a weighty reason only where playing more or fewer cards clearly decides it.
    """
    view, card = moves.view, moves.view.face_up
    if not (card and view.is_trump(card)) or view.trumps_may_change:
        return
    if moves.played & moves.position.beaters_of(card):  # it would be paid for with a better trump
        return
    if moves.spared & moves.trumps or mine.rival_draws_face_up >= others.rival_draws_face_up - LEAST_GAP:
        return
    cause_shows = len(moves.move.laid) != len(moves.other.laid)
    gaps = (
        (Fact.DRAWS_THE_FACE_UP, mine.draws_face_up, others.draws_face_up, 1),
        (Fact.PARTNER_DRAWS_THE_FACE_UP, mine.partner_draws_face_up, others.partner_draws_face_up, 1),
        (Fact.RIVAL_DRAWS_THE_FACE_UP_LESS, mine.rival_draws_face_up, others.rival_draws_face_up, -0.8),
    )
    for fact, share, other_share, worth in gaps:
        gap = share - other_share
        if abs(gap) >= LEAST_GAP and (weight := worth * gap * (8 + card.rank)) > 0:
            figures = in_tens(share), in_tens(other_share)
            cap = MOST_FOR_A_FORECAST if cause_shows and abs(gap) >= _CLEAR_GAP else _LAST_RESORT
            yield weighed(min(weight, cap), fact, 1 << card, figures)
