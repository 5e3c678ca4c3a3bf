"""The bout in which a finished game turned, by one seat's chances before and after each."""

from typing import NamedTuple

from durak.ai.coach.outlook import outlook
from durak.ai.steps import Steps
from durak.engine import Discarded, Game, PickedUp

LEAST_SWING = 0.1


class TurningPoint(NamedTuple):
    bout: int
    """Counted from 1."""
    ending: PickedUp | Discarded
    before: float
    """The seat's chances of not being the durak at the lead; `after` are those once the cards were drawn."""
    after: float


def turning_point(finished: Game, seat: int) -> Steps[TurningPoint | None]:
    """The bout that moved the seat's chances furthest towards the result, unless none moved them much."""
    assert finished.result
    game = Game(finished.rules, finished.start)
    swings: list[TurningPoint] = []
    before = yield from outlook(game.view(seat))
    for move in finished.moves:
        game.play(move)
        yield
        if not game.table and game.bouts > len(swings):
            view = game.view(seat)
            after = yield from outlook(view)
            ending = next(event for event in reversed(view.events) if isinstance(event, PickedUp | Discarded))
            swings.append(TurningPoint(len(swings) + 1, ending, before, after))
            before = after
    durak = finished.result.durak

    def towards_result(point: TurningPoint) -> float:
        gain = point.after - point.before
        return abs(gain) if not durak else -gain if seat in durak else gain

    return max((point for point in swings if towards_result(point) >= LEAST_SWING), key=towards_result, default=None)
