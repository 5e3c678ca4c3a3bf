"""Monte Carlo tree search for two players with open cards, too many to solve. The network rates the leaves."""

from array import array

import durak.ai.endgame.exploration as exploration
import durak.ai.lookahead as lookahead
import durak.ai.network.evaluator as network
import durak.engine.core.bits as bits
import durak.engine.core.move_codes as move_codes
from durak.ai.network.evaluator import Evaluator
from durak.engine.core.constants import BEAT, MOST_MOVES
from durak.engine.core.position import Position

_ONE = 65536
# How readily a player tries second-best moves. A fallible rival plays them often, so that traps pay.
_EXPLORATION, _FALLIBLE_EXPLORATION = 3000, 60000
_MOST_DEPTH = 256
_PLIES_PER_WORK = 6


class TreeSearch:
    """Node 0 is the root and its children follow. Chances are the root seat's, in 1/65536ths."""

    def __init__(self, evaluator: Evaluator, root: Position, nodes: int, fallible: bool) -> None:
        """`root` is read again after each `clear`, so one tree can serve position after position."""
        self.evaluator, self.root, self.position = evaluator, root, root.copy()
        self.rival_exploration = _FALLIBLE_EXPLORATION if fallible else _EXPLORATION
        self.nodes = nodes
        length = nodes + 3 * MOST_MOVES
        self.moves = array("Q", [0]) * length
        self.totals = array("q", [0]) * length
        self.visits = array("i", [0]) * length
        self.first_child = array("i", [0]) * length
        self.children = array("i", [0]) * length
        self.penalties = array("i", [0]) * (1 + MOST_MOVES)
        self.path = [0] * 256
        self.clear()

    def clear(self) -> None:
        self.size = self.first_child[0] = self.visits[0] = 1
        self.children[0] = 0

    def begin(self) -> None:
        """Clears the tree, and gives it every choice of the root."""
        self.clear()
        choices = self.evaluator.choices
        lookahead.list_choices(self.root, choices)
        for index in range(choices.size):
            self.add_first_move(choices.moves[index], 0)

    def add_first_move(self, move: int, penalty: int) -> None:
        """Adds a move of the root. `penalty` makes it less often tried, but is not part of its chance."""
        self.penalties[self.size] = penalty
        self.children[0] += 1
        self.add(move, network.win_chance(self.evaluator.logit_after(self.root, move)))

    def add(self, move: int, chance: int) -> None:
        self.moves[self.size], self.totals[self.size], self.visits[self.size] = move, chance, 1
        self.children[self.size] = 0
        self.size += 1

    def results(self) -> dict[int, tuple[int, int]]:
        """For each first move, its visits and its chance."""
        found = {}
        for node in range(1, 1 + self.children[0]):
            found[self.moves[node]] = (self.visits[node], self.totals[node] // self.visits[node])
        return found

    def chance(self) -> int:
        """Returns the chance of the most visited first move."""
        return self.mean(self.favourite())

    def mean(self, node: int) -> int:
        return self.totals[node] // self.visits[node]

    def favourite(self) -> int:
        """The node of the most visited first move."""
        best = 1
        for node in range(2, 1 + self.children[0]):
            if self.visits[node] > self.visits[best] or (
                self.visits[node] == self.visits[best] and self.totals[node] > self.totals[best]
            ):
                best = node
        return best

    def run(self, until: int) -> bool:
        while self.size < self.nodes + self.children[0] + 1:
            if self.evaluator.work >= until:
                return False
            self.descend()
        return True

    def descend(self) -> None:
        """One simulation: selects down to a leaf, expands it, and adds its chance to every node on the way."""
        position, seat = self.position, self.root.to_act
        position.copy_from(self.root)
        node = depth = 0
        only_beats = True
        while True:
            self.path[depth] = node
            depth += 1
            if position.is_over() or depth == _MOST_DEPTH:
                chance = self.evaluator.chance(position, seat)
                break
            if self.children[node] == 0:
                chance = self.expand(node, only_beats and position.awaits_defence() and position.rules.picks_up_all)
                if self.children[node] > 1:
                    break
            node = self.select(node, position.to_act == seat)
            only_beats = only_beats and move_codes.kind_of(self.moves[node]) == BEAT
            lookahead.advance(position, self.moves[node])
            if position.bout_is_over() and not position.is_over():
                position.end_bout()
        self.evaluator.work += 1 + depth // _PLIES_PER_WORK
        for index in range(depth):
            self.totals[self.path[index]] += chance
            self.visits[self.path[index]] += 1

    def expand(self, node: int, defending: bool) -> int:
        """Adds the node's moves. Returns the chance after the best of them, if there is a choice.

        The root seat is `defending` once it has begun to beat an attack, and then takes only if it must.
        """
        evaluator = self.evaluator
        lookahead.list_choices(self.position, evaluator.choices)
        if defending and move_codes.kind_of(evaluator.choices.moves[0]) == BEAT:  # beats are listed first
            lookahead.keep_beats(evaluator.choices)
        best = evaluator.rate_choices(self.position)
        self.first_child[node], self.children[node] = self.size, evaluator.choices.size
        ours = self.position.to_act == self.root.to_act
        for index in range(evaluator.choices.size):
            logit = evaluator.logits[index] if evaluator.choices.size > 1 else 0
            self.add(evaluator.choices.moves[index], network.win_chance(logit if ours else -logit))
        return self.totals[self.first_child[node] + best]

    def select(self, node: int, ours: bool) -> int:
        """The child with the best mean, plus a bonus for exploration (UCB)."""
        best = self.first_child[node]
        if self.children[node] == 1:
            return best
        weight = _EXPLORATION if ours else self.rival_exploration
        first = exploration.first_bonus(weight, bits.highest(self.visits[node]) + 1)
        top = -2 * _ONE
        for child in range(best, best + self.children[node]):
            visits = self.visits[child]
            mean = self.totals[child] // visits
            upper_bound = (mean if ours else _ONE - mean) + exploration.bonus(first, visits)
            if node == 0:
                upper_bound -= self.penalties[child]
            if upper_bound > top:
                best, top = child, upper_bound
        return best
