"""An open endgame played to its end, with best play on both sides."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from durak.ai.budget import Budget
from durak.ai.endgame.solver import NO_HORIZON, OutOfWorkError, Solver, best_move, is_open_endgame
from durak.ai.lookahead import list_choices
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.steps import Steps
from durak.engine import Move, Rules, View
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

# For a line whose outcome has been proved before: far more than that proof took, yet only seconds.
AMPLE_WORK = 5_000_000
# For each move, to find the quickest win or the longest defence. That is far dearer than keeping the outcome.
_SHORTENING_WORK, _MOST_CARDS_TO_SHORTEN = 1500, 10


class Line(NamedTuple):
    """`outcome` is for the seat that makes the first move. Every `done` is among the moves."""

    outcome: Outcome
    moves: tuple[Move, ...]


def proofs_hold(rules: Rules) -> bool:
    """Whether the solver's results are true under these rules. It allows for no cheat and no early throw-in."""
    return not rules.cheating and not (rules.early_throw_in and (rules.transfer or not rules.add_after_take))


def endgame_solver(view: View, work: int) -> Solver | None:
    """Returns a solver for the seat to act, sized for proofs of `work`, or None unless it is an open endgame."""
    position = concealed_position(view)
    return Solver(position, Budget(evaluator_for(position)), work) if is_open_endgame(position) else None


def proved_line(proofs: Solver, work: int, first: Move | None = None, horizon: int = NO_HORIZON) -> Steps[Line | None]:
    """Returns best play from the position of `proofs`, beginning with `first` if that is given.

    None unless the proof fits `work`. A `horizon` is a number of bouts within which `first` is known to win.
    """
    solver = proofs.branch(work)
    try:
        if first and horizon != NO_HORIZON and (yield from solver.win_length(to_code(first), solver.seat, horizon)):
            return (yield from _play_out(solver, "win", first, horizon))
        outcome = yield from solver.outcome(to_code(first)) if first else best_outcome(solver)
        return (yield from _play_out(solver, outcome, first))
    except OutOfWorkError:
        return None


def refutation(proofs: Solver, outcome: Outcome, moves: Sequence[Move], work: int) -> Steps[Line | None]:
    """The line of the first of these moves that is proved, within `work`, to end worse than `outcome`."""
    solver = proofs.branch(work)
    with suppress(OutOfWorkError):
        for move in moves if outcome != "loss" else ():
            if SCORES[worse := (yield from solver.outcome(to_code(move)))] < SCORES[outcome]:
                solver.limit += AMPLE_WORK
                return (yield from _play_out(solver, worse, move))
    return None


def is_lost(proofs: Solver, work: int) -> Steps[bool]:
    """Whether every move is proved, within `work`, to lose."""
    with suppress(OutOfWorkError):
        return (yield from best_outcome(proofs.branch(work))) == "loss"
    return False


def choices_by_prior(solver: Solver) -> list[int]:
    """The moves in the solver's position, the network's favourite first."""
    choices, evaluator = MoveList(), solver.budget.evaluator
    list_choices(solver.position, choices)
    return sorted(choices.as_list(), key=lambda move: -evaluator.logit_after(solver.position, move))


def _play_out(solver: Solver, outcome: Outcome, first: Move | None, horizon: int = NO_HORIZON) -> Steps[Line]:
    """Plays the solver's position to its end."""
    position, winner = solver.position, {"win": solver.seat, "loss": solver.rival}.get(outcome)
    moves: list[Move] = []
    while not position.is_over():
        code = to_code(first) if first and not moves else (yield from _best_choice(solver, winner, horizon))
        moves.append(from_code(position.to_act, code))
        in_a_bout = position.pairs > 0
        position.play(code)
        horizon -= in_a_bout and position.pairs == 0
    return Line(outcome, tuple(moves))


def best_outcome(solver: Solver) -> Steps[Outcome]:
    """Returns the best outcome that the seat to act can force."""
    best: Outcome = "loss"
    for move in choices_by_prior(solver):
        best = max(best, (yield from solver.outcome(move)), key=SCORES.__getitem__)
        if best == "win":
            break
    return best


def _best_choice(solver: Solver, winner: int | None, horizon: int) -> Steps[int]:
    moves = choices_by_prior(solver)
    if len(moves) == 1:
        return moves[0]
    few_cards = (solver.position.rules.deck & ~solver.position.discard).bit_count() <= _MOST_CARDS_TO_SHORTEN
    if winner is not None and few_cards and (exact := (yield from _exact_choice(solver, moves))) is not None:
        return exact
    for move in moves[:-1]:
        if winner == solver.rival:
            return move
        decided = (yield from solver.win_length(move, solver.rival if winner is None else winner, horizon)) is not None
        if decided == (winner is not None):
            return move
    return moves[-1]


def _exact_choice(solver: Solver, moves: list[int]) -> Steps[int | None]:
    """Returns the quickest win or the longest defence, if cheap to find. Its work does not count against the proof."""
    evaluator, chosen = solver.budget.evaluator, None
    work_left, solver.limit = solver.limit - evaluator.work, evaluator.work + _SHORTENING_WORK
    with suppress(OutOfWorkError):
        solutions = {}
        for move in sorted(moves, key=lambda move: _cheapest_first(solver.position, move)):
            solutions[move] = yield from solver.solution(move)
        chosen = best_move(solutions)
    solver.limit = evaluator.work + work_left
    return chosen


def _cheapest_first(position: Position, code: int) -> tuple[bool, list[tuple[bool, int]]]:
    """A sort key for moves with equal outcomes: cheap cards first, and moves without a card last."""
    cards = from_code(position.to_act, code).cards
    return not cards, [(bool(position.trumps >> card & 1), card.rank) for card in cards]
