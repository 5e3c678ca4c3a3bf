"""Answers one question about open cards: can this seat, with its partners, force a win within so many bouts?

The count of idle bouts is part of a position wherever it can matter. So no position ever repeats, not even with
transfers, and a stored answer holds on whatever path it is met again.
"""

from array import array

import durak.ai.endgame.hashing as hashing
import durak.ai.lookahead as lookahead
import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.constants import BEAT, DONE, IDLE_LIMIT, MOST_MOVES, TAKE
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

NEVER = 30000  # the length of a win that cannot be forced
_NEVER = NEVER  # a C variable when compiled, which Python could not import
_OPEN = -1  # no answer yet
# With so few cards, searching is quicker than asking the network what to try first.
_FEW_CARDS = 9
_NODES_PER_WORK = 4


class Frame:
    """One level of the search's stack, which is explicit so that the search can pause."""

    def __init__(self, position: Position) -> None:
        self.position = position.copy()
        self.moves = MoveList()
        self.priorities = array("i", bytes(4 * MOST_MOVES))
        self.key = self.horizon = self.bound = self.bouts = 0
        self.must_beat = False


class ProofSearch:
    """A depth-first search. Its answer `bound` is a number of bouts: enough if within the horizon, else a minimum."""

    def __init__(self, evaluator: Evaluator, position: Position, cache_bits: int) -> None:
        self.evaluator = evaluator
        self.frames = [Frame(position)]
        self.slots = (1 << cache_bits) - 1
        self.keys = array("Q", [0]) * (1 << cache_bits)
        self.upper_bounds = array("h", [0]) * (1 << cache_bits)
        self.lower_bounds = array("h", [0]) * (1 << cache_bits)
        self.winner = self.winners = self.depth = self.bound = self.nodes = 0
        self.too_wide = False  # a position has more leads than are listed, so the question can have no answer

    def ask(self, position: Position, move: int, winner: int, horizon: int, whole_defence: bool) -> None:
        """Sets the question, about the position after `move`. The horizon includes the bout of that move.

        With `whole_defence`, a `move` that beats one card binds the defender to beat all that now lie open, or lose.
        """
        root = self.frames[0]
        root.position.copy_from(position)
        root.moves.size = 0
        root.moves.add(move)
        root.key, root.horizon, root.must_beat = 0, horizon, whole_defence and position.rules.picks_up_all
        self.winner, self.winners, self.depth, self.bound = winner, position.team_of(winner), 0, _OPEN
        root.bound = _NEVER if self.winners >> position.to_act & 1 else 0
        self.too_wide = lookahead.has_too_many_leads(position)

    def run(self, until: int) -> bool:
        while self.evaluator.work < until:
            frame = self.frames[self.depth]
            if self.too_wide:
                self.evaluator.work = until
            elif self.bound == _OPEN:
                self.try_next(frame)
            elif self.absorb(frame):
                self.remember(frame)
                if self.depth == 0:
                    return True
                self.depth -= 1
        return False

    def absorb(self, frame: Frame) -> bool:
        """Records the answer for the move just tried. Returns True, and sets the frame's answer, if that decides it."""
        bound = min(self.bound + frame.bouts, _NEVER)
        choosing = self.winners >> frame.position.to_act & 1 == 1
        frame.bound = min(frame.bound, bound) if choosing else max(frame.bound, bound)
        settled = frame.moves.size == 0 or (bound <= frame.horizon) == choosing
        self.bound = frame.bound if settled else _OPEN
        return settled

    def try_next(self, frame: Frame) -> None:
        """Takes the most promising move off the frame, and looks at the position after it."""
        best = 0
        for index in range(1, frame.moves.size):
            if frame.priorities[index] > frame.priorities[best]:
                best = index
        move = frame.moves.moves[best]
        frame.moves.size -= 1
        frame.moves.moves[best] = frame.moves.moves[frame.moves.size]
        frame.priorities[best] = frame.priorities[frame.moves.size]
        frame.bouts = 0
        self.nodes += 1
        if self.nodes % _NODES_PER_WORK == 0:
            self.evaluator.work += 1
        if self.depth + 1 == len(self.frames):
            self.frames.append(Frame(frame.position))
        child = self.frames[self.depth + 1]
        child.position.copy_from(frame.position)
        child.position.apply(move)
        if child.position.bout_is_over():
            child.position.end_bout()
            frame.bouts = 1
        child.horizon = frame.horizon - frame.bouts
        child.must_beat = frame.must_beat and move_codes.kind_of(move) == BEAT and child.position.awaits_defence()
        self.bound = self.open(child)
        if self.bound == _OPEN:
            self.depth += 1

    def open(self, frame: Frame) -> int:
        """Returns the frame's answer if it is known without a search. Otherwise lists its moves."""
        position = frame.position
        if position.is_settled(self.winner):
            return 0 if position.half_points(self.winner) == 2 else _NEVER
        if frame.horizon < 1:
            return 1
        cards = bits.count(position.rules.deck & ~position.discard)
        frame.key = self.key_of(position, cards) ^ frame.must_beat
        slot = frame.key & self.slots
        if self.keys[slot] == frame.key:
            if self.upper_bounds[slot] <= frame.horizon:
                return self.upper_bounds[slot]
            if self.lower_bounds[slot] > frame.horizon:
                return self.lower_bounds[slot]
        frame.bound = _NEVER if self.winners >> position.to_act & 1 else 0
        lookahead.list_choices(position, frame.moves)
        self.too_wide = lookahead.has_too_many_leads(position)
        if frame.must_beat:
            lookahead.keep_beats(frame.moves)
            if frame.moves.size == 0:
                return frame.bound
        rated = cards > _FEW_CARDS and frame.moves.size > 1
        for index in range(frame.moves.size):
            move = frame.moves.moves[index]
            frame.priorities[index] = (
                self.evaluator.logit_after(position, move) if rated else static_priority(position, move)
            )
        return _OPEN

    def key_of(self, position: Position, cards: int) -> int:
        """The position's hash for the transposition table. `cards` is how many are still in play."""
        state = position.idle_bouts
        is_duel = bits.count(position.live) == 2
        # In a duel without transfers the attacker loses a card in every idle bout, so they are fewer than the cards.
        if is_duel and not position.rules.transfer and position.idle_bouts + cards < IDLE_LIMIT:
            state = 0
        state = state << 6 | position.done
        state = state << 6 | position.face_up() & 63
        state = state << 6 | position.talon_size
        state = state << 9 | position.attacker << 6 | position.to_act << 3 | self.winner
        state = state << 2 | position.taking << 1 | position.first_bout
        key = hashing.mix(hashing.mix(0, state), position.hands[position.attacker])
        key = hashing.mix(hashing.mix(key, position.hands[position.defender]), position.table)
        key = hashing.mix(key, position.unbeaten)
        if not is_duel:
            key = hashing.mix(key, position.live << 6 | position.defender << 3 | position.leader)
            for seat in range(position.rules.players):
                key = hashing.mix(key, position.hands[seat])
        return hashing.mix(key, position.shown_to_transfer) if position.shown_to_transfer else key

    def remember(self, frame: Frame) -> None:
        """Stores the frame's answer in the transposition table."""
        slot = frame.key & self.slots
        if self.keys[slot] != frame.key:
            self.keys[slot], self.upper_bounds[slot], self.lower_bounds[slot] = frame.key, _NEVER, 0
        if frame.bound <= frame.horizon:
            self.upper_bounds[slot] = frame.bound
        else:
            self.lower_bounds[slot] = frame.bound


def static_priority(position: Position, move: int) -> int:
    """A rough order for trying moves: many cards, cheap cards, and giving up last."""
    cards = move_codes.cards_of(move)
    if cards == 0:
        return -1000 if move_codes.kind_of(move) in (TAKE, DONE) else 1000
    return 20 * bits.count(cards) - (bits.lowest(cards) >> 2) - (25 if cards & position.trumps else 0)
