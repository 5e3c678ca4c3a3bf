"""The best moves in a position that was set up, worked out a slice of time at a time."""

from durak.ai.coach.advice import advice_among, plainest_of_the_best
from durak.ai.coach.move_scores import STUDY_EFFORT, ScoredMove, score_moves
from durak.ai.coach.unknown_cards import average_scores
from durak.ai.steps import Steps, Task
from durak.play.modes.position.checking import Position
from durak.text.advice import tell_advice
from durak.text.unknown_cards import tell_difference, tell_estimate, tell_first

MOST_OPTIONS = 3


class BestMoves:
    """For the seat to act, whose hand must be known. `options` and then `reasons` are filled in as they are found."""

    def __init__(self, position: Position) -> None:
        self.options: tuple[ScoredMove, ...] = ()
        self.reasons: list[str] = []  # why to play the first option, and why to prefer it to each of the others
        self.caveat = ""
        self._partial = position.partial
        self._view = position.partial.game.view(position.to_act)
        self.task = Task(self._estimate() if position.partial.depends_on_discards else self._search())

    @property
    def found(self) -> int:
        """A number that grows whenever there is more to show."""
        return len(self.options) + len(self.reasons)

    def _search(self) -> Steps[None]:
        view = self._view
        options = yield from score_moves(view, STUDY_EFFORT)
        best = plainest_of_the_best(view, options)
        self.options = tuple(sorted(options, key=lambda each: each.move != best)[:MOST_OPTIONS])
        for other in (None, *(each.move for each in self.options[1:])):
            advice = yield from advice_among(view, options, best, other)
            self.reasons.append(tell_advice(advice, at_length=True))

    def _estimate(self) -> Steps[None]:
        self.options = (yield from average_scores(self._partial, self._view.seat, effort=STUDY_EFFORT))[:MOST_OPTIONS]
        self.caveat, (best, *others) = tell_estimate(self._partial.unknown_discards), self.options
        differences = (tell_difference(self._view, best.move, other.move) for other in others)
        self.reasons = [tell_first(self._view, self.options), *differences]
