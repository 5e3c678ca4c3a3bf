"""Advice where the discard pile is not all known: the average over several ways in which the cards may lie."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean

from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.advice import plainest_of_the_best
from durak.ai.coach.move_scores import ScoredMove, score_moves
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.opponents import think
from durak.ai.search.analysis import analyse
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position
from durak.engine.unknown import PartialGame

_FILLINGS, _FEWEST_FILLINGS, _MOST_FILLINGS = 64, 8, 256
_FILLINGS_OF_AN_ENDING = 4  # times as many: there one filling gives only a win or a loss, but gives it quickly
_EFFORT_OF_A_FILLING = 0.03


def _views(partial: PartialGame, seat: int, seed: int, effort: float) -> Iterator[tuple[int, View]]:
    """Yields a seed and the view in which the seat chooses, for each of several random discard piles."""
    rng = Random(seed)
    count = min(_MOST_FILLINGS, max(_FEWEST_FILLINGS, round(_FILLINGS * effort)))
    if is_open_endgame(concealed_position(partial.game.view(seat))):
        count *= _FILLINGS_OF_AN_ENDING
    for _ in range(count):
        yield rng.getrandbits(32), view_of_choice(partial.filled(rng).view(seat))


def average_scores(
    partial: PartialGame, seat: int, seed: int = 0, effort: float = 1.0, include: Move | None = None
) -> Steps[tuple[ScoredMove, ...]]:
    """Scores the seat's moves and `include`: the one to play, and then the best first. None is proved."""
    chances: dict[Move, list[float]] = {}
    effort_each = _EFFORT_OF_A_FILLING * min(effort, 1)
    for own_seed, view in _views(partial, seat, seed, effort):
        moves = candidate_moves(view)
        unlisted = None if include in moves else include
        scores = yield from score_moves(view, effort_each, own_seed, unlisted)
        found = {each.move: each.chance for each in scores}
        # Which moves get a score differs from one discard pile to the next.
        if missing := [move for move in moves if move not in found]:
            rough = (yield from analyse(view, own_seed, effort_each, natural=False, prove=False)).scores
            found |= {move: min(rough[move].chance, scores[0].chance) for move in missing}
        for move in filter(None, (*moves, unlisted)):
            chances.setdefault(move, []).append(found[move])
    ranked = sorted((ScoredMove(move, fmean(each)) for move, each in chances.items()), key=lambda each: -each.chance)
    first = plainest_of_the_best(view, ranked)
    return tuple(sorted(ranked, key=lambda each: each.move != first))


def commonest_move(partial: PartialGame, seat: int, level: str, seed: int, effort: float) -> Steps[Move]:
    """Returns the move that this level makes with the most discard piles."""
    votes: Counter[Move] = Counter()
    for _seed, view in _views(partial, seat, seed, effort):
        votes[(yield from think(view, level, seed, effort / _FEWEST_FILLINGS))] += 1
    return votes.most_common(1)[0][0]
