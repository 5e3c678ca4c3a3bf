"""How a game ended, and what it pays."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from durak.engine._moves import Move


@dataclass(frozen=True, kw_only=True)
class Result:
    durak: tuple[int, ...]
    """The losing seat, or every seat of the losing team. Empty for a draw."""
    chips: tuple[int, ...]
    """Each seat's net gain."""
    order: tuple[tuple[int, ...], ...]
    """The seats that went out, first to last; those that went out in one bout stand together."""
    last_durak: int | None
    """The one seat that the next deal's `next_starter` goes by."""
    epaulettes: int
    unpunished: tuple[Move, ...]
    """The cheats that nobody reported."""
    deadlock: bool
    """Whether it was the draw after sixty idle bouts."""
    epaulette_wearer: int | None = field(default=None, compare=False)  # one built without it is still equal
    """The seat that took them, if there are any epaulettes."""


def payout(stake: int, fines: Sequence[int], durak: Collection[int]) -> tuple[int, ...]:
    """Each seat's net gain: all but the durak share the pot, and odd chips go to the lowest seats."""
    winners = [seat for seat in range(len(fines)) if seat not in durak]
    share, odd_chips = divmod(stake * len(fines) + sum(fines), len(winners))
    won = {seat: share + (place < odd_chips) for place, seat in enumerate(winners)}
    return tuple(won.get(seat, 0) - stake - fine for seat, fine in enumerate(fines))
