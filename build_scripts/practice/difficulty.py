"""Rates a puzzle by which computer players solve it, on the scale of their own ratings."""

from collections.abc import Collection, Iterator, Sequence
from math import prod

from durak.ai.endgame.solver import OutOfWorkError, best_move, solve
from durak.ai.opponents import OPPONENTS, decide
from durak.ai.ratings import RATINGS
from durak.ai.steps import finish
from durak.ai.strategies import Search
from durak.engine import Game, Move, View
from durak.engine.bridge import concealed_position, from_code
from durak.play.puzzles.collection import BUDGET
from durak.play.puzzles.progress import chance_of_solving

# Master stands for all who search, since they take long.
SOLVERS = [each for each in RATINGS if each == "master" or not isinstance(OPPONENTS[each].strategy, Search)]
TRIES = 4
# One who guesses counts as such a player. An imagined one, far above Master, keeps the hardest ratings finite.
GUESSER, FLAWLESS, FLAWLESS_SHARE = 500, 1700, 0.9
SCALE = range(400, 2001, 5)

Decision = tuple[View, Collection[Move]]
"""A position that the solver meets, and the moves that are right in it."""


def decisions_of_ending(start: Game) -> Iterator[Decision]:
    """Yields seat 0's choices along the main line, each with all its winning moves."""
    game = start.copy()
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        solutions = finish(solve(concealed_position(view), BUDGET))
        if not solutions:
            raise OutOfWorkError
        if seat == 0 and len(solutions) > 1:
            losing = {from_code(0, code) for code, each in solutions.items() if each.outcome != "win"}
            yield view, set(view.legal_moves) - losing
        game.play(from_code(seat, best_move(solutions)))


def rating_of(decisions: Sequence[Decision]) -> int:
    """Returns the rating at which the solvers would be expected to solve as often as they did."""

    def share_solved(solver: str) -> float:
        tries = (all(decide(view, solver, seed) in right for view, right in decisions) for seed in range(TRIES))
        return sum(tries) / TRIES

    by_guessing = prod(len(right) / len(view.legal_moves) for view, right in decisions)
    solved = sum(map(share_solved, SOLVERS)) + by_guessing + FLAWLESS_SHARE
    ratings = [*(RATINGS[solver] for solver in SOLVERS), GUESSER, FLAWLESS]
    return min(SCALE, key=lambda puzzle: abs(sum(chance_of_solving(each, puzzle) for each in ratings) - solved))
