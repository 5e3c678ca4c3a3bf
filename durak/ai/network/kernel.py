"""The network's arithmetic in plain Python. A compiled build has `kernel.pyx` in its place.

It packs a row of weights into one long integer, 32 bits to a lane, so that Python adds whole rows at once.
"""

import struct
from collections.abc import Sequence
from operator import mul

from durak.ai.network import shape
from durak.ai.network.shape import FIRST, LENGTH, NARROW, NARROW_SLOTS, SECOND, SLOTS, SUIT_SLOTS, WEIGHT_BITS, WIDE

_LARGEST = 0x7FFF  # the compiled kernel's lanes have 16 bits
_SIGNS = {width: int.from_bytes(b"\0\0\0\x80" * width, "little") for width in (FIRST, SECOND, NARROW, WIDE)}


def _pack(lanes: Sequence[int]) -> int:
    signs = _SIGNS[len(lanes)]
    return (int.from_bytes(struct.pack(f"<{len(lanes)}i", *lanes), "little") ^ signs) - signs


def _unpack(packed: int, width: int) -> tuple[int, ...]:
    signs = _SIGNS[width]
    return struct.unpack(f"<{width}i", ((packed + signs) ^ signs).to_bytes(4 * width, "little"))


def _relu(lanes: Sequence[int]) -> list[int]:
    return [lane if lane > 0 else 0 for lane in lanes]


class _DenseLayer:
    def __init__(self, weights: Sequence[int], start: int, inputs: int, width: int, bias: int) -> None:
        self.width = width
        firsts = (start + index // 2 * 2 * width + index % 2 for index in range(inputs))
        self.rows = [_pack(weights[at : at + 2 * width : 2]) for at in firsts]
        self.bias = _pack(weights[bias : bias + width]) << WEIGHT_BITS

    def __call__(self, inputs: list[int]) -> list[int]:
        totals = _unpack(sum(map(mul, inputs, self.rows), self.bias), self.width)
        return [min(lane >> WEIGHT_BITS, _LARGEST) for lane in _relu(totals)]


class Network:
    """One set of weights, from their little-endian bytes."""

    def __init__(self, data: bytes) -> None:
        if len(data) != 2 * LENGTH:
            raise ValueError(f"a network has {2 * LENGTH} bytes, not {len(data)}")
        weights: tuple[int, ...] = struct.unpack(f"<{LENGTH}h", data)
        self.narrow = [_pack(weights[at : at + NARROW]) for at in range(shape.NARROW_AT, shape.WIDE_AT, NARROW)]
        self.wide = [_pack(weights[at : at + WIDE]) for at in range(shape.WIDE_AT, LENGTH, WIDE)]
        self.first = _DenseLayer(weights, shape.FIRST_AT, WIDE, FIRST, shape.FIRST_BIAS_AT)
        self.second = _DenseLayer(weights, shape.SECOND_AT, FIRST, SECOND, shape.SECOND_BIAS_AT)
        self.output = weights[shape.OUTPUT_AT : shape.OUTPUT_BIAS_AT]
        self.output_bias = weights[shape.OUTPUT_BIAS_AT] << WEIGHT_BITS


class Accumulator:
    """The first layer's sums. They are kept, so that a similar position needs only the rows that differ."""

    def __init__(self) -> None:
        self.network: Network | None = None

    def forward(self, network: Network, rows: Sequence[int]) -> int:
        """Updates the sums to these rows, and returns the logit."""
        if network is not self.network:
            self.network, self.suits, self.wide, self.rows = network, [0] * 4, 0, [0] * SLOTS
        for slot, (old, new) in enumerate(zip(self.rows, rows, strict=True)):
            if old == new:
                continue
            if slot < NARROW_SLOTS:
                self.suits[slot // SUIT_SLOTS] += network.narrow[new] - network.narrow[old]
            else:
                self.wide += network.wide[new] - network.wide[old]
        self.rows = list(rows)
        wide = _unpack(self.wide, WIDE)
        context = _pack(wide[-NARROW:])
        suits = [
            _relu(_unpack(suit + context, NARROW)) for suit in self.suits[: 4 if rows[shape.FOURTH_ORDER_SLOT] else 3]
        ]
        hidden = _relu(wide[:-NARROW]) + [min(sum(lanes), _LARGEST) for lanes in zip(*suits, strict=True)]
        total: int = sum(map(mul, network.second(network.first(hidden)), network.output), network.output_bias)
        return total >> (shape.UNIT_BITS + WEIGHT_BITS - shape.LOGIT_BITS)
