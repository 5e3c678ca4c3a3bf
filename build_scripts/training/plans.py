"""What a training run is for: which networks learn, at which tables, and from what beginning."""

from collections.abc import Mapping
from dataclasses import dataclass

from build_scripts.training.rules_mix import CROWDS, DUELS
from durak.ai.network.shape import CROWD, PHASES
from durak.engine import PRESETS, Rules


@dataclass(frozen=True, kw_only=True)
class Plan:
    phases: range
    """Those whose networks learn. The others stay the game's."""
    tables: Mapping[int, int]
    family_share: float
    first_rate: float
    curve: Mapping[str, tuple[Rules, int]]
    """The columns of the learning curve, each with its table and its number of deals."""
    from_scratch: bool = False
    """Otherwise it goes on from the game's networks."""
    family_rows_only: bool = False
    """Only the rows that a family rule switches on learn, so that no move changes under the other rules."""


_CROWD_CURVE = {"four_seat_score": (Rules(players=4), 4000), "team_score": (Rules(players=4, teams=True), 4000)}
_FAMILY_CURVE = {
    "joker_score": (Rules(jokers=True), 4000),
    "hidden_trump_score": (Rules(hidden_trump=True), 4000),
    "simple_score": (PRESETS["prostoy"], 4000),
}
PLANS = {
    "all": Plan(
        phases=PHASES,
        tables=DUELS | CROWDS,
        family_share=0.2,
        first_rate=3e-3,
        curve={"duel_score": (Rules(), 2000), "four_seat_score": (Rules(players=4), 500)},
        from_scratch=True,
    ),
    "crowd": Plan(phases=PHASES[CROWD:], tables=CROWDS, family_share=0.18, first_rate=1.5e-3, curve=_CROWD_CURVE),
    "family": Plan(
        phases=PHASES[:CROWD], tables=DUELS, family_share=1, first_rate=1e-2, curve=_FAMILY_CURVE, family_rows_only=True
    ),
}
