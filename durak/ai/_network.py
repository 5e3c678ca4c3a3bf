"""The network at work: a seat's chances in a position, and the move after which they are best."""

from math import exp

import durak.ai._kernel as kernel
import durak.engine._bits as bits
import durak.engine._core as core
from durak.ai._features import Sight
from durak.ai._layout import LENGTH
from durak.engine._codes import BEAT, DONE, NOBODY
from durak.engine._core import MoveList, Position

# The work of well under a millisecond, or of a few milliseconds in plain Python.
SLICE = 400 if kernel.COMPILED else 10
# Log-odds count in 1/4096ths and chances in 1/65536ths: whole numbers, the same on every machine.
_SURE = 12 * 4096
_CHANCES = [round(65536 / (1 + exp(-step / 64))) for step in range(-768, 770)]


def chance_of(odds: int) -> int:
    odds = max(-_SURE, min(odds, _SURE)) + _SURE
    below = _CHANCES[odds >> 6]
    return below + ((_CHANCES[(odds >> 6) + 1] - below) * (odds & 63) >> 6)


def is_over(position: Position) -> bool:
    return position.defender == NOBODY


def is_settled(position: Position, seat: int) -> bool:
    """Whether nothing is left to play for this seat and its team."""
    return is_over(position) or not position.live & position.team_of(seat)


def final_odds(position: Position, seat: int) -> int:
    """For a settled seat. A draw is one only for those who were still playing."""
    if position.losers:
        return -_SURE if position.losers >> seat & 1 else _SURE
    return 0 if is_over(position) else _SURE


def advance(position: Position, move: int) -> None:
    """Makes the move and all that plainly follows from it, but draws no card: that would be a look at the talon."""
    position.apply(move)
    while position.law.cheating and is_asked_only_to_report(position):
        position.apply(core.encode(DONE, 0, 0))
    if position.to_act == NOBODY and position.talon_size == 0:
        position.end_bout()


def is_asked_only_to_report(position: Position) -> bool:
    seat = position.to_act
    if seat == NOBODY or position.pairs == 0 or position.is_defending():
        return False
    if position.hands[seat] == 0 or position.room_against(position.defender) <= 0:
        return True
    return position.throwers() >> seat & 1 == 0


def list_choices(position: Position, out: MoveList) -> None:
    """The honest moves, less those that only change the order in which the unbeaten cards are answered."""
    position.list_moves(out)
    if position.unbeaten & (position.unbeaten - 1) and not position.taking:
        first, size = bits.lowest(position.unbeaten), out.size
        out.size = 0
        for index in range(size):
            move = out.moves[index]
            if core.kind_of(move) != BEAT or core.target_of(move) == first:
                out.add(move)


class Network:
    def __init__(self, data: bytes) -> None:
        if len(data) != 2 * LENGTH:
            raise ValueError(f"a network has {2 * LENGTH} bytes, not {len(data)}")
        self.store = [0] * 510000
        kernel.load(self.store, data, LENGTH)


class Mind:
    """One seat's running sums, which make the next, similar position cheap."""

    def __init__(self) -> None:
        self.sight = Sight()
        self.network: Network | None = None
        self.sums = [0] * 800
        self.summed = [0] * 112

    def odds(self, network: Network, position: Position, seat: int) -> int:
        if network is not self.network:
            self.network = network
            kernel.clear(self.sums, self.summed)
        self.sight.describe(position, seat)
        odds = kernel.forward(network.store, self.sums, self.summed, self.sight.rows)
        return max(1 - _SURE, min(odds, _SURE - 1))


class Judge:
    """`duel` serves whenever two seats are left, and `crowd` otherwise. `work` counts the positions judged."""

    def __init__(self, duel: Network, crowd: Network, position: Position) -> None:
        self.duel, self.crowd = duel, crowd
        self.minds = [Mind() for _ in range(6)]
        self.after = position.copy()
        self.choices = MoveList()
        self.ratings = [0] * 768
        self.work = 0

    def odds(self, position: Position, seat: int) -> int:
        """The log-odds that the seat will not be the durak, from what it knows."""
        self.work += 1
        if is_settled(position, seat):
            return final_odds(position, seat)
        mind = self.minds[seat]
        if bits.count(position.live | 1 << seat) == 2:
            return mind.odds(self.duel, position, seat)
        return mind.odds(self.crowd, position, seat)

    def chance(self, position: Position, seat: int) -> int:
        return chance_of(self.odds(position, seat))

    def odds_after(self, position: Position, move: int) -> int:
        self.after.copy_from(position)
        advance(self.after, move)
        return self.odds(self.after, position.to_act)

    def rate_choices(self, position: Position) -> int:
        """Fills `choices` and, if there are several, their `ratings`. Gives the index of the best."""
        list_choices(position, self.choices)
        best = 0
        if self.choices.size > 1:
            for index in range(self.choices.size):
                self.ratings[index] = self.odds_after(position, self.choices.moves[index])
                if self.ratings[index] > self.ratings[best]:
                    best = index
        return best

    def choose(self, position: Position) -> int:
        best = self.rate_choices(position)
        return self.choices.moves[best]
