"""The searches behind the analysis board: a position's best moves and chances, and the grade of a move in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from durak.ai.coach.advice import Advice, advice_on, move_to_advise
from durak.ai.coach.continuation import LikelyMove, continuation
from durak.ai.coach.grades import Decision
from durak.ai.coach.move_scores import STUDY_EFFORT, ScoredMove, score_moves
from durak.ai.coach.outlook import outlook
from durak.ai.coach.review import is_decision
from durak.ai.steps import Steps
from durak.engine import Card, Game, Move, View
from durak.play.analysis.tree import Node
from durak.storage.records import Record

MOST_LISTED = 3


@dataclass
class Study:
    """What the search has found about one position. Its fields are filled in one after the other."""

    decision: Decision | None = None
    """The grade of the line's next move, if the reviewed seat chose it."""
    options: tuple[ScoredMove, ...] = ()
    """For the mover, by what that seat knows; best first."""
    chance: float | None = None
    """The reviewed seat's."""
    advised: Move | None = None
    """The best move, or one about equal that was hinted or played. Only where the reviewed seat has a choice."""
    advice: Advice | None = None
    continuations: dict[Move, tuple[LikelyMove, ...]] = field(default_factory=dict)
    """For each of the `listed` options."""
    complete: bool = False

    @property
    def listed(self) -> list[ScoredMove]:
        """The best few options. Among them are always the move that is advised, and the one that is graded."""
        wanted = {self.advised, self.decision and self.decision.played}
        spare = MOST_LISTED - sum(option.move in wanted for option in self.options)
        others = [option for option in self.options if option.move not in wanted][:spare]
        return [option for option in self.options if option.move in wanted or option in others]


class Analyst:
    """Searches the positions of a game in which every card is known. Each seat is judged by its own view."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._options: dict[tuple[Node, int], tuple[ScoredMove, ...]] = {}

    def game_after(self, moves: Sequence[Move]) -> Game:
        """Play these moves from the start, or raise a `DurakError`."""
        game = Game(self._record.rules, self._record.start)
        for move in moves:
            game.play(move)
        return game

    def unknown_cards(self, node: Node) -> frozenset[Card]:
        return frozenset()

    def fill(self, study: Study, node: Node, seat: int, mover: int | None, promised: float | None) -> Steps[None]:
        """Fill in the study of a position. `promised` is the chance with which the seat's last move was listed."""
        decision = study.decision
        if mover is not None:
            study.options = decision.options if decision else (yield from self._scored(node, mover))
        if study.options and mover == seat:
            study.chance = study.options[0].chance
            played = decision.played if decision else None
            study.advised = yield from move_to_advise(self._view(node, seat), study.options, played)
            study.advice = yield from self._advice(node, study.advised, study)
        else:
            study.chance = (yield from self._outlook(node, seat)) if promised is None else promised
        for option in study.listed:
            study.continuations[option.move] = yield from continuation(self._views(node, option.move.seat), option)
        study.complete = True

    def grade(self, node: Node, options: tuple[ScoredMove, ...]) -> Steps[Decision | None]:
        """Grade the move that leads to a node, unless it was forced. `options` are the review's, if it has any."""
        assert node.parent
        move, view = node.move, self._view(node.parent, node.move.seat)
        if not (is_decision(view, move) and self.unknown_cards(node.parent).isdisjoint(view.hand)):
            return None
        options = options or (yield from self._scored(node.parent, move.seat))
        if move not in [option.move for option in options]:
            options = yield from self._search(node.parent, move.seat, move)
        return Decision(len(node.moves) - 1, move, options)

    def _scored(self, node: Node, seat: int) -> Steps[tuple[ScoredMove, ...]]:
        """Return the seat's moves with their chances, or none if it has no choice or its cards are not all known."""
        view = self._view(node, seat)
        if not (view.has_choice or view.early_moves) or not self.unknown_cards(node).isdisjoint(view.hand):
            return ()
        if (node, seat) not in self._options:
            self._options[node, seat] = yield from self._search(node, seat)
        return self._options[node, seat]

    def _view(self, node: Node, seat: int) -> View:
        return self.game_after(node.moves).view(seat)

    def _views(self, node: Node, seat: int) -> list[View]:
        """Return the views that the seat may have here. With every card known, there is only one."""
        return [self._view(node, seat)]

    def _search(self, node: Node, seat: int, include: Move | None = None) -> Steps[tuple[ScoredMove, ...]]:
        return score_moves(self._view(node, seat), STUDY_EFFORT, include=include)

    def _outlook(self, node: Node, seat: int) -> Steps[float]:
        views, total = self._views(node, seat), 0.0
        for view in views:
            total += yield from outlook(view)
        return total / len(views)

    def _advice(self, node: Node, best: Move, study: Study) -> Steps[Advice | None]:
        """Explain the best move, unless the seat's view is not certain: a reason could then be untrue."""
        (view, *other_views), decision = self._views(node, best.seat), study.decision
        if other_views:
            return None
        return (yield from advice_on(view, study.options, best, decision.played if decision else None))
