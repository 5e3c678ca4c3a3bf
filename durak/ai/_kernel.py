"""The network's arithmetic. Compiled modules get vector instructions from `_kernel.pxd`; this is the plain twin.

It packs a row of weights into one long integer, 32 bits to a lane, so that Python adds whole rows at once.
"""

import struct
from collections.abc import Sequence
from operator import mul

from durak.ai import _layout as layout
from durak.ai._layout import DENSE, NARROW, NARROW_ROWS, NARROW_SLOTS, SLOTS, SUIT_SLOTS, UNIT_BITS, WEIGHT_BITS, WIDE

COMPILED = False

_SIGNS = {width: int.from_bytes(b"\0\0\0\x80" * width, "little") for width in (DENSE, NARROW, WIDE)}
_FIRST = NARROW_ROWS + layout.WIDE_ROWS
_SECOND = _FIRST + WIDE + 1
_OUTPUT = _SECOND + DENSE + 1


def _pack(lanes: Sequence[int]) -> int:
    signs = _SIGNS[len(lanes)]
    return (int.from_bytes(struct.pack(f"<{len(lanes)}i", *lanes), "little") ^ signs) - signs


def _unpack(packed: int, width: int) -> tuple[int, ...]:
    signs = _SIGNS[width]
    return struct.unpack(f"<{width}i", ((packed + signs) ^ signs).to_bytes(4 * width, "little"))


def load(store: list[int], data: bytes, length: int) -> None:
    weights = struct.unpack(f"<{length}h", data)
    store[:] = [_pack(weights[at : at + NARROW]) for at in range(layout.NARROW_AT, layout.WIDE_AT, NARROW)]
    store += [_pack(weights[at : at + WIDE]) for at in range(layout.WIDE_AT, length, WIDE)]
    for start, inputs, bias in (
        (layout.FIRST_AT, WIDE, layout.FIRST_BIAS_AT),
        (layout.SECOND_AT, DENSE, layout.SECOND_BIAS_AT),
    ):
        for index in range(inputs):
            at = start + index // 2 * 2 * DENSE + index % 2
            store.append(_pack(weights[at : at + 2 * DENSE : 2]))
        store.append(_pack(weights[bias : bias + DENSE]) << WEIGHT_BITS)
    store += weights[layout.OUTPUT_AT : layout.OUTPUT_BIAS_AT + 1]


def clear(sums: list[int], summed: list[int]) -> None:
    sums[:] = [0] * 4
    summed[:] = [0] * SLOTS


def _dense(store: list[int], start: int, inputs: list[int]) -> list[int]:
    *rows, bias = store[start : start + len(inputs) + 1]
    return [lane >> WEIGHT_BITS if lane > 0 else 0 for lane in _unpack(sum(map(mul, inputs, rows), bias), DENSE)]


def forward(store: list[int], sums: list[int], summed: list[int], rows: list[int]) -> int:
    """Brings `sums` from the rows in `summed` to those in `rows`, and gives the log-odds in 1/4096ths."""
    for slot, (old, new) in enumerate(zip(summed, rows, strict=True)):
        if old != new:
            first = 0 if slot < NARROW_SLOTS else NARROW_ROWS
            sums[min(slot // SUIT_SLOTS, 3)] += store[first + new] - store[first + old]
    summed[:] = rows
    wide = _unpack(sums[3], WIDE)
    context = _pack(wide[-NARROW:])
    suits = [[lane if lane > 0 else 0 for lane in _unpack(suit + context, NARROW)] for suit in sums[:3]]
    hidden = [lane if lane > 0 else 0 for lane in wide[:-NARROW]] + list(map(sum, zip(*suits, strict=True)))
    *weights, bias = store[_OUTPUT:]
    total: int = sum(map(mul, _dense(store, _SECOND, _dense(store, _FIRST, hidden)), weights), bias << WEIGHT_BITS)
    return total >> (UNIT_BITS + WEIGHT_BITS - 12)
