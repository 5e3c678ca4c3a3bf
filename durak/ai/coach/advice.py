"""Hints: a move, and the reason to prefer it to another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.grades import LEAST_COSTS
from durak.ai.coach.lines import AMPLE_WORK, Line, endgame_solver, is_lost, proofs_hold, proved_line, refutation
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.outlook import DIGITS, WORK_SCALE, proof_budget
from durak.ai.coach.reasons.alternatives import alternatives, by_prior
from durak.ai.coach.reasons.changes import Change, change_behind
from durak.ai.coach.reasons.close_calls import ABOUT_EQUAL, about_equal
from durak.ai.coach.reasons.explain import explain
from durak.ai.coach.reasons.facts import DECISIVE, SLIGHT, Fact, Reason
from durak.ai.coach.reasons.forecasts.forecast import trials_at
from durak.ai.coach.reasons.gist import Defeat, Gist, defeat_in, gists_for
from durak.ai.coach.rules_of_thumb import is_futile, obvious_moves, price
from durak.ai.endgame.solver import NO_HORIZON, Solver
from durak.ai.opponents import OPPONENTS, think
from durak.ai.outcome import Outcome
from durak.ai.search.analysis import Analysis, analyse
from durak.ai.steps import Hurry, Steps, never
from durak.ai.strategies import Search
from durak.engine import Action, Move, View
from durak.engine.bridge import concealed_position

_SIMPLER_MOVE_MAY_COST = 2 * LEAST_COSTS["good"]
_CLEAR_LEAD = 3 * LEAST_COSTS["good"]  # a hint that breaks a rule of thumb for this much does not call it equal
_MOST_COMPARISONS = 6
_PROOF_WORK = int(300_000 * WORK_SCALE)


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason
    other: Move | None = None
    """The move that the reason compares it with."""
    exception: bool = False
    """Whether it breaks a rule of thumb that `other` follows."""
    line: Line | None = None
    """Best play after the move, if the outcome is proved."""
    refutation: Line | None = None
    """Best play after `other`, if that is proved to be worse."""
    gists: tuple[Gist, Gist] | None = None
    """Summaries of those two lines, which are shown in place of the reason."""
    early: bool = False
    """Whether the seat is not to act, so that `done` means to wait."""
    equal: Move | None = None
    """A move that is about as good, where nothing is proved."""
    change: Change | None = None
    """What has happened since the seat chose otherwise in this round."""
    defeat: Defeat | None = None
    """Why every move loses."""
    taking: bool = False
    """Whether the defender is taking, for which some languages have another word for `done`."""

    @property
    def outcome(self) -> Outcome | None:
        return self.line.outcome if self.line else None

    @property
    def hopes_for_a_slip(self) -> bool:
        """Whether every move loses, but the reason is still worth telling, since the rival may go wrong."""
        return bool(self.defeat and self.defeat.allows_a_slip and self.reason.fact not in SLIGHT)


def advise(view: View, seed: int = 0, effort: float = 1.0, hurry: Hurry = never) -> Steps[Advice]:
    """A hint: Master's honest move for the seat to act, or one about as good that follows the rules of thumb.

    A seat that has `early_moves` gets one of them, or `done`, which there means to wait.
    """
    view = view_of_choice(view)
    analysis = yield from analyse(view, seed, effort, hurry)
    move = yield from _move_to_hint(view, analysis, effort)
    return (yield from _advice_from(view, move, analysis, effort))


def _move_to_hint(view: View, analysis: Analysis, effort: float) -> Steps[Move]:
    """Returns the best of the moves that follow the rules of thumb if it gives nothing away, or else Master's."""
    move, scores = analysis.move, analysis.scores
    obvious = max(_simpler_than(view, move), key=lambda each: scores[each].chance, default=None)
    if obvious is None:
        return move
    if analysis.outcome and analysis.solver:
        line = yield from proved_line(analysis.solver, _proof_work(view, effort), obvious)
        will_do = line is not None and line.outcome == analysis.outcome and not _abandons_defence(view, line)
        if will_do:  # of two moves that end alike, the one that forces matters is the plainer
            will_do = (yield from explain(view, move, obvious, trials=0)).fact not in DECISIVE
    elif analysis.outcome:
        will_do = scores[obvious].outcome == analysis.outcome
    else:
        lead = scores[move].chance - scores[obvious].chance
        will_do = lead < ABOUT_EQUAL and not scores[obvious].outcome
        if will_do and lead >= _SIMPLER_MOVE_MAY_COST:  # so slight a lead is believed only with a reason
            will_do = (yield from explain(view, move, obvious, trials_at(effort))).is_thin
    return obvious if will_do else move


def _simpler_than(view: View, move: Move) -> list[Move]:
    """Returns the moves that may be advised in this one's place. A futile beat is a take in disguise."""
    if is_futile(view, move):
        return [Move(view.seat, Action.TAKE)]
    return [each for each in obvious_moves(view, move) if not is_futile(view, each)]


def _abandons_defence(view: View, line: Line) -> bool:
    """Whether the line beats a card only to pick it up again at once."""
    after_beats = next((move for move in line.moves if move.action is not Action.BEAT), line.moves[0])
    return view.rules.pick_up == "all" and line.moves[0].action is Action.BEAT and after_beats.action is Action.TAKE


def plainest_of_the_best(view: View, options: Sequence[ScoredMove]) -> Move:
    """Returns the first option or, if that breaks a rule of thumb, one about as good that follows it."""
    top, obvious = options[0], _simpler_than(view_of_choice(view), options[0].move)
    return next(
        (each.move for each in options if each.move in obvious and top.chance - each.chance < _SIMPLER_MOVE_MAY_COST),
        top.move,
    )


