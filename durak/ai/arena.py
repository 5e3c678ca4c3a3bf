"""Levels against each other: every deal is played once for each rotation of the seats."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from durak.ai.opponents import decide, think_early
from durak.ai.outcome import drawing_seats
from durak.ai.seeding import rng_at
from durak.ai.steps import finish
from durak.engine import Game, Move, Result, Rules, deal
from durak.engine.bridge import DEAL_NUMBERS

_Z_95 = 1.96


@dataclass(frozen=True)
class Estimate:
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Standing:
    """How one level did in a match, over all its seats."""

    level: str
    seats: int
    score: Estimate
    durak: Estimate
    chips: float
    """The mean net gain of one seat in one game."""


def early_move(game: Game, levels: Sequence[str], seeds: Sequence[int], effort: float) -> Move | None:
    """Returns the first throw-in out of turn, if any. The seats are asked clockwise from the attacker."""
    for seat in sorted(game.view(0).early_throwers, key=lambda seat: seat < (game.attacker or 0)):
        if move := finish(think_early(game.view(seat), levels[seat], seeds[seat], effort)):
            return move
    return None


def next_move(game: Game, levels: Sequence[str], seeds: Sequence[int], effort: float) -> Move:
    """Returns the next move of an unfinished game, in which each seat has a level and a seed."""
    if game.rules.early_throw_in and (move := early_move(game, levels, seeds, effort)):
        return move
    seat = game.to_act or 0
    return decide(game.view(seat), levels[seat], seeds[seat], effort)


def play_to_the_end(game: Game, levels: Sequence[str], seed: int, effort: float) -> Result:
    seeds = [rng_at(seed, seat).next_u64() for seat in range(len(levels))]
    while game.result is None:
        game.play(next_move(game, levels, seeds, effort))
    return game.result


def estimate(shares: Sequence[float]) -> Estimate:
    """Returns the mean and its interval, from one share a deal, since the games of a deal are not independent.

    It is Wilson's interval for as many coin tosses as would be this precise, so it holds near 0 and 1 too.
    """
    mean = statistics.fmean(shares)
    variance = statistics.variance(shares) if len(shares) > 1 else 0
    tosses = len(shares) * (mean * (1 - mean) / variance if variance else 1)
    pull = _Z_95**2 / tosses
    centre = (mean + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Estimate(mean, max(0.0, centre - margin), min(1.0, centre + margin))


def rating_gap(score: float) -> float:
    """The difference in Elo ratings that this score between two players implies."""
    return 400 * math.log10(score / (1 - score))


@dataclass(frozen=True)
class Match:
    """Levels to be played against each other, one for each seat, on deals that follow from the seed."""

    rules: Rules
    levels: tuple[str, ...]
    seed: int = 0
    effort: float = 1.0

    @property
    def fair_durak_rate(self) -> float:
        return 1 / (2 if self.rules.teams else self.rules.players)

    def seating(self, rotation: int) -> tuple[str, ...]:
        return self.levels[rotation:] + self.levels[:rotation]

    def play_deal(self, index: int) -> list[Result]:
        """The result of each rotation."""
        rng = rng_at(self.seed, index)
        start = deal(self.rules, DEAL_NUMBERS[rng.next_u64() % DEAL_NUMBERS[-1]])
        return [
            play_to_the_end(Game(self.rules, start), self.seating(rotation), rng.next_u64(), self.effort)
            for rotation in range(len(self.levels))
        ]

    def score(self, result: Result, seat: int) -> float:
        """1 unless the seat is durak. Those who draw share the loss: a half each, between two sides."""
        sharing = drawing_seats(result, self.rules)
        if seat in sharing:
            return 1 - 1 / (2 if self.rules.teams else len(sharing))
        return float(seat not in result.durak)

    def standing(self, level: str, deals: Sequence[Sequence[Result]]) -> Standing:
        places = [
            (rotation, seat)
            for rotation in range(len(self.levels))
            for seat, seated in enumerate(self.seating(rotation))
            if seated == level
        ]
        lost = [statistics.fmean(seat in games[rotation].durak for rotation, seat in places) for games in deals]
        scores = [statistics.fmean(self.score(games[rotation], seat) for rotation, seat in places) for games in deals]
        chips = statistics.fmean(games[rotation].chips[seat] for games in deals for rotation, seat in places)
        return Standing(level, self.levels.count(level), estimate(scores), estimate(lost), chips)
