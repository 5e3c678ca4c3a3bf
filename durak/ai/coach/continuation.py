"""What is likely to follow a move: the proved line, or else what happens in most deals of the unseen cards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from durak.ai.candidates import view_of_choice
from durak.ai.coach.lines import endgame_solver, proved_line
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.outlook import proof_budget
from durak.ai.coach.reasons.forecasts.forecast import uniform_sampler
from durak.ai.network.model import evaluator_for
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Action, Card, Move, Suit, View
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.engine.core.position import Position

MOST_MOVES = 6
_DEALS, _FEWEST_DEALS = 64, 6
_NAMING_SHARE = 0.7  # of the deals that have come so far, for a card to be named
_PROOF_WORK = 300_000


class LikelyMove(NamedTuple):
    """A move of a continuation. If its card differs from deal to deal, only its `suit` or its `rank` may be known."""

    seat: int
    action: Action
    leads: bool
    """Whether it begins a bout."""
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    rank: int | None = None

    @property
    def unnamed(self) -> bool:
        """Whether a card is played that cannot be named."""
        return not self.cards and self.action not in (Action.TAKE, Action.SWAP)


def continuation(views: Sequence[View], option: ScoredMove) -> Steps[tuple[LikelyMove, ...]]:
    """Returns the next few moves after the option, without any `done`. It uses only what the mover knows.

    There are several `views` where the mover does not know the whole discard pile, one for each guess at it.
    """
    views = [view_of_choice(view) for view in views]
    work = proof_budget(concealed_position(views[0]), _PROOF_WORK)
    solver = endgame_solver(views[0], work) if option.outcome else None
    if solver and (line := (yield from proved_line(solver, work, option.move))):
        position = concealed_position(views[0])
        position.play(to_code(option.move))
        moves = [_make(position, to_code(move)) for move in line.moves[1:]]
        return tuple(move for move in moves if move.action is not Action.DONE)[:MOST_MOVES]
    playouts = []
    for view in views:
        playouts += yield from _playouts(view, option.move, _DEALS // len(views))
    return _commonest_line(playouts)


def _make(position: Position, code: int) -> LikelyMove:
    move, leads = from_code(position.to_act, code), not position.pairs
    position.play(code)
    return LikelyMove(move.seat, move.action, leads, move.cards)


def _playouts(view: View, move: Move, deals: int) -> Steps[list[list[LikelyMove]]]:
    start = concealed_position(view)
    evaluator, sampler = evaluator_for(start), uniform_sampler(start, view.seat, rng_at(len(view.events)))
    position, playouts = start.copy(), []
    for _ in range(deals):
        position.copy_from(start)
        sampler.deal(position)
        position.play(to_code(move))
        moves: list[LikelyMove] = []
        while len(moves) < MOST_MOVES and not position.is_over():
            if (made := _make(position, evaluator.choose(position))).action is not Action.DONE:
                moves.append(made)
            yield
        playouts.append(moves)
    return playouts


def _outline(move: LikelyMove) -> LikelyMove:
    """Returns the move without its cards: a beat keeps their suit, and a card that joins others its rank."""
    if not move.cards or move.leads:
        return move._replace(cards=())
    if move.action is Action.BEAT:
        return move._replace(cards=(), suit=move.cards[0].suit)
    return move._replace(cards=(), rank=None if move.cards[0].is_joker else move.cards[0].rank)


def _commonest_line(playouts: list[list[LikelyMove]]) -> tuple[LikelyMove, ...]:
    """Follows the commonest move among the playouts that have agreed so far, until too few are left."""
    line: list[LikelyMove] = []
    for index in range(MOST_MOVES):
        outlines = Counter(_outline(moves[index]) for moves in playouts if index < len(moves))
        ended = len(playouts) - outlines.total()
        outline, count = next(iter(outlines.most_common(1)), (None, 0))
        if outline is None or count < max(ended, _FEWEST_DEALS):
            break
        playouts = [moves for moves in playouts if index < len(moves) and _outline(moves[index]) == outline]
        ((move, count),) = Counter(moves[index] for moves in playouts).most_common(1)
        if count >= _NAMING_SHARE * len(playouts):
            playouts = [moves for moves in playouts if moves[index] == move]
        line.append(move if count == len(playouts) else outline)
    return tuple(line)
