"""The full search: the network's rating of each move (its prior), checked on sampled deals or with open cards."""

from dataclasses import dataclass, field, replace
from math import isqrt, perm

from durak.ai.budget import Budget
from durak.ai.endgame.planner import EndgamePlanner
from durak.ai.endgame.solver import NO_HORIZON, Solver, is_open_endgame
from durak.ai.heuristic.habits import Leaning
from durak.ai.lookahead import list_choices, list_moves
from durak.ai.network.evaluator import CERTAIN, phase_of, win_chance
from durak.ai.network.model import Model, shipped_model
from durak.ai.network.shape import LATE
from durak.ai.outcome import SCORES, Outcome
from durak.ai.search import crowd
from durak.ai.search._elimination import Elimination
from durak.ai.search.beliefs import infer_beliefs
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.defence import plan_of
from durak.ai.search.penalties import Penalties
from durak.ai.search.playouts import Playouts
from durak.ai.search.repetition import repetitions
from durak.ai.seeding import rng_at
from durak.ai.steps import Hurry, Steps, never
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.engine.core.constants import NO_CARD
from durak.engine.core.move_list import MoveList

_MOST_CANDIDATES = 8
# The chance that Master may give up to leave a cycle, times the square of the repetitions.
_REPETITION_NOISE = 0.03


@dataclass(frozen=True)
class _Stage:
    least_talon: int
    work: int
    """At effort 1, in positions evaluated."""
    bouts: int
    """How far a move is played out."""
    prior_error: float
    """How far the network's prior of two moves' difference tends to be off."""


# Searching gains most as the talon runs out, where the network judges worst. More work than this gains little.
_DUEL_STAGES = (
    _Stage(13, 4_000, 3, 0.017),
    _Stage(9, 7_500, 4, 0.03),
    _Stage(5, 19_000, 8, 0.07),
    _Stage(0, 17_000, 8, 0.15),
)
# With three or more live seats a long playout is mostly noise. In their last stage the work is that of a proof.
_CROWD_STAGES = (
    _Stage(13, 20_000, 3, 0.017),
    _Stage(9, 50_000, 4, 0.02),
    _Stage(5, 150_000, 4, 0.03),
    _Stage(0, 12_000, 0, 0.15),
)
# In a late duel, a playout becomes a tree search once the talon is short.
_SHORT_TALON, _USUAL_CANDIDATES = 4, 3
_LEAST_TREE_WORK, _MOST_TREE_WORK = 100, 200_000  # the latter bounds the memory at any effort


@dataclass(frozen=True, slots=True)
class MoveEstimate:
    chance: float
    """The chance of not being the durak, a draw counting half."""
    error: float
    """The standard error of the difference from the chosen move."""
    outcome: Outcome | None
    """None unless it is proved."""


@dataclass(frozen=True, slots=True)
class Analysis:
    move: Move
    """The move to play: the best, or a more natural one that is nearly as good."""
    outcome: Outcome | None
    """None unless it is proved."""
    scores: dict[Move, MoveEstimate]
    """For each of the `candidate_moves`, and the one to `include`."""
    horizon: int = NO_HORIZON
    """The bouts within which a win was proved. Without that bound, the same proof can be out of all reach."""
    solver: Solver | None = field(default=None, repr=False, compare=False)
    """The solver of an open endgame, so that a hint can reuse its proofs."""


def analyse(
    view: View,
    seed: int,
    effort: float = 1.0,
    hurry: Hurry = never,
    include: Move | None = None,
    model: Model | None = None,
    leaning: Leaning | None = None,
    natural: bool = True,
    prove: bool = True,
) -> Steps[Analysis]:
    """Finds the best honest move of the seat to act. `include` is examined as fully as the best.

    With `natural` off, no move gets a penalty. With `prove` off, an open endgame is searched but not solved.
    """
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")
    if include is not None and not view.is_legal(include):
        raise ValueError(f"'{include}' is not an honest move")
    included = None if include is None else to_code(include)
    search = _Search(view, seed, effort, hurry, included, model or shipped_model(), leaning)
    if not natural:
        search.penalties.clear()
    yield from search.evaluate_moves()
    if crowd.is_crowded_ending(search.position):
        return (yield from search.search_crowd(scoring=include is not None or not natural))
    return (yield from search.search_endgame(prove=prove) if is_open_endgame(search.position) else search.play_out())


