"""The chances after each move of a position, as they are shown and graded: no liking for a style is in them."""

from contextlib import suppress
from typing import NamedTuple

from durak.ai.budget import Budget
from durak.ai.candidates import view_of_choice
from durak.ai.coach.lines import choices_by_prior, proofs_hold
from durak.ai.coach.outlook import DIGITS, LONG_TALON, calibrated, opinion, proof_budget, unproved
from durak.ai.coach.rules_of_thumb import obvious_moves
from durak.ai.endgame.solver import OutOfWorkError, Solver, is_open_endgame
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.search.analysis import analyse
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, from_code, to_code

_PROOF_WORK = 250_000  # at effort 1
# It takes more deals to tell how far moves lie apart than to pick the best: in a duel, and at a larger table.
_MORE_DEALS = (24, 12)


class ScoredMove(NamedTuple):
    move: Move
    chance: float
    """The mover's, of not being the durak; a draw counts half."""
    outcome: Outcome | None = None
    """Only where proved."""
    error: float = 0.0
    """The standard error of its gap to the best move."""


def score_moves(view: View, effort: float, seed: int = 0, include: Move | None = None) -> Steps[tuple[ScoredMove, ...]]:
    """The choices of the seat to act and `include`, best first. Of equal ones, those that break no rule of thumb.

    For a seat that has `early_moves` they are those, and a `done` that means to wait.
    """
    real, view = view, view_of_choice(view)
    position = concealed_position(view)
    solver = Solver(position, Budget(evaluator_for(position)), proof_budget(position, int(_PROOF_WORK * effort)))
    choices = (from_code(view.seat, code) for code in choices_by_prior(solver))
    moves = list(dict.fromkeys(filter(None, (*choices, include))))
    scored: dict[Move, ScoredMove] = {}
    with suppress(OutOfWorkError):
        for move in sorted(moves, key=lambda move: move != include) if is_open_endgame(position) else ():
            outcome = yield from solver.outcome(to_code(move))
            scored[move] = ScoredMove(move, SCORES[outcome], outcome)
    if len(scored) < len(moves):
        effort *= 1 if is_open_endgame(position) else _MORE_DEALS[len(view.live) > 2]
        analysis = yield from analyse(view, seed, effort, include=include, natural=False)
        # The search's imagined deals give a rival too few trumps, which flatters all moves alike. So while the talon
        # is long, the search tells only how far the moves lie apart, and the network how the seat stands.
        top = max(analysis.scores[move].chance for move in moves)
        flattery = top - opinion(real) if view.talon_size >= LONG_TALON else 0
        for move in moves:
            score = analysis.scores[move]
            # Once a duel's win is proved, the search looks no further at the other moves.
            if score.outcome:
                scored.setdefault(move, ScoredMove(move, score.chance, score.outcome))
            elif not (analysis.outcome == "win" and is_open_endgame(position)) or move == include:
                chance = unproved(calibrated(max(score.chance - flattery, 0), view.rules))
                scored.setdefault(move, ScoredMove(move, chance, None, round(score.error, DIGITS)))
    found = [scored[move] for move in moves if move in scored]
    if not proofs_hold(view.rules):
        found = [each._replace(chance=unproved(each.chance), outcome=None) for each in found]
    return tuple(sorted(found, key=lambda each: (-each.chance, bool(obvious_moves(view, each.move)))))
