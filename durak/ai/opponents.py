"""Every computer player by id, and how to ask one for a move. Each gets a seat's view and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from durak.ai.cast import CAST, Character
from durak.ai.heuristic.habits import BEGINNER, CASUAL, SKILLED, Cheating
from durak.ai.steps import Hurry, Steps, finish, never
from durak.ai.strategies import Greedy, Heuristic, OnePly, Random, Search, Strategy
from durak.engine import Action, Move, View
from durak.engine.bridge import as_if_asked
from durak.translatable import N_


@dataclass(frozen=True, kw_only=True)
class Opponent:
    """How a computer player chooses, cheats and pauses."""

    strategy: Strategy
    name: str = ""
    note: str = ""
    """A sentence about how it plays. Like the name, it is in English until it is shown."""
    cheating: Cheating | None = None
    """Without this it never cheats or reports."""
    slowness: float = 1.0
    """Scales its pauses in the window."""
    throws_early: bool = True
    """Whether it throws in out of turn, where the house rules allow that."""


_LEVELS = {
    "beginner": Opponent(
        name=N_("Beginner"),
        note=N_("Has only just learnt the game."),
        strategy=Heuristic(BEGINNER),
        cheating=Cheating(catch_rate=0.15, false_alarm_rate=0.02, cheat_rate=0.15),
        slowness=1.1,
    ),
    "casual": Opponent(
        name=N_("Casual"),
        note=N_("Plays sensibly, and counts no cards."),
        strategy=Heuristic(CASUAL),
        cheating=Cheating(catch_rate=0.30, false_alarm_rate=0.008, cheat_rate=0.25),
    ),
    "skilled": Opponent(
        name=N_("Skilled"),
        note=N_("Counts the cards."),
        strategy=Heuristic(SKILLED),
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


def _opponent_of(character: Character) -> Opponent:
    level = _LEVELS[character.level]
    cheating = character.cheating or level.cheating
    return replace(level, name=character.name, note=character.style, strategy=character.strategy, cheating=cheating)


OPPONENTS: Mapping[str, Opponent] = {
    **_LEVELS,
    **{face: _opponent_of(each) for face, each in CAST.items()},
    "random": Opponent(strategy=Random(), throws_early=False),
    "greedy": Opponent(strategy=Greedy(), throws_early=False),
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


def think_early(view: View, level: str, seed: int, effort: float = 1.0, hurry: Hurry = never) -> Steps[Move | None]:
    """The card that a seat which is not to act throws in now, under `early_throw_in`. None if it waits."""
    opponent = OPPONENTS[level]
    if not opponent.throws_early or view.seat not in view.early_throwers:
        return None
    asked = as_if_asked(view)
    move = yield from opponent.strategy.choose(asked, seed, effort, hurry)
    if view.rules.cheating and opponent.cheating:
        from durak.ai.heuristic import cheating

        move = cheating.cheat(asked, opponent.cheating, seed, move) or move
    return move if move.action is Action.ATTACK else None


def decide(view: View, level: str, seed: int, effort: float = 1.0, hurry: Hurry = never) -> Move:
    """Runs `think` to its end, and returns the move."""
    return finish(think(view, level, seed, effort, hurry))
