"""How long a computer player seems to think. It goes by what everyone can see, so timing gives no hand away."""

from durak.ai.seeding import rng_at
from durak.engine import View

# The usual seconds at each pace.
PAUSES = {"fast": 0.45, "normal": 0.95, "slow": 1.4}
# Under `early_throw_in`: from when a move has been shown until a computer player may forestall a person's throw-in.
HEAD_STARTS = {"fast": 0.9, "normal": 1.3, "slow": 2.0}
_JITTER = 0.15


def hesitation(view: View, seed: int) -> float:
    """The pause of the seat to act, as a multiple of the usual one. Every seat's view gives the same."""
    assert view.to_act is not None
    if not view.table:
        beyond_full = view.hand_sizes[view.to_act] - view.rules.hand_size
        share = 1.05 + 0.06 * min(8, max(0, beyond_full))  # a big hand takes sorting
    elif view.awaits_defence:
        share = 0.8 + 0.15 * min(4, sum(cover is None for _attack, cover in view.table))
    else:
        share = 0.75
    if view.talon_size == 0 and view.hand_sizes[view.to_act] > 2:  # every card counts now
        share += 0.15
    return share * (1 + _JITTER * (2 * rng_at(seed, len(view.events)).uniform() - 1))
