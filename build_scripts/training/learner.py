"""One network in training: its parameters, its samples, and the whole-number weights that the game reads."""

from collections.abc import Hashable, Iterator
from itertools import combinations, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from build_scripts.training.loops import loops
from build_scripts.training.replay_memory import BATCH, ReplayMemory, room_for
from durak.ai.network import shape
from durak.ai.network.shape import FIRST, NARROW, SECOND, WIDE

DECAY = 0.02
_MOST_SAMPLES, _REMEMBERED_SAMPLES = 200_000, 1_000_000
_OWN_SHARE = 0.5
# Games are played by a running average of the weights: choosing by the latest, noisy ones breeds optimism.
_FRESHNESS = 0.2
_HUGE_PAGE = 1 << 21

Floats: TypeAlias = NDArray[np.float32]


def _aligned(length: int) -> Floats:
    """Allocates an array on huge pages where there are any, since rows are read all over it."""
    spare = np.zeros(length + _HUGE_PAGE, np.float32)
    start = -spare.ctypes.data % _HUGE_PAGE // 4
    return spare[start : start + length]


def _holders(order: int) -> tuple[int, ...]:
    """The list that `features.order_of` has numbered."""
    return (*_holders((order - 1) // 3), (order - 1) % 3) if order else ()


def _shares(block: str, sizes: tuple[int, ...], index: tuple[int, ...]) -> Iterator[tuple[Hashable, float]]:
    """The parameters that a row is made of: its own, and those shared with rows that differ in one index."""
    yield (block, index), _OWN_SHARE
    axes = range(len(sizes))
    if len(sizes) > 1:
        for kept in combinations(axes, len(sizes) - 1):
            yield (block, kept, tuple(index[axis] for axis in kept)), _OWN_SHARE
    if block == "rank":
        for part, cards in enumerate(shape.SPLITS[index[1]]):
            if cards:
                yield (block, "cards", index[0], part), 0.5 * cards
    elif block in ("order", "trump_order"):
        holders = _holders(index[0])
        yield (block, "counts", *map(holders.count, range(3))), 0.5
        yield (block, "top", holders[:3]), 0.5
        if len(holders) > 3:
            yield (block, "rest", holders[3:]), 0.5
    elif block in ("trump", "card"):
        yield (block, "place", index[1]), 0.5
        yield (block, "height", index[1]), (index[0] - 8) / 6
    else:
        for axis in axes:
            if sizes[axis] > 6 and block != "rule":
                yield (block, "slope", axis), min(index[axis], 24) / 6 - 1


def _is_reached(phase: int, block: str, index: tuple[int, ...]) -> bool:
    """Whether this phase can use the row. The others stay zero, which saves time, and room in the file."""
    if block in ("order", "trump_order"):
        holders = _holders(index[0])
        if phase == shape.OPEN:
            return holders.count(2) <= (block == "trump_order")
        return phase == shape.LATE or len(holders) <= shape.SHORT_ORDER
    return phase != shape.OPEN or block != "rank" or shape.SPLITS[index[1]][2] == 0


def _is_for_family_rules(block: str, index: tuple[int, ...]) -> bool:
    """Whether no position uses the row unless a family rule is on."""
    return block in ("joker", "suit_joker", "hidden_trump") or (block == "rule" and index[0] >= shape.FIRST_FAMILY_FLAG)


def _links(phase: int) -> tuple[NDArray[np.int32], int, int]:
    """Returns the links of rows to parameters, the number of parameters, and how many precede the family rules'."""
    rows = []
    for at, width, blocks in ((shape.NARROW_AT, NARROW, shape.NARROW_BLOCKS), (shape.WIDE_AT, WIDE, shape.BLOCKS)):
        for block, sizes in blocks.items():
            for index in product(*map(range, sizes)):
                at += width
                if _is_reached(phase, block, index):
                    rows.append((_is_for_family_rules(block, index), at, width, _shares(block, sizes, index)))
    links = [(0, 0, shape.NARROW_AT, 1.0)]
    places: dict[Hashable, int] = {}
    length = classic = shape.NARROW_AT
    for is_family, at, width, shares in sorted(rows, key=lambda row: row[:2]):
        for name, share in shares:
            if name not in places:
                places[name] = length
                length += width
            links.append((at, places[name], width, share))
        classic = classic if is_family else length
    return np.array(links, "i4,i4,i4,f4").view(np.int32).reshape(-1, 4), length, classic


def _scales() -> Floats:
    """What each weight is multiplied by in a network's file."""
    scales = np.full(shape.LENGTH, 1 << shape.UNIT_BITS, np.float32)
    scales[: shape.FIRST_BIAS_AT] = scales[shape.OUTPUT_AT : shape.OUTPUT_BIAS_AT] = 1 << shape.WEIGHT_BITS
    return scales


def _file_order() -> NDArray[np.intp]:
    """For each place in a network's file, the weight that goes there."""
    order = np.arange(shape.LENGTH)
    for start, inputs, outputs in ((shape.FIRST_AT, WIDE, FIRST), (shape.SECOND_AT, FIRST, SECOND)):
        dense = order[start : start + inputs * outputs]
        dense[:] = dense.reshape(-1, 2, outputs).transpose(0, 2, 1).ravel()
    return order


_SCALES, _FILE_ORDER = _scales(), _file_order()


class Learner:
    def __init__(self, phase: int, random: np.random.Generator) -> None:
        self.links, length, self._classic = _links(phase)
        self._fixed = 0
        self.state = _aligned(4 * length).reshape(4, length)
        self.weights, self.gradient = _aligned(shape.LENGTH), _aligned(shape.LENGTH)
        self._fresh = room_for(_MOST_SAMPLES)
        self.samples = loops.Samples(*self._fresh)
        self._memory = ReplayMemory(_REMEMBERED_SAMPLES)
        self.hand_over(random)
        spread = np.full(length, 0.03)
        spread[: shape.SECOND_AT] = (2 / WIDE) ** 0.5
        spread[shape.SECOND_AT : shape.FIRST_BIAS_AT] = (2 / FIRST) ** 0.5
        self.state[0] = random.normal(0, spread)
        self.state[0, shape.FIRST_BIAS_AT : shape.OUTPUT_AT] = 0.1
        self.state[3] = 1
        self.refresh()

    def start_from(self, network: bytes, *, family_rows_only: bool) -> None:
        """Starts from a network: each row's weights become its own parameters, and the shared ones are zero."""
        weights = np.empty(shape.LENGTH, np.float32)
        weights[_FILE_ORDER] = np.frombuffer(network, "<i2") / _SCALES
        self.state[0] = 0
        _, firsts = np.unique(self.links[:, 0], return_index=True)
        for at, own, width, _share in self.links[firsts]:
            self.state[0, own : own + width] = weights[at : at + width] / (_OWN_SHARE if at else 1)
        self._fixed = self._classic if family_rows_only else 0
        self.refresh()

    def refresh(self) -> None:
        loops.spread_parameters(self.links, self.state[0], self.weights)
        self.average = self.weights.copy()

    def hand_over(self, random: np.random.Generator) -> None:
        """Deals the samples gathered so far into batches for `learn`, once they fill one."""
        self._batches = np.empty((0, 0), np.int32)
        if self.samples.size >= BATCH:
            rows, targets = self._fresh
            self._batches = self._memory.deal(rows[: self.samples.size], targets[: self.samples.size], random)
            self.samples.clear()

    def learn(self, rate: float) -> None:
        lesson = loops.Samples(self._memory.rows, self._memory.targets)
        loops.learn(
            lesson, self._batches, self.links, self.state, self.weights, self.gradient, rate, DECAY, self._fixed
        )
        self.average += _FRESHNESS * (self.weights - self.average)

    def export(self) -> bytes:
        scaled = self.average[_FILE_ORDER] * _SCALES
        scaled[shape.NARROW_AT :] = 2 * np.rint(scaled[shape.NARROW_AT :] / 2)  # even weights pack an eighth smaller
        return bytes(np.rint(scaled).astype("<i2"))
