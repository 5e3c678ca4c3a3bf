"""Ranks the moves at a table of three or more live seats, by one tree over many sampled deals."""

from collections.abc import Mapping, Sequence
from math import isqrt, sqrt
from statistics import fmean, pstdev

from durak.ai.budget import Budget
from durak.ai.network.evaluator import CERTAIN
from durak.ai.search.crowd_tree import CrowdTree
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.steps import Steps
from durak.engine.core.position import Position

P = dict(growth=1, exploration=6500, memory=2, deals=0.15, behind=0.25, talon=4, work=40000, tgrowth=4, tdeals=0.4, twork=40000)
_MOST_SIZE = 1 << 20
_ROUNDS = 12


class CrowdSearch:
    def __init__(self, position: Position, seat: int, sampler: DealSampler, budget: Budget, work: int) -> None:
        self.budget, self.work = budget, work
        known = position.talon_is_known()
        deals = []
        for _ in range(1 + int(isqrt(work) * P["deals" if known else "tdeals"])):
            deals.append(position.copy())
            sampler.deal(deals[-1])
        self.deals = len(deals)
        size = min(2 * work + 8, _MOST_SIZE)
        self.tree = CrowdTree(budget.evaluator, deals, seat, size, P["growth" if known else "tgrowth"], P["exploration"], P["memory"])

    def rank(self, priors: Mapping[int, float], penalties: Mapping[int, float], include: int | None) -> Steps[dict[int, tuple[float, float]]]:
        evaluator, tree = self.budget.evaluator, self.tree
        start = evaluator.work
        results = {move: [prior] for move, prior in priors.items()}
        means = dict(priors)
        running = list(priors)
        while len(running) > 1:
            found = {}
            for move in running:
                tree.begin(move, 0, self.deals)
                if not (yield from self.budget.finish(tree, start + self.work)):
                    break
                found[move] = tree.total / self.deals / CERTAIN
            if len(found) < len(running):
                break
            for move, chance in found.items():
                results[move].append(chance)
                means[move] += (chance - means[move]) * 2 / (len(results[move]) + 1)
            spent = (evaluator.work - start) / self.work
            top = max(means[move] - penalties[move] for move in running)
            margin = P["behind"] * (1 / sqrt(10 * spent) - 0.25) 
            running = [move for move in running if move == include or means[move] - penalties[move] >= top - margin]
        self.leader = max(running, key=lambda move: means[move] - penalties[move])
        return {move: (min(mean, means[self.leader] - penalties[self.leader] + penalties[move]), 0.03) for move, mean in means.items()}
