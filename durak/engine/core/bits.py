"""Operations on bit masks. Compiled modules get the processor's own from `bits.h`; this is the plain twin."""

count = int.bit_count


def bit(index: int) -> int:
    return 1 << index


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1
