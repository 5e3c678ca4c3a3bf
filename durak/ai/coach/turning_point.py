"""The bout in which a finished game turned, by the review's chances for one seat before and after each."""

from typing import NamedTuple

from durak.ai.coach.grades import Decision
from durak.ai.coach.review import Review, grade_into
from durak.ai.steps import Steps
from durak.engine import Discarded, Game, Moved, PickedUp

LEAST_SWING = 0.1
# A game has not turned while the chances stay below this, or as near to certainty.
_LEAST_HOPE = 0.35


class TurningPoint(NamedTuple):
    bout: int
    """Counted from 1."""
    ending: PickedUp | Discarded
    before: float
    """The seat's chances of not being the durak at the lead; `after` are those once the cards were drawn.

    Where one mistake made most of the fall, they are the chances before and after that move, as in its caption.
    """
    after: float


def turning_point(finished: Game, seat: int) -> Steps[TurningPoint | None]:
    """The bout that moved the seat's chances furthest towards the result, unless none moved them much."""
    assert finished.result
    found = Review(seat)
    yield from grade_into(found, finished)
    swings: list[TurningPoint] = []
    decisions: list[list[Decision]] = []
    made = began = 0
    for event in finished.view(seat).events:
        made += isinstance(event, Moved)
        if isinstance(event, PickedUp | Discarded):
            swings.append(TurningPoint(len(swings) + 1, event, found.chances[began], found.chances[made]))
            decisions.append([each for index, each in found.decisions.items() if began <= index < made])
            began = made
    durak = finished.result.durak

    def towards_result(point: TurningPoint) -> float:
        gain = point.after - point.before
        return abs(gain) if not durak else -gain if seat in durak else gain

    turns = [
        point
        for point in swings
        if towards_result(point) >= LEAST_SWING
        and max(point.before, point.after) >= _LEAST_HOPE
        and min(point.before, point.after) <= 1 - _LEAST_HOPE
    ]
    if not turns:
        return None
    point = max(turns, key=towards_result)
    worst = max(decisions[point.bout - 1], key=lambda decision: decision.cost, default=None)
    if worst and worst.cost >= (point.before - point.after) / 2 > 0:
        return point._replace(before=worst.options[0].chance, after=worst.chance)
    return point
