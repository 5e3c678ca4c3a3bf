"""Reviews a game for one seat. Its decisions are judged by what that seat could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from durak.ai.coach.grades import LEAST_COSTS, Decision, accuracy
from durak.ai.coach.luck import luck
from durak.ai.coach.move_scores import ScoredMove, score_moves
from durak.ai.coach.outlook import WORK_SCALE, as_shown, estimate, quick_proof
from durak.ai.outcome import SCORES, Outcome
from durak.ai.steps import Steps
from durak.engine import Game, Move, View

MOST_MISTAKES = 3

# The efforts for a whole game, shared among its decisions, so that a long or a bad game takes no longer than any other.
_FIRST_PASS_EFFORT, _SECOND_PASS_EFFORT = 1.2 * WORK_SCALE, 3.5 * WORK_SCALE
_MOST_FOR_A_FIRST_SEARCH, _MOST_FOR_A_SECOND_SEARCH = 0.1 * WORK_SCALE, 0.8 * WORK_SCALE
_SUSPECT_COST = 0.7 * LEAST_COSTS["inaccuracy"]


@dataclass
class Review:
    """A seat's chances and grades. `review_into` fills it gradually, and never changes a grade that it has given."""

    seat: int
    chances: list[float] = field(default_factory=list)
    """The chance of not being the durak, a draw counting half: at the start, and after each move."""
    decisions: dict[int, Decision] = field(default_factory=dict)
    """By the move's index in the record. `chances[index]` are those just before it."""
    luck: float = 0.0
    progress: float = 0.0
    """From 0 to 1."""

    @property
    def complete(self) -> bool:
        return self.progress == 1

    @property
    def accuracy(self) -> float:
        return accuracy(list(self.decisions.values()))

    @property
    def mistakes(self) -> list[Decision]:
        """The few costliest decisions that were an inaccuracy or worse, the costliest first."""
        faulty = (decision for decision in self.decisions.values() if decision.faulty)
        return sorted(faulty, key=lambda decision: (-decision.cost, decision.index))[:MOST_MISTAKES]


def review(game: Game, seat: int) -> Steps[Review]:
    return review_into(Review(seat), game)


def review_into(found: Review, game: Game) -> Steps[Review]:
    yield from grade_into(found, game)
    found.luck = yield from luck(game, found.seat)
    found.progress = 1.0
    return found


def grade_into(found: Review, game: Game) -> Steps[None]:
    """Fills in all but the luck. Every decision gets a short search, and those that look bad a longer one.

    The second search samples other deals, so that a move is not blamed for the sampling error of the first.
    """
    views: list[View] = []
    for position in _positions(game):
        views.append(position.view(found.seat))
        yield
    choices = {index: move for index, move in enumerate(game.moves) if is_decision(views[index], move)}
    suspects: list[tuple[Decision, _OwnMoves]] = []
    effort = min(_MOST_FOR_A_FIRST_SEARCH, _FIRST_PASS_EFFORT / max(1, len(choices)))
    for indices in _own_move_runs(views, game.moves):
        run = _OwnMoves(indices, (yield from quick_proof(views[indices[-1]])))
        for index in filter(choices.__contains__, indices):
            options = yield from score_moves(views[index], effort, 0, choices[index])
            run.decisions[index] = Decision(index, choices[index], options)
        run.early = {index for index, each in run.decisions.items() if each.played in views[index].early_moves}
        if not (run.decisions or run.outcome):
            run.chance = yield from estimate(views[indices[-1]])
        run.pending = {index for index, each in run.decisions.items() if each.cost >= _SUSPECT_COST and not each.proved}
        suspects += [(run.decisions[index], run) for index in sorted(run.pending)]
        run.write_to(found)
        found.progress = 0.4 * indices[-1] / len(views)
        yield
    effort = min(_MOST_FOR_A_SECOND_SEARCH, _SECOND_PASS_EFFORT / max(1, len(suspects)))
    for done, (first, run) in enumerate(sorted(suspects, key=lambda suspect: -suspect[0].cost), 1):
        options = yield from score_moves(views[first.index], effort, 1, first.played)
        run.decisions[first.index] = replace(first, options=options)
        run.pending.remove(first.index)
        run.write_to(found)
        found.progress = 0.4 + 0.55 * done / len(suspects)
    found.decisions = dict(sorted(found.decisions.items()))


