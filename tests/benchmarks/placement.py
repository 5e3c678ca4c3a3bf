"""How soon ranked games find a new player's level. Each result is drawn by Elo's odds from the measured ratings.

python -m tests.benchmarks.placement [--players N]
"""

import argparse
import random
import statistics

from durak.ai.opponents import LEVELS
from durak.ai.ratings import RATINGS
from durak.play.rating import match_opponent, rating_history, rating_step
from durak.storage.statistics import GameSummary

NEAR = 100
GAMES = 30


def fair_matches(strength, rng, games=GAMES):
    """For each of a new player's ranked games, whether the opponent was near their strength."""
    summaries = []
    for number in range(games):
        rating = RATINGS[match_opponent(rating_history(summaries)[-1])]
        yield abs(rating - strength) <= NEAR
        outcome = "win" if rng.random() < 1 / (1 + 10 ** ((rating - strength) / 400)) else "loss"
        summaries.append(GameSummary("a", 0, outcome, "", "", 2, (), 0, 0, False, rating, rating_step(number)))


def first_fair(matches, in_a_row=1):
    """The number of the game that begins so many fair ones, or one past the last."""
    starts = (start for start in range(len(matches)) if matches[start : start + in_a_row] == [True] * in_a_row)
    return next(starts, len(matches)) + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="of each strength")
    players, rng = parser.parse_args().players, random.Random(1)
    print("| Strength | First fair game, median | First of three in a row, median | Fair among games 11 to 30 |")
    print("|---|---|---|---|")
    for level in LEVELS:
        runs = [list(fair_matches(RATINGS[level], rng)) for _ in range(players)]
        first, settled = (statistics.median(first_fair(run, length) for run in runs) for length in (1, 3))
        later = statistics.fmean(fair for run in runs for fair in run[10:])
        print(f"| `{level}` | {first:g} | {settled:g} | {later:.0%} |")


if __name__ == "__main__":
    main()
