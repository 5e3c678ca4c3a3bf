"""A game looked back on from one seat. Its decisions are judged by what that seat could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from durak.ai.coach.grades import LEAST_COSTS, Decision, accuracy
from durak.ai.coach.luck import luck
from durak.ai.coach.move_scores import DIGITS, score_moves
from durak.ai.coach.outlook import WORK_SCALE, outlook
from durak.ai.steps import Steps
from durak.engine import Game, Move, View

MOST_MISTAKES = 3

# For a whole game, shared among its decisions, so that a long or a bad game takes no longer than any other.
_GLANCES_EFFORT, _SECOND_LOOKS_EFFORT = 1.2 * WORK_SCALE, 3.5 * WORK_SCALE
_MOST_FOR_A_GLANCE, _MOST_FOR_A_SECOND_LOOK = 0.1 * WORK_SCALE, 0.8 * WORK_SCALE
_SUSPECT_COST = 0.7 * LEAST_COSTS["inaccuracy"]


@dataclass
class Review:
    """`review_into` fills it in bit by bit, so that it can be shown meanwhile. A verdict, once given, stands."""

    seat: int
    chances: list[float] = field(default_factory=list)
    """Of not being the durak, a draw counting half: at the start, and after each move."""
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
    def given_away(self) -> float:
        """The costs of all decisions, summed."""
        return round(sum(decision.cost for decision in self.decisions.values()), DIGITS)

    @property
    def mistakes(self) -> list[Decision]:
        """The few costliest decisions that were an inaccuracy or worse, the costliest first."""
        faulty = (decision for decision in self.decisions.values() if decision.faulty)
        return sorted(faulty, key=lambda decision: (-decision.cost, decision.index))[:MOST_MISTAKES]


def review(game: Game, seat: int) -> Steps[Review]:
    return review_into(Review(seat), game)


def review_into(found: Review, game: Game) -> Steps[Review]:
    """Every decision gets a glance, and those that look bad a longer second look.

    That is on other sampled deals, so that a move is never blamed for the bad luck that made it a suspect.
    """
    views: list[View] = []
    for position in _positions(game):
        views.append(position.view(found.seat))
        yield
    choices = {index: move for index, move in enumerate(game.moves) if is_decision(views[index], move)}
    suspects: list[Decision] = []
    effort = min(_MOST_FOR_A_GLANCE, _GLANCES_EFFORT / max(1, len(choices)))
    for index, view in enumerate(views):
        found.chances.append(round((yield from outlook(view)), DIGITS))
        if index - 1 in choices:
            played = choices[index - 1]
            glance = Decision(index - 1, played, (yield from score_moves(views[index - 1], effort, 0, played)))
            if glance.cost >= _SUSPECT_COST and not glance.proved:
                suspects.append(glance)
            else:
                _enter(found, glance, views)
        found.progress = 0.4 * index / len(views)
        yield
    effort = min(_MOST_FOR_A_SECOND_LOOK, _SECOND_LOOKS_EFFORT / max(1, len(suspects)))
    for done, glance in enumerate(sorted(suspects, key=lambda glance: -glance.cost), 1):
        options = yield from score_moves(views[glance.index], effort, 1, glance.played)
        _enter(found, replace(glance, options=options), views)
        found.progress = 0.4 + 0.55 * done / len(suspects)
    found.luck = yield from luck(game, found.seat)
    found.decisions, found.progress = dict(sorted(found.decisions.items())), 1.0
    return found


def is_decision(view: View, move: Move) -> bool:
    """Whether the view's seat chose this move among several, or rather than wait. Cheats and reports are not judged."""
    return (view.has_choice and view.is_legal(move)) or move in view.early_moves


def _enter(found: Review, decision: Decision, views: list[View]) -> None:
    """The chances around a decision become the search's, so that they agree with its cost."""
    index = decision.index
    found.decisions[index] = decision
    found.chances[index] = decision.options[0].chance
    drew, settled = views[index + 1].talon_size < views[index].talon_size, found.chances[index + 1] in (0, 1)
    if index + 1 not in found.decisions and (decision.proved or not (drew or settled)):
        found.chances[index + 1] = decision.chance


def _positions(played_game: Game) -> Iterator[Game]:
    """Yields one and the same game: at the start, and after each move."""
    game = Game(played_game.rules, played_game.start)
    yield game
    for move in played_game.moves:
        game.play(move)
        yield game
