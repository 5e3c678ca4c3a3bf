"""How one seat ended a game, in enough detail to rank several players who held the same cards."""

from typing import Annotated

from msgspec import Meta, Struct

from durak.ai.outcome import Outcome, outcome_of
from durak.engine import Game

_OUTCOMES: tuple[Outcome, ...] = ("loss", "draw", "win")


class Finish(Struct, frozen=True, array_like=True, omit_defaults=True):
    """How one seat ended a game. It is a stored format, and is sent in codes."""

    half_points: Annotated[int, Meta(ge=0, le=2)] = 0
    cards: Annotated[int, Meta(ge=0, le=54)] = 0  # that the durak, or the losing team, was left with
    out: Annotated[int, Meta(ge=0, le=5)] = 0  # a winner's place in going out, where three or more play for themselves
    resigned: bool = False

    @staticmethod
    def of(game: Game, seat: int) -> "Finish":
        """Sum up a game for this seat. One that is not over counts as resigned."""
        result, rules = game.result, game.rules
        if result is None:
            return Finish(resigned=True)
        outcome, out = outcome_of(result, rules, seat), 0
        if outcome == "win" and rules.players > 2 and not rules.teams:
            turn = next(index for index, seats in enumerate(result.order) if seat in seats)
            out = 1 + sum(map(len, result.order[:turn]))
        return Finish(_OUTCOMES.index(outcome), sum(len(game.hands[loser]) for loser in result.durak), out)

    @property
    def outcome(self) -> Outcome:
        return _OUTCOMES[self.half_points]

    @property
    def merit(self) -> tuple[int, ...]:
        """The greater, the better: the outcome, then going out sooner, then the cards left to the durak."""
        return not self.resigned, self.half_points, -self.out, self.cards if self.half_points else -self.cards


class Rival(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Whoever sent a code, and how their game ended."""

    finish: Finish
    name: Annotated[str, Meta(max_length=24)] = ""
    assisted: bool = False
