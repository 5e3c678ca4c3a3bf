"""The chances after each move of a position, as they are shown and graded: no liking for a style is in them."""

from contextlib import suppress
from typing import NamedTuple

from durak.ai.budget import Budget
from durak.ai.candidates import view_of_choice
from durak.ai.coach.lines import choices_by_prior
from durak.ai.coach.outlook import LONG_TALON, calibrated, opinion, proof_budget
from durak.ai.coach.rules_of_thumb import obvious_moves
from durak.ai.endgame.solver import OutOfWorkError, Solver, is_open_endgame
from durak.ai.network.model import evaluator_for
from durak.ai.outcome import SCORES, Outcome
from durak.ai.search.analysis import analyse
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, from_code, to_code

DIGITS = 3  # chances are rounded once, here, so that all figures made from them agree
_PROOF_WORK = 250_000  # at effort 1
_MORE_DEALS = 24  # it takes more deals to tell how far moves lie apart than to pick the best


class ScoredMove(NamedTuple):
    move: Move
    chance: float
    """The mover's, of not being the durak; a draw counts half."""
    outcome: Outcome | None = None
    """Only where proved."""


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
        effort *= 1 if is_open_endgame(position) else _MORE_DEALS
        analysis = yield from analyse(view, seed, effort, include=include, natural=False)
        # The search's imagined deals give a rival too few trumps, which flatters all moves alike. So while the talon
        # is long, the search tells only how far the moves lie apart, and the network how the seat stands.
        top = max(analysis.scores[move].chance for move in moves)
        flattery = top - opinion(real) if view.talon_size >= LONG_TALON else 0
        for move in moves:
            score = analysis.scores[move]
            # Once a win is proved, the search looks no further at the other moves.
            if score.outcome or analysis.outcome != "win" or move == include:
                chance = score.chance if score.outcome else _unproved(view, score.chance - flattery)
                scored.setdefault(move, ScoredMove(move, chance, score.outcome))
    found = (scored[move] for move in moves if move in scored)
    return tuple(sorted(found, key=lambda each: (-each.chance, bool(obvious_moves(view, each.move)))))


def _unproved(view: View, chance: float) -> float:
    """Never quite 0 or 1, so that a proof always ranks beyond it."""
    least = 10**-DIGITS
    return round(min(max(calibrated(max(chance, 0), view.rules), least), 1 - least), DIGITS)
