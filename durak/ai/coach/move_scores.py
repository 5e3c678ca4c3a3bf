"""The chances after each move of a position, as they are shown and graded. They hold no penalty for style."""

from contextlib import suppress
from typing import NamedTuple

from durak.ai.budget import Budget
from durak.ai.candidates import view_of_choice
from durak.ai.coach.calibration import LONG_TALON, calibrated_move
from durak.ai.coach.lines import choices_by_prior, proofs_hold
from durak.ai.coach.outlook import DIGITS, WORK_SCALE, as_shown, proof_budget
from durak.ai.coach.rules_of_thumb import obvious_moves
from durak.ai.endgame.solver import OutOfWorkError, Solver, is_open_endgame
from durak.ai.network.model import chances, evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.search.analysis import MoveEstimate, analyse
from durak.ai.search.defence import plan_of
from durak.ai.steps import Steps
from durak.engine import Card, Move, View
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.engine.core.position import Position

STUDY_EFFORT = 0.4 * WORK_SCALE
"""That of the editor and the analysis board, which must give a position the same figures."""
_PROOF_WORK = 250_000  # at effort 1
# It takes more deals to tell how far moves lie apart than to pick the best: in a duel, and at a larger table.
_MORE_DEALS = (24, 3)
_MORE_TREE = 4  # in an open endgame where proofs do not hold, the tree gets the solver's work


class ScoredMove(NamedTuple):
    move: Move
    chance: float
    """The mover's chance of not being the durak; a draw counts half."""
    outcome: Outcome | None = None
    """None unless it is proved."""
    error: float = 0.0
    """The standard error of its gap to the best move."""


def score_moves(view: View, effort: float, seed: int = 0, include: Move | None = None) -> Steps[tuple[ScoredMove, ...]]:
    """Scores the choices of the seat to act and `include`, best first. Of equals, the obvious move comes first.

    For a seat that has `early_moves` the choices are those, and a `done` that means to wait.
    """
    choice = view_of_choice(view)
    position = concealed_position(choice)
    solver = Solver(position, Budget(evaluator_for(position)), proof_budget(position, int(_PROOF_WORK * effort)))
    choices = (from_code(view.seat, code) for code in choices_by_prior(solver))
    moves = list(dict.fromkeys(filter(None, (*choices, include))))
    scored: dict[Move, ScoredMove] = {}
    if not is_open_endgame(position):
        effort *= _MORE_DEALS[len(view.live) > 2]
    elif not proofs_hold(view.rules):
        effort *= _MORE_TREE
    else:
        with suppress(OutOfWorkError):
            for move in sorted(moves, key=lambda move: move != include):
                outcome = yield from solver.outcome(to_code(move))
                scored[move] = ScoredMove(move, SCORES[outcome], outcome)
    if len(scored) < len(moves):
        analysis = yield from analyse(
            choice, seed, effort, include=include, natural=False, prove=proofs_hold(view.rules)
        )
        # Once a duel's win is proved, the search looks no further at the other moves.
        examined = [
            move
            for move in moves
            if move == include or analysis.scores[move].outcome or not (analysis.outcome == "win" and analysis.solver)
        ]
        scored = _calibrated_scores(view, {move: analysis.scores[move] for move in examined}) | scored
    found = [scored[move] for move in moves if move in scored]
    found.sort(key=lambda each: (-each.chance, bool(obvious_moves(choice, each.move))))
    return _against_one_card(position, found, include.target) if include and include.target else tuple(found)


def _against_one_card(position: Position, found: list[ScoredMove], target: Card) -> tuple[ScoredMove, ...]:
    """Names each defence by its beat of `target`, so that beating the same cards in another order is no mistake."""
    renamed: dict[Move, ScoredMove] = {}
    proved = {each.move for each in found if each.outcome}
    for each in found:
        move = each.move
        if move.target and move.target != target and not each.outcome:
            sequels, _logit = plan_of(evaluator_for(position), position, to_code(move))
            beats = (from_code(move.seat, code) for code in sequels)
            move = next((beat for beat in beats if beat.target == target and beat not in proved), move)
        renamed.setdefault(move, each._replace(move=move))
    return tuple(renamed.values())


def _calibrated_scores(view: View, estimates: dict[Move, MoveEstimate]) -> dict[Move, ScoredMove]:
    # The search's sampled deals give a rival too few trumps, which raises the chances of all moves alike. So while the
    # talon is long, the search tells only how far the moves lie apart, and the network how the seat stands.
    top = max(estimate.chance for estimate in estimates.values())
    bias = top - chances(view) if view.talon_size >= LONG_TALON else 0
    scored = {}
    for move, estimate in estimates.items():
        if estimate.outcome:
            scored[move] = ScoredMove(move, estimate.chance, estimate.outcome)
        else:
            chance = calibrated_move(max(estimate.chance - bias, 0), top - bias, view)
            scored[move] = ScoredMove(move, as_shown(chance), None, round(estimate.error, DIGITS))
    return scored
