"""How soon ranked games find a new player's level.

python -m tests.benchmarks.placement [LEVEL ...] [--players N] [--games N] [--played] [--effort X]

Each result is drawn by Elo's odds from the measured ratings, or else `--played` with the level in the player's seat.
The effort is that of Master and Olga; the others play as in the window.
"""

import argparse
import random
import statistics
from functools import partial

from durak.ai.opponents import LEVELS, decide
from durak.ai.outcome import outcome_of
from durak.ai.ratings import RATINGS
from durak.engine import Game, Rules, deal
from durak.play.modes.ranked import Rating
from tests.benchmarks.habits import effort_of

NEAR = 100


def by_the_odds(level, face, rng):
    return "win" if rng.random() < 1 / (1 + 10 ** ((RATINGS[face] - RATINGS[level]) / 400)) else "loss"


def by_playing(effort, level, face, rng):
    game, seed = Game(Rules(), deal(Rules(), rng.randrange(1, 10**11))), rng.getrandbits(48)
    while (seat := game.to_act) is not None:
        player = face if seat else level
        game.play(decide(game.view(seat), player, seed + seat, effort_of(player, effort)))
    return outcome_of(game.result, game.rules, 0)


def fair_matches(level, rng, games, result=by_the_odds):
    """For each of a new player's ranked games, whether the opponent was near their strength."""
    rating = Rating()
    for _ in range(games):
        face = rating.opponent
        yield abs(RATINGS[face] - RATINGS[level]) <= NEAR
        rating.add(result(level, face, rng), RATINGS[face], rating.step)


def first_fair(matches, in_a_row=1):
    """The number of the game that begins so many fair ones, or one past the last."""
    starts = (start for start in range(len(matches)) if matches[start : start + in_a_row] == [True] * in_a_row)
    return next(starts, len(matches)) + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="of each strength")
    parser.add_argument("--games", type=int, default=30, help="of each player; more than 10")
    parser.add_argument("--played", action="store_true")
    parser.add_argument("--effort", type=float, default=0.3)
    parser.add_argument("levels", nargs="*", default=LEVELS, metavar="LEVEL")
    args, rng = parser.parse_args(), random.Random(1)
    result = partial(by_playing, args.effort) if args.played else by_the_odds
    print(
        f"| Strength | First fair game, median | First of three in a row, median | Fair in games 11 to {args.games} |"
    )
    print("|---|---|---|---|")
    for level in args.levels:
        runs = [list(fair_matches(level, rng, args.games, result)) for _ in range(args.players)]
        first, settled = (statistics.median(first_fair(run, length) for run in runs) for length in (1, 3))
        later = statistics.fmean(fair for run in runs for fair in run[10:])
        print(f"| `{level}` | {first:g} | {settled:g} | {later:.0%} |", flush=True)


if __name__ == "__main__":
    main()
