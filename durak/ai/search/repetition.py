"""Counting how often the same cards have come round, so that a player can try something else."""

from collections import Counter
from itertools import islice

from durak.engine import PickedUp, View


def repetitions(view: View, idle_bouts: int) -> int:
    """Counts how often a seat has picked the same card up again, since the last discard or draw."""
    pick_ups = islice((event for event in reversed(view.events) if isinstance(event, PickedUp)), idle_bouts)
    times = Counter((event.seat, card) for event in pick_ups for card in event.cards)
    return max(times.values(), default=1) - 1