def is_decision(view: View, move: Move) -> bool:
    """Whether the view's seat chose this move among several, or rather than wait. Cheats and reports are not judged."""
    return (view.has_choice and view.is_legal(move)) or move in view.early_moves


def _own_move_runs(views: list[View], moves: tuple[Move, ...]) -> Iterator[range]:
    """Splits the positions wherever the seat learns something: at another's move, or at a draw."""
    first = 0
    for index, move in enumerate(moves):
        view = views[index]
        if not (view.is_legal(move) or move in view.early_moves) or views[index + 1].talon_size < view.talon_size:
            yield range(first, index + 1)
            first = index + 1
    yield range(first, len(views))


@dataclass
class _OwnMoves:
    """Positions with only the seat's own moves between them. Its chances there change only by those moves' costs."""

    indices: range
    outcome: Outcome | None
    """The outcome of the last position, if that is proved."""
    chance: float = 0.0
    """The chance to show if there is neither a decision nor a proof."""
    decisions: dict[int, Decision] = field(default_factory=dict)
    early: set[int] = field(default_factory=set)
    """The decisions that are early throw-ins."""
    pending: set[int] = field(default_factory=set)
    """The decisions that await a second search."""

    def write_to(self, found: Review) -> None:
        """Writes the chances into the review, and the decisions too once none awaits a second search."""
        decisions = self._with_proofs_carried_back()
        chance = SCORES[self.outcome] if self.outcome else self.chance
        chance, chances = next((each.options[0].chance for each in decisions.values()), chance), []
        for index in self.indices:
            if index in decisions:
                decisions[index] = _shifted_to(chance, decisions[index])
            chances.append(decisions[index].options[0].chance if index in decisions else chance)
            chance = decisions[index].chance if index in decisions else chance
        found.chances[self.indices.start : self.indices.stop] = chances
        if not self.pending:
            found.decisions |= decisions

    def _with_proofs_carried_back(self) -> dict[int, Decision]:
        """Returns the decisions, with each proved outcome carried back to the move that led to it.

        The search plays in turn, so a move is also worth at least what an early card straight after it makes of it.
        """
        decisions, outcome = dict(self.decisions), None if self.indices[-1] in self.decisions else self.outcome
        for index, decision in reversed(self.decisions.items()):
            played = decision.played_option
            if outcome:
                played = ScoredMove(decision.played, SCORES[outcome], outcome)
            elif index + 1 in self.early and not played.outcome:
                played = played._replace(chance=max(played.chance, decisions[index + 1].options[0].chance))
            options = [played if option.move == played.move else option for option in decision.options]
            options.sort(key=lambda option: -option.chance)
            decisions[index] = replace(decision, options=tuple(options))
            is_settled = options[0].outcome == "win" or all(option.outcome for option in options)
            outcome = options[0].outcome if is_settled else None
        return decisions


def _shifted_to(chance: float, decision: Decision) -> Decision:
    """Shifts the chances of all unproved moves alike, so that the best has `chance`."""
    if decision.options[0].outcome:
        return decision
    shift = chance - decision.options[0].chance
    options = [
        each if each.outcome else each._replace(chance=as_shown(each.chance + shift)) for each in decision.options
    ]
    return replace(decision, options=tuple(sorted(options, key=lambda option: -option.chance)))


def _positions(played_game: Game) -> Iterator[Game]:
    """Yields one reused game: at the start, and after each move."""
    game = Game(played_game.rules, played_game.start)
    yield game
    for move in played_game.moves:
        game.play(move)
        yield game
