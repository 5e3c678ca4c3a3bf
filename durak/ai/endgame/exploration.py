"""The bonus that a tree search gives a move which it has seldom tried (UCB), in whole numbers."""

from math import isqrt

_SQUARE_ROOTS = [isqrt(number << 16) for number in range(64)]  # times 256
_INVERSE_SQUARE_ROOTS = [isqrt((1 << 32) // max(number, 1)) for number in range(4096)]  # times 65536


def first_bonus(weight: int, logarithm: int) -> int:
    """Returns the bonus of a move that was tried once. `logarithm` is that of its node's visits."""
    return weight * _SQUARE_ROOTS[logarithm] >> 8


def bonus(first: int, visits: int) -> int:
    if visits < 4096:
        return first * _INVERSE_SQUARE_ROOTS[visits] >> 16
    return first * (_INVERSE_SQUARE_ROOTS[min(visits >> 8, 4095)] >> 4) >> 16