class _Search:
    def __init__(
        self,
        view: View,
        seed: int,
        effort: float,
        hurry: Hurry,
        include: int | None,
        model: Model,
        leaning: Leaning | None,
    ) -> None:
        self.view, self.effort, self.include = view, effort, include
        self.position = concealed_position(view)
        self.evaluator = model.evaluator(self.position)
        self.budget = Budget(self.evaluator, hurry)
        self.rng = rng_at(seed, len(view.events))
        stages = _CROWD_STAGES if len(view.live) > 2 else _DUEL_STAGES
        self.stage = next(stage for stage in stages if self.position.talon_size >= stage.least_talon)
        self.priors: dict[int, float] = {}
        self.sequels: dict[int, list[int]] = {}
        choices = MoveList()
        list_choices(self.position, choices)
        self.candidates = choices.as_list()
        self.penalties = Penalties(
            view, list(dict.fromkeys(filter(None, (*self.candidates, include)))), leaning=leaning
        )

    def evaluate_moves(self) -> Steps[None]:
        moves = MoveList()
        list_moves(self.position, moves)
        for move in dict.fromkeys(filter(None, (*moves.as_list(), self.include))):
            self.sequels[move], logit = plan_of(self.evaluator, self.position, move)
            self.priors[move] = win_chance(logit) / CERTAIN
            yield from self.budget.pause()
        self.candidates.sort(key=lambda move: self.penalties.by_move[move] - self.priors[move])

    def search_endgame(self, *, prove: bool) -> Steps[Analysis]:
        penalties, moves = self.penalties, self.candidates
        planner = EndgamePlanner(
            self.position, moves, penalties.by_move, penalties.flawed, penalties.wasteful, self.budget, self.effort
        )
        yield from planner.think(self.include) if prove else planner.estimate(self.include)
        best = planner.moves[0]
        found = {move: MoveEstimate(chance, error, None) for move, (chance, error) in planner.found.items()}
        found |= {move: MoveEstimate(SCORES[outcome], 0.0, outcome) for move, outcome in planner.proved.items()}
        found.setdefault(best, MoveEstimate(self.priors[best], 0.0, None))
        return replace(self.analysis(best, planner.outcome, found), horizon=planner.horizon, solver=planner.solver)

    def shortlist(self) -> dict[int, float]:
        """The moves to examine, with their priors."""
        moves = filter(None, (*self.candidates[:_MOST_CANDIDATES], self.include))
        return {move: self.priors[move] for move in moves}

    def search_crowd(self, *, scoring: bool) -> Steps[Analysis]:
        """Searches an ending of three or more. Unless `scoring`, it stops at an unflawed move that is proved safe."""
        position, priors, penalties = self.position, self.shortlist(), self.penalties.by_move
        safe: list[int] = []
        if crowd.may_be_solved(position):
            safe = yield from crowd.safe_moves(position, list(priors), self.budget, int(self.stage.work * self.effort))
        found = {move: MoveEstimate(1.0, 0.0, "win") for move in safe}
        natural = [move for move in safe if move not in self.penalties.flawed]
        if natural and not scoring:
            rated = {move: MoveEstimate(prior, self.stage.prior_error, None) for move, prior in self.priors.items()}
            return self.analysis(min(natural, key=penalties.__getitem__), "win", rated | found)
        search = yield from crowd.crowd_search(self.view, self.budget, self.rng, self.effort)
        ranked = yield from search.rank(priors, penalties, self.include)
        found = {move: MoveEstimate(chance, error, None) for move, (chance, error) in ranked.items()} | found
        best = max((*safe, next(iter(ranked))), key=lambda move: found[move].chance - penalties[move])
        return self.analysis(best, found[best].outcome, found)

    def play_out(self) -> Steps[Analysis]:
        priors = self.shortlist()
        elimination = Elimination(priors, self.stage.prior_error, self.penalties.by_move)
        if elimination.is_open(self.include):
            beliefs = yield from infer_beliefs(self.view, self.budget, self.rng, self.effort)
            sampler = DealSampler(self.position, beliefs, self.rng)
            work = int(self.stage.work * self.effort)
            limit = self.evaluator.work + work
            playouts = self.playouts(work)
            playouts.sequels = self.sequels
            yield from elimination.run(playouts, sampler, self.budget, limit, self.include)
        gaps = {move: elimination.gap_to_leader(move) for move in priors}
        found = {move: MoveEstimate(elimination.chance() + gap, error, None) for move, (gap, error) in gaps.items()}
        return self.analysis(elimination.leader, None, found)

    def playouts(self, work: int) -> Playouts:
        position, deal = self.position, self.position.copy()
        if phase_of(position, position.to_act) != LATE:
            return Playouts(self.evaluator, deal, self.stage.bouts, 1, 1)
        # More work buys both more deals and larger trees, until every possible deal has its tree.
        unseen = position.rules.deck & ~position.exposed & ~position.hand(position.to_act)
        deals = perm(unseen.bit_count(), position.talon_size - (position.face_up() != NO_CARD))
        tree_work = max(_LEAST_TREE_WORK, isqrt(work // 3), work // (_USUAL_CANDIDATES * (deals + 1)))
        return Playouts(self.evaluator, deal, self.stage.bouts, _SHORT_TALON, min(tree_work, _MOST_TREE_WORK))

    def analysis(self, best: int, outcome: Outcome | None, found: dict[int, MoveEstimate]) -> Analysis:
        """Builds the result. A move that was not examined is put as far behind the best as the network rated it."""
        own, top = found[best].chance, min(1.0, max(score.chance for score in found.values()))
        scores = {}
        for move, prior in self.priors.items():
            score = found.get(move) or MoveEstimate(
                own + min(0, prior - self.priors[best]), 2 * self.stage.prior_error, None
            )
            error = 0.0 if move == best else score.error
            scores[from_code(self.view.seat, move)] = MoveEstimate(
                max(0.0, min(score.chance, top)), error, score.outcome
            )
        pick = from_code(self.view.seat, best)
        if outcome != "win" and (noise := _REPETITION_NOISE * repetitions(self.view, self.position.idle_bouts) ** 2):
            penalties = {from_code(self.view.seat, move): self.penalties.by_move[move] for move in self.candidates}
            equals = (move for move in penalties if outcome in (None, scores[move].outcome))
            merits = {move: scores[move].chance - penalties[move] + noise * self.rng.uniform() for move in equals}
            pick = max(merits, key=merits.__getitem__)
        return Analysis(pick, outcome, scores)