def advise_as(level: str, view: View, seed: int, effort: float) -> Steps[Advice]:
    """Explains the move that this level would make, even a cheat or a report. Only a search gives a proof."""
    if isinstance(strategy := OPPONENTS[level].strategy, Search) and not view.rules.cheating:
        analysis = yield from strategy.analyse(view, seed, effort)
        return (yield from _advice_from(view, analysis.move, analysis, effort))
    move = yield from think(view, level, seed, effort)
    cheapest_first = sorted(candidate_moves(view), key=lambda each: [price(view, card) for card in each.cards])
    other = next(iter(alternatives(view, move, cheapest_first)), None)
    reason = yield from explain(view, move, other, trials=0)  # most levels play without the network
    change = change_behind(view, move) if view.is_legal(move) else None
    return Advice(move, reason, other, other in obvious_moves(view, move), change=change, taking=view.taking)


def advice_for(view: View, move: Move, other: Move | None = None, *, provable: bool = True) -> Steps[Advice]:
    """Explains why to make this honest move rather than `other`, which defaults to the obvious one.

    It proves what it can, unless the caller knows that the position is not `provable`.
    """
    view, work = view_of_choice(view), _proof_work(view)
    solver = endgame_solver(view, work) if provable and proofs_hold(view.rules) else None
    line = (yield from proved_line(solver, work, move)) if solver else None
    others = [other] if other else alternatives(view, move, by_prior(view))
    return (yield from _advice(view, move, others, solver, line))


def move_to_advise(view: View, options: Sequence[ScoredMove], played: Move | None = None) -> Steps[Move]:
    """Returns the move that a review advises, among scored moves with the best first.

    Of moves that are about equal to the best it prefers the hint, so that the two agree, and then the `played` one.
    """
    if played is None:
        return plainest_of_the_best(view, options)
    top = options[0]
    close = [each.move for each in options if round(top.chance - each.chance, DIGITS) < ABOUT_EQUAL]
    if len(close) > 1 and not top.outcome:
        view = view_of_choice(view)
        hint = yield from _move_to_hint(view, (yield from analyse(view, 0, WORK_SCALE)), WORK_SCALE)
        if hint in close:
            return hint
    return played if played in close else top.move


def advice_on(view: View, options: Sequence[ScoredMove], move: Move, played: Move | None) -> Steps[Advice]:
    """Explains the `move_to_advise`. It is compared with the `played` move or, if it was played, with the best."""
    other = options[0].move if played == move else played
    return advice_among(view, options, move, None if other == move else other)


def advice_among(view: View, options: Sequence[ScoredMove], move: Move, other: Move | None = None) -> Steps[Advice]:
    """Like `advice_for` where the moves are scored, best first, so that it can say which are about equal."""
    advice = yield from advice_for(view, move, other, provable=options[0].outcome is not None)
    return _with_its_equal(view, advice, {each.move: each.chance for each in options}, asked=other is not None)


def _with_its_equal(view: View, advice: Advice, chances: Mapping[Move, float], *, asked: bool = False) -> Advice:
    """Adds a move that is about equal, unless a proof has settled that. `asked` says that the player chose `other`."""
    if advice.line:
        return advice
    lead = chances.get(advice.move, 0) - chances.get(advice.other or advice.move, 0)
    expected = asked or (advice.exception and lead < _CLEAR_LEAD)
    equal = about_equal(view, advice.move, advice.other, chances, expected=expected)
    return replace(advice, equal=equal)


def _advice_from(view: View, move: Move, analysis: Analysis, effort: float) -> Steps[Advice]:
    solver, line = analysis.solver, None
    if solver and analysis.outcome and proofs_hold(view.rules):
        horizon = analysis.horizon if move == analysis.move else NO_HORIZON
        line = yield from proved_line(solver, int(AMPLE_WORK * max(effort, 1)), move, horizon)
    ranked = sorted(analysis.scores, key=lambda each: -analysis.scores[each].chance)
    advice = yield from _advice(view, move, alternatives(view, move, ranked), solver, line, effort)
    return _with_its_equal(view, advice, {each: score.chance for each, score in analysis.scores.items()})


def _advice(
    view: View, move: Move, others: list[Move], solver: Solver | None, line: Line | None, effort: float = 1.0
) -> Steps[Advice]:
    """Compares the move with the first of `others` that is proved worse, or else with the first that teaches."""
    refuted = None
    if solver and line:
        refuted = yield from refutation(solver, line.outcome, others, _proof_work(view, effort))
    other = refuted.moves[0] if refuted else others[0] if others else None
    reason = yield from explain(view, move, other, trials_at(effort))
    if reason.is_thin and not refuted and other not in obvious_moves(view, move):
        for further in others[1:_MOST_COMPARISONS]:
            found = yield from explain(view, move, further, trials_at(effort))
            if not found.is_thin or (reason.fact in SLIGHT and found.fact not in SLIGHT):
                other, reason = further, found
            if not reason.is_thin:
                break
    gists = gists_for(view, reason.fact, line, refuted) if line and refuted else None
    defeat = None
    if solver and line and line.outcome == "loss" and reason.fact is not Fact.ALL_OTHERS_ARE_OUT:
        defeat = defeat_in(view, line) if (yield from is_lost(solver, _proof_work(view, effort))) else None
    exception, early = other in obvious_moves(view, move) and not defeat, concealed_position(view).is_asked_early()
    advice = Advice(move, reason, other, exception, line, refuted, gists, early)
    return replace(advice, change=change_behind(view, move), defeat=defeat, taking=view.taking)


def _proof_work(view: View, effort: float = 1.0) -> int:
    """Returns the work allowed for a proof. Below effort 1 it falls with the square of the effort."""
    return proof_budget(concealed_position(view), int(_PROOF_WORK * effort * min(effort, 1)))
