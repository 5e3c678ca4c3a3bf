"""Operations on bit masks, in plain Python. Compiled modules use the processor's instructions, from `bits.h`."""

count = int.bit_count


def bit(index: int) -> int:
    return 1 << index


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1
