"""A defence is planned as a whole: whoever beats one card of an attack means to beat them all.

Where a taker picks up only the unbeaten cards, each beat stands for itself.
"""

from durak.ai.heuristic.counting import can_cover
from durak.ai.lookahead import advance, list_choices
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.constants import BEAT
from durak.engine.core.move_codes import MoveCode, cards_of, kind_of, target_of
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position


def plan_of(evaluator: Evaluator, position: Position, move: MoveCode) -> tuple[list[MoveCode], int]:
    """The beats that finish the defence which this move begins, if any, and the mover's logit after them.

    Judged alone, a first beat would be worth as much as a take, since the network expects that it may still take.
    """
    seat, after, choices = position.to_act, position.copy(), MoveList()
    sequels: list[MoveCode] = []
    advance(after, move)
    while position.rules.picks_up_all and kind_of(move) == BEAT and after.to_act == seat and after.awaits_defence():
        list_choices(after, choices)
        beats = [each for each in choices.as_list() if kind_of(each) == BEAT and leaves_answers(after, each)]
        if not beats:
            break
        sequels.append(max(beats, key=lambda beat: evaluator.logit_after(after, beat)))
        advance(after, sequels[-1])
    return sequels, evaluator.logit(after, seat)


def leaves_answers(position: Position, beat: MoveCode) -> bool:
    """Whether the defender can beat the other cards too."""
    others = position.unbeaten ^ 1 << target_of(beat)
    return can_cover(position, others, position.hand(position.to_act) ^ cards_of(beat))
