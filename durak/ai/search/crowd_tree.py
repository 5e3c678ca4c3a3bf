"""Monte Carlo tree search for any number of seats, alone or in teams, over a pool of sampled deals.

A node is what the seat to act knows, not where the cards lie. So the deals share a node wherever that seat cannot tell
them apart, and no simulated player learns a move that works only by seeing another hand or the talon.
"""

from array import array

import durak.ai.endgame.exploration as exploration
import durak.ai.endgame.hashing as hashing
import durak.ai.lookahead as lookahead
import durak.ai.network.evaluator as network
import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.constants import BEAT, MOST_MOVES, TAKE
from durak.engine.core.position import Position

_ONE = 65536
_EXTRA_BITS = 8  # further binary places of a mean, so that late simulations still move it
_SHIFT = 1 << 20  # keeps a dividend above zero, where C and Python round alike
_EXPLORATION = 6500
# How many visits the network's rating counts as, in a rival's nodes. In the tree he always meets the
# searching seat's true hand, and would otherwise soon play as if he saw it.
_RIVAL_PRIOR_VISITS = 12
_MOST_DEPTH = 256
_PLIES_PER_WORK = 6


class CrowdTree:
    """Estimates the chance of `seat`, in 1/65536ths. It has room for `size` moves, and then grows no more."""

    def __init__(self, evaluator: Evaluator, deals: list[Position], seat: int, size: int, growth: int) -> None:
        """`growth` is how many nodes a simulation adds before the network judges it."""
        self.evaluator, self.deals, self.seat, self.position = evaluator, deals, seat, deals[0].copy()
        self.size, self.growth = size, growth
        self.slots = (1 << (size >> 1).bit_length()) - 1  # a node takes three entries at least, so some slots stay free
        self.keys = array("Q", [0]) * (self.slots + 1)
        self.nodes = array("i", [0]) * (self.slots + 1)
        # A node's own entry has its number of moves for a mean. The entries of its moves follow it.
        length = size + MOST_MOVES + 2
        self.moves = array("Q", [0]) * length
        self.means = array("i", [0]) * length
        self.visits = array("i", [0]) * length
        self.used = 1
        self.path = [0] * 256
        self.movers = [0] * 256
        self.chances = [0] * 6
        self.first_move = self.next_deal = self.last_deal = self.total = 0

    def begin(self, move: int, first_deal: int, simulations: int) -> None:
        """Prepares `run` to try the move on the deals in turn. With 0 for a move, the seat to act chooses."""
        self.first_move, self.next_deal, self.last_deal, self.total = move, first_deal, first_deal + simulations, 0

    def run(self, until: int) -> bool:
        """Simulates until the work reaches `until`. Returns whether it is done; `total` is then the chances' sum."""
        while self.next_deal < self.last_deal:
            if self.evaluator.work >= until:
                return False
            self.position.copy_from(self.deals[self.next_deal % len(self.deals)])
            self.next_deal += 1
            self.simulate()
            self.total += self.chances[self.seat]
        return True

    def simulate(self) -> None:
        position, choices, move = self.position, self.evaluator.choices, self.first_move
        depth = plies = added = 0
        if move:
            lookahead.advance(position, move)
        while added < self.growth and depth < _MOST_DEPTH and not position.is_settled(self.seat):
            plies += 1
            if position.bout_is_over():
                position.end_bout()
                continue
            lookahead.list_choices(position, choices)
            if choices.size == 1:
                move = choices.moves[0]
            else:
                key = hashing.key_of_knowledge(position)
                slot = key & self.slots
                while self.nodes[slot] and self.keys[slot] != key:
                    slot = (slot + 1) & self.slots
                if not self.nodes[slot]:
                    if self.used >= self.size:
                        break
                    self.keys[slot], self.nodes[slot] = key, self.add_node()
                    added += 1
                entry = self.select(self.nodes[slot], move_codes.kind_of(move) == BEAT and position.rules.picks_up_all)
                self.path[depth], self.movers[depth], move = entry, position.to_act, self.moves[entry]
                depth += 1
            lookahead.advance(position, move)
        self.judge()
        self.evaluator.work += 1 + plies // _PLIES_PER_WORK
        for index in range(depth):
            entry = self.path[index]
            self.visits[entry] += 1
            # Later simulations count for more, since the play below has improved.
            mean, visits = self.means[entry], self.visits[entry]
            self.means[entry] = (mean * (visits - 1) + (self.chances[self.movers[index]] << _EXTRA_BITS + 1)) // (
                visits + 1
            )

    def add_node(self) -> int:
        """Adds a node for the evaluator's choices, each starting at the network's rating. Returns its index."""
        evaluator, node = self.evaluator, self.used
        evaluator.rate_choices(self.position)
        self.means[node] = evaluator.choices.size
        visits = 1 if self.position.team_of(self.seat) >> self.position.to_act & 1 else _RIVAL_PRIOR_VISITS
        for index in range(evaluator.choices.size):
            self.moves[node + 1 + index], self.visits[node + 1 + index] = evaluator.choices.moves[index], visits
            self.means[node + 1 + index] = network.win_chance(evaluator.logits[index]) << _EXTRA_BITS
        self.used += 1 + evaluator.choices.size
        return node

    def select(self, node: int, after_a_beat: bool) -> int:
        """The move with the best mean, plus a bonus for exploration (UCB). Nobody takes straight after his own beat."""
        self.visits[node] += 1
        first = exploration.first_bonus(_EXPLORATION, bits.highest(self.visits[node]))
        best, top = node + 1, -1
        for entry in range(node + 1, node + 1 + self.means[node]):
            if after_a_beat and move_codes.kind_of(self.moves[entry]) == TAKE:
                continue
            upper_bound = (self.means[entry] >> _EXTRA_BITS) + exploration.bonus(first, self.visits[entry])
            if upper_bound > top:
                best, top = entry, upper_bound
        return best

    def judge(self) -> None:
        """Sets every seat's chance from the network's view of that seat, scaled so that the risks add up to one."""
        position, players = self.position, self.position.rules.players
        if position.is_over():
            for seat in range(players):
                self.chances[seat] = position.half_points(seat) * _ONE >> 1
        elif position.rules.teams:
            logit = 0
            for seat in range(players):
                if position.live >> seat & 1:
                    logit += self.evaluator.logit(position, seat) * (1 - 2 * (seat & 1))
            even = network.win_chance(
                (logit + _SHIFT * bits.count(position.live)) // bits.count(position.live) - _SHIFT
            )
            for seat in range(players):
                self.chances[seat] = _ONE - even if seat & 1 else even
        else:
            risks = 1
            for seat in range(players):
                self.chances[seat] = _ONE - self.evaluator.chance(position, seat) if position.live >> seat & 1 else 0
                risks += self.chances[seat]
            for seat in range(players):
                risk = self.chances[seat]
                self.chances[seat] = _ONE - risk * _ONE // risks
