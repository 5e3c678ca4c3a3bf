"""Searches a crowded ending (three or more live seats): by a proof if there is one, else by a tree over many deals."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import isqrt, sqrt
from statistics import fmean, stdev

from durak.ai.budget import Budget
from durak.ai.endgame.solver import OutOfWorkError, Solver
from durak.ai.heuristic.counting import knows_every_hand
from durak.ai.network.evaluator import CERTAIN
from durak.ai.search.beliefs import infer_beliefs
from durak.ai.search.crowd_tree import CrowdTree
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.steps import Steps
from durak.engine import View
from durak.engine.bridge import concealed_position, seats_in
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

# With a longer talon too many deals are possible for a tree to meet any position twice.
_MOST_TALON = 4
_TREE_WORK = 200_000  # at effort 1, in positions evaluated
# For the square root of the work: the deals to sample; and the nodes that a simulation adds.
_DEALS_AND_GROWTH, _WHILE_CARDS_ARE_DRAWN = (0.3, 1), (0.5, 3)
# A move is dropped once it is so far behind, after a tenth of the work. The margin narrows as more is spent.
_DROP_MARGIN = 0.25
_MOST_SIZE = 1 << 20
# The deals are tried in so many groups, whose spread gives the error.
_GROUPS = 5
_LEAST_ERROR = 0.02
_WORK_OF_A_DEAL = 10
# A proof seldom succeeds with more cards in play, or is worth the search for a longer win.
_MOST_CARDS_TO_SOLVE, _HORIZON = 14, 6


def is_crowded_ending(position: Position) -> bool:
    return position.live.bit_count() > 2 and position.talon_size <= _MOST_TALON


def may_be_solved(position: Position) -> bool:
    """Whether the ending is small, and the seat to act and its live partners can all name every hand."""
    rules, seen_by = position.rules, position.copy()
    if rules.cheating or rules.early_throw_in or (rules.deck & ~position.discard).bit_count() > _MOST_CARDS_TO_SOLVE:
        return False
    for seat in seats_in(position.live & position.team_of(position.to_act)):
        seen_by.ask(seat)
        if not knows_every_hand(seen_by):
            return False
    return True


def safe_moves(position: Position, moves: Sequence[int], budget: Budget, work: int) -> Steps[list[int]]:
    """Returns the moves that are proved, within `work`, to keep the seat from being the durak against any play."""
    solver, safe = Solver(position, budget, budget.evaluator.work + work), []
    with suppress(OutOfWorkError):
        for move in moves:
            if (yield from solver.win_length(move, solver.seat, _HORIZON, whole_defence=True)) is not None:
                safe.append(move)
    return safe


def crowd_search(view: View, budget: Budget, rng: Rng, effort: float) -> Steps["CrowdSearch"]:
    """Prepares a search for the view's seat, whoever is to act. More effort gives more deals and more tries."""
    position, seat, work = concealed_position(view), view.seat, 1 + int(_TREE_WORK * effort)
    sampler = DealSampler(position, (yield from infer_beliefs(view, budget, rng, effort)), rng, seat)
    share, growth = _DEALS_AND_GROWTH if position.talon_is_known() else _WHILE_CARDS_ARE_DRAWN
    deals = []
    for _ in range(_GROUPS * (1 + int(isqrt(work) * share) // _GROUPS)):
        deals.append(position.copy())
        sampler.deal(deals[-1])
        budget.evaluator.work += _WORK_OF_A_DEAL
        yield from budget.pause()
    tree = CrowdTree(budget.evaluator, deals, seat, min(work + 8, _MOST_SIZE), growth)
    return CrowdSearch(tree, len(deals) // _GROUPS, budget, work)


class CrowdSearch:
    """Tries moves in rounds, once on every deal. Later rounds count for more, as the play in the tree improves."""

    def __init__(self, tree: CrowdTree, deals_a_group: int, budget: Budget, work: int) -> None:
        self._tree, self._deals_a_group, self._budget = tree, deals_a_group, budget
        self._work, self._limit = work, budget.evaluator.work + work
        self._means: dict[int, list[float]] = {}  # for each group of deals
        self._rounds = 0

    def chance(self, prior: float) -> Steps[float]:
        """Returns the seat's chance, whoever is to act."""
        self._means = {0: [prior] * _GROUPS}
        while (yield from self._play_round([0])):
            pass
        return fmean(self._means[0])

    def rank(
        self, priors: Mapping[int, float], penalties: Mapping[int, float], include: int | None
    ) -> Steps[dict[int, tuple[float, float]]]:
        """Each move's chance and the error of its gap to the best, which comes first. `include` is never dropped."""
        self._means = {move: [prior] * _GROUPS for move, prior in priors.items()}
        running = list(priors)

        def merit(move: int) -> float:
            return fmean(self._means[move]) - penalties[move]

        while len(running) > 1 and (yield from self._play_round(running)):
            spent = 1 - max(0, self._limit - self._budget.evaluator.work) / self._work
            least = max(map(merit, running)) - _DROP_MARGIN * (1 / sqrt(10 * spent) - 0.25)
            running = [move for move in running if move == include or merit(move) >= least]
        best = max(running, key=merit)
        found = {}
        for move in sorted(priors, key=lambda move: move != best):
            gaps = [own - other for own, other in zip(self._means[move], self._means[best], strict=True)]
            error = max(_LEAST_ERROR, stdev(gaps) / sqrt(_GROUPS), 0.3 / (1 + self._rounds))
            found[move] = min(merit(move), merit(best)) + penalties[move], error  # a dropped move is not the better
        return found

    def _play_round(self, moves: Sequence[int]) -> Steps[bool]:
        """Tries each move on every deal. Returns False, and counts nothing, if the work ran out."""
        tree, size, results = self._tree, self._deals_a_group, []
        for move in moves:
            for group in range(_GROUPS):
                tree.begin(move, group * size, size)
                if not (yield from self._budget.finish(tree, self._limit)):
                    return False
                results.append((self._means[move], group, tree.total / size / CERTAIN))
        self._rounds += 1
        for means, group, chance in results:
            means[group] += (chance - means[group]) * 2 / (self._rounds + 2)
        return True
