"""Measures by how much a position's best move is better than every other."""

from typing import NamedTuple

from durak.ai.coach.move_scores import score_moves
from durak.ai.network.evaluator import CERTAIN
from durak.ai.network.model import evaluator_for
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.defence import plan_of
from durak.ai.search.playouts import Playouts
from durak.ai.seeding import rng_at
from durak.ai.steps import finish
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, to_code
from durak.engine.core.constants import CARD_COUNT

LEAST_MARGIN = 0.05
LONG_EFFORT = 2.0  # of `score_moves`: 48 times Master's thinking in a duel, and 6 times at a larger table
SHORT_EFFORT = 0.2
_FAR_BEHIND = 0.15
_EVEN_BELIEFS = [CERTAIN // 4] * (6 * CARD_COUNT)
_DEALS, _BOUTS, _TREE_TALON, _TREE_WORK, _NO_LIMIT = 200, 8, 2, 100, 1 << 60


class Measure(NamedTuple):
    chance: float
    """After the move that is meant to be the best."""
    gaps: dict[Move, float]
    """How far each other move is behind it, the nearest first."""

    @property
    def margin(self) -> float:
        return min(self.gaps.values())


def _compare(view: View, best: Move, other: Move, seed: int, effort: float) -> tuple[float, float]:
    """Returns the chances after the two moves. Naming `other` keeps the search from dropping it early."""
    chances = {each.move: each.chance for each in finish(score_moves(view, effort, seed, other))}
    return chances[best], chances[other]


def measure(view: View, best: Move, seed: int, effort: float, wanted: float = -1) -> Measure:
    """Searches each other move against `best`, as the review does. The seed decides the deals that are sampled.

    The nearest move, and any that is not far behind, gets the full effort. Below a `wanted` margin that is spared.
    """
    others = [move for move in view.legal_moves if move != best]
    found = {move: _compare(view, best, move, seed, min(effort, SHORT_EFFORT)) for move in others}

    def gap(move: Move) -> float:
        return round(found[move][0] - found[move][1], 3)

    for place, move in enumerate(sorted(others, key=gap) if effort > SHORT_EFFORT else ()):
        if place == 0 or gap(move) < _FAR_BEHIND:
            found[move] = _compare(view, best, move, seed, effort)
            if gap(move) < wanted:
                break
    others.sort(key=gap)
    return Measure(found[others[0]][0], {move: gap(move) for move in others})


def margin_by_sight(view: View, best: Move, others: list[Move], seed: int) -> float:
    """Returns the margin over `others` where any unseen card is as likely to lie anywhere.

    The search also draws conclusions from how the rivals have played, which one who comes to a puzzle has not watched.
    """
    position = concealed_position(view)
    evaluator = evaluator_for(position)
    sampler = DealSampler(position, _EVEN_BELIEFS, rng_at(seed))
    playouts = Playouts(evaluator, position.copy(), _BOUTS, _TREE_TALON, _TREE_WORK)
    totals = dict.fromkeys(map(to_code, (best, *others)), 0)
    playouts.sequels = {code: plan_of(evaluator, position, code)[0] for code in totals}
    for _ in range(_DEALS):
        sampler.deal(playouts.deal)
        for code in totals:
            playouts.begin(code)
            playouts.run(_NO_LIMIT)
            totals[code] += playouts.result
    own, *rest = totals.values()
    return round((own - max(rest)) / _DEALS / CERTAIN, 3)
