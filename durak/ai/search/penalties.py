"""Penalties, in chance of winning, that keep Expert's and Master's games short and their moves natural.

A move must be better by its penalty to be chosen. Penalties steer the choice alone: no reported chance holds one.
"""

from enum import Enum

from durak.ai.endgame.solver import is_open_endgame
from durak.ai.heuristic.counting import can_cover, can_go_out
from durak.ai.heuristic.habits import Leaning
from durak.ai.heuristic.leanings import biases
from durak.ai.heuristic.manners import is_daft
from durak.ai.search.defence import leaves_answers
from durak.engine import Action, Moved, View
from durak.engine.bridge import cards_in, concealed_position
from durak.engine.core.card_sets import jokers, same_ranks
from durak.engine.core.constants import ATTACK, BEAT, DONE, TAKE
from durak.engine.core.move_codes import MoveCode, cards_of, kind_of, target_of
from durak.engine.core.position import Position


class Flaw(Enum):
    """Why a move would look silly to a person."""

    HOPELESS_DEFENCE = "beats a card, though the rest cannot be beaten"
    ABANDONED_DEFENCE = "takes straight after its own beat, though it could go on"
    IDLE_TAKE = "takes what plain cards would beat"
    WASTED_TRUMP = "trumps where a plain card beats"
    TRUMP_TO_TAKER = "hands a trump or a joker to a defender who takes"


# A defence is planned as a whole, so only a proof outweighs the first two.
_FLAW_PENALTIES = {
    Flaw.HOPELESS_DEFENCE: 1.0,
    Flaw.ABANDONED_DEFENCE: 1.0,
    Flaw.IDLE_TAKE: 0.035,
    Flaw.WASTED_TRUMP: 0.1,
    Flaw.TRUMP_TO_TAKER: 0.1,
}
# The least on a flaw once all cards are known, where a person can see that it gains nothing.
_OPEN_FLAW = 0.12
# On any other take that could be avoided while the talon lasts. Such takes make games long.
_SAVING_TAKE = 0.015
# For passing over a cheaper card that does the same job. People notice it, and it seldom gains more than this.
_HIGHER_BEAT, _TRUMP_BEFORE_PLAIN = 0.015, 0.03
# For holding back a card that could go in early. Waiting is never worse, but makes a slow table.
_WAITING = 0.01
# At a table of three or more, where many moves come out nearly equal: for a daft one, by its kind.
_DAFT = {ATTACK: 0.025, BEAT: 0.04, DONE: 0.08}
# With three or more live seats, for a take that could be avoided once the talon is gone.
_LATE_TAKE = 0.015
# These only break ties: for each rank of a card that is played, for its being a trump, and for giving up.
_RANK, _TRUMP, _LAST_TAKE = 0.00005, 0.001, 0.002


def flaw_of(view: View, position: Position, move: MoveCode) -> Flaw | None:
    """Returns the move's flaw, if it has one. `position` is that of the view."""
    hand, trumps = position.hand(view.seat), position.trumps
    kind, cards = kind_of(move), cards_of(move)
    if kind == BEAT:
        target = target_of(move)
        others = position.unbeaten ^ 1 << target
        holds = leaves_answers(position, move)
        if position.rules.picks_up_all and not holds:
            return Flaw.HOPELESS_DEFENCE
        plain = hand & position.beaters_of(target) & ~trumps if cards & trumps else 0
        if any(not holds or can_cover(position, others, hand ^ 1 << card) for card in cards_in(plain & ~jokers())):
            return Flaw.WASTED_TRUMP
    elif kind == TAKE and can_cover(position, position.unbeaten, hand):
        last = view.events[-1]
        if position.rules.picks_up_all and isinstance(last, Moved) and last.move.action is Action.BEAT:
            return Flaw.ABANDONED_DEFENCE
        if can_cover(position, position.unbeaten, hand & ~trumps & ~jokers()):
            return Flaw.IDLE_TAKE
    elif kind == ATTACK and position.taking and cards & (trumps | jokers()) and not can_go_out(position):
        return Flaw.TRUMP_TO_TAKER
    return None


def _overspending(position: Position, move: MoveCode) -> float:
    """The penalty for playing a card while a cheaper one would do its job."""
    cards, trumps = cards_of(move), position.trumps
    kept = position.hand(position.to_act) & ~cards
    if kind_of(move) != BEAT:
        return _TRUMP_BEFORE_PLAIN if same_ranks(cards & trumps) & kept else 0.0
    lower = kept & position.beaters_of(target_of(move)) & (cards - 1) & (trumps if cards & trumps else ~trumps)
    if not lower or cards & same_ranks(position.table):  # a rank that is on the table invites no throw-in
        return 0.0
    return _HIGHER_BEAT


class Penalties:
    """The penalties `by_move` of the seat to act. `wasteful` moves overspend.

    `flawed` moves have a `Flaw` or, at a table of three or more, are a daft beat or `done`. A daft attack with a
    trump is not among them: it is so often right that a ban would cost Expert two points in four-seat games.
    """

    def __init__(
        self, view: View, moves: list[MoveCode], briskness: float = 1.0, leaning: Leaning | None = None
    ) -> None:
        """`briskness` scales the penalty on a take while the talon lasts. A `leaning` ends once all cards are known."""
        position = concealed_position(view)
        flaws = {move: flaw for move in moves if (flaw := flaw_of(view, position, move))}
        daft = {move for move in moves if view.rules.players > 2 and move not in flaws and is_daft(position, move)}
        self.flawed = {*flaws, *(move for move in daft if kind_of(move) != ATTACK)}
        self.wasteful = {move for move in moves if _overspending(position, move)}
        least = _OPEN_FLAW if is_open_endgame(position) else 0.0
        self.by_move = {move: max(least, _FLAW_PENALTIES[flaws[move]]) if move in flaws else 0.0 for move in moves}
        for move in moves:
            if cards := cards_of(move):
                tie_break = _RANK * (cards.bit_length() - 1 >> 2) + _TRUMP * bool(cards & position.trumps)
                self.by_move[move] += tie_break + _overspending(position, move)
            elif kind_of(move) == TAKE and view.talon_size:
                avoidable = can_cover(position, position.unbeaten, position.hand(view.seat))
                self.by_move[move] = briskness * (self.by_move[move] or _SAVING_TAKE * avoidable)
            elif kind_of(move) == TAKE:
                avoidable = move not in flaws and can_cover(position, position.unbeaten, position.hand(view.seat))
                self.by_move[move] += _LAST_TAKE + _LATE_TAKE * (avoidable and len(view.live) > 2)
            elif kind_of(move) == DONE and position.is_asked_early():
                self.by_move[move] += _WAITING
            if move in daft:
                self.by_move[move] += _DAFT[kind_of(move)]
        if leaning and not is_open_endgame(position):
            for move, bias in biases(view, moves, leaning).items():
                self.by_move[move] -= bias

    def clear(self) -> None:
        self.by_move = dict.fromkeys(self.by_move, 0.0)
        self.flawed, self.wasteful = set(), set()
