"""The registry: every computer player, once. Each gets a seat's view and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass

from durak.ai.cast import CAST
from durak.ai.heuristic.habits import Cheating, Style
from durak.ai.steps import Hurry, Steps, finish, never
from durak.ai.strategies import Greedy, Heuristic, OnePly, Random, Search, Strategy
from durak.engine import Move, View
from durak.translatable import N_


@dataclass(frozen=True, kw_only=True)
class Opponent:
    """An entry of the registry."""

    strategy: Strategy
    name: str = ""
    note: str = ""
    """A sentence about how it plays. Like the name, it is in English until it is shown."""
    cheating: Cheating | None = None
    """Without this it never cheats or reports."""
    slowness: float = 1.0
    """Scales its pauses in the window."""


_LEVELS = {
    "beginner": Opponent(
        name=N_("Beginner"),
        note=N_("Has only just learnt the game."),
        strategy=Heuristic(
            Style(trump_worth=0.3, pair_worth=0, throw_limit=1.1, take_cost=9, lead_noise=1.2, noise=0.5, miss_rate=0.4)
        ),
        cheating=Cheating(catch_rate=0.15, false_alarm_rate=0.02, cheat_rate=0.15),
        slowness=1.1,
    ),
    "casual": Opponent(
        name=N_("Casual"),
        note=N_("Plays sensibly, and counts no cards."),
        strategy=Heuristic(
            Style(pair_worth=0.2, throw_limit=0.8, take_cost=0.5, lead_noise=0.25, noise=0.1, miss_rate=0.08)
        ),
        cheating=Cheating(catch_rate=0.30, false_alarm_rate=0.008, cheat_rate=0.25),
    ),
    "skilled": Opponent(
        name=N_("Skilled"),
        note=N_("Counts the cards."),
        strategy=Heuristic(Style(counts_cards=True)),
        cheating=Cheating(catch_rate=0.45, cheat_rate=0.35),
    ),
    "expert": Opponent(
        name=N_("Expert"),
        note=N_("Judges well, but can forget a card."),
        strategy=OnePly(),
        cheating=Cheating(catch_rate=0.60, cheat_rate=0.40),
    ),
    "master": Opponent(
        name=N_("Master"),
        note=N_("Forgets nothing, and looks far ahead."),
        strategy=Search(),
        cheating=Cheating(catch_rate=0.75, cheat_rate=0.45),
    ),
}
LEVELS = tuple(_LEVELS)
"""The five strengths, weakest first."""

OPPONENTS: Mapping[str, Opponent] = {
    **_LEVELS,
    **{face: _LEVELS[each.level] for face, each in CAST.items()},
    "random": Opponent(strategy=Random()),
    "greedy": Opponent(strategy=Greedy()),
}


def think(view: View, level: str, seed: int, effort: float = 1.0, hurry: Hurry = never) -> Steps[Move]:
    """The move of the seat to act, cheats and reports included. One seed serves a seat for a whole game."""
    if level not in OPPONENTS:
        raise ValueError(f"there is no level {level!r}")
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")
    opponent = OPPONENTS[level]
    honest_play = opponent.strategy.choose(view, seed, effort, hurry)
    if not (view.rules.cheating and opponent.cheating):
        return (yield from honest_play)
    from durak.ai.heuristic import cheating  # not wanted for the window's first frame

    if report := cheating.report(view, opponent.cheating, seed):
        return report
    honest = yield from honest_play
    return cheating.cheat(view, opponent.cheating, seed, honest) or honest


def decide(view: View, level: str, seed: int, effort: float = 1.0, hurry: Hurry = never) -> Move:
    """`think`, run to its answer."""
    return finish(think(view, level, seed, effort, hurry))
