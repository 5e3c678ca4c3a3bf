"""Finds reasons for a move by comparing the forecasts of two moves."""

from durak.ai.coach.reasons.facts import Fact, Weighed, percent, weighed
from durak.ai.coach.reasons.forecast import Forecast
from durak.engine import Action, Move, View
from durak.engine.bridge import concealed_position

MOST_FOR_A_FORECAST = 7.5  # a cap on the weight, since a certain fact teaches more than a forecast
_LEAST_GAP = 0.195  # forecasts that differ by less give no reason


def tendencies(view: View, move: Move, other: Move, mine: Forecast, others: Forecast) -> Weighed:
    table = concealed_position(view).pick_up()
    spends_a_trump = any(view.is_trump(card) and card not in other.laid for card in move.laid)
    actions = move.action, other.action
    face_up = 1 << view.face_up if view.face_up else 0
    if actions == (Action.BEAT, Action.TAKE) and mine.mover_takes < 0.45:
        yield weighed(4, Fact.DEFENCE_MOSTLY_HOLDS, table, (percent(1 - mine.mover_takes), 0))
    loses_the_defence = view.rules.pick_up == "all" and others.mover_takes > 0.25 and others.thrown_in
    if actions == (Action.TAKE, Action.BEAT) and loses_the_defence:
        yield weighed(
            min(11 * others.mover_takes, MOST_FOR_A_FORECAST),
            Fact.DEFENCE_MOSTLY_FAILS,
            0,
            (0, percent(others.mover_takes)),
        )
    both = not {Action.TAKE, Action.DONE} & set(actions)  # else some of these go without saying
    attacks = not {Action.BEAT, Action.TAKE} & set(actions)
    leads = not view.table and len(move.cards) == len(other.cards)
    gaps = (  # with what the whole difference is worth; below zero where less is better
        (Fact.DRAWS_THE_FACE_UP, mine.draws_face_up, others.draws_face_up, 12),
        (Fact.RIVAL_TAKES_MORE, mine.rival_takes, others.rival_takes, 11 * attacks),
        (Fact.RIVAL_TRUMPS_MORE, mine.rival_trumps, others.rival_trumps, 9 * attacks),
        (Fact.FOLLOWS_UP_MORE, mine.followed_up, others.followed_up, 4 * leads),
        (Fact.TAKES_LESS, mine.mover_takes, others.mover_takes, -14 * both),
        (Fact.TRUMPS_LESS, mine.mover_trumps, others.mover_trumps, -7 * (both and not spends_a_trump)),
        (Fact.TRANSFERRED_LESS, mine.transferred, others.transferred, -12 * (actions[0] is actions[1])),
        (Fact.THROWN_AT_LESS, mine.thrown_in, others.thrown_in, -5 * (actions == (Action.BEAT, Action.BEAT))),
    )
    for fact, share, other_share, worth in gaps:
        if abs(share - other_share) >= _LEAST_GAP and (weight := worth * (share - other_share)) > 0:
            cards = face_up if fact is Fact.DRAWS_THE_FACE_UP else 0
            yield weighed(min(weight, MOST_FOR_A_FORECAST), fact, cards, (percent(share), percent(other_share)))
