"""Plays the ladder under the default rules, and prints the Elo ratings that belong in durak/ai/opponents.py.

python -m tests.benchmarks.ratings [--level L] [--deals N] [--effort X]
"""

import argparse
from itertools import pairwise

from tqdm import trange

from durak.ai.arena import Match, rating_gap
from durak.ai.opponents import LEVELS, OPPONENTS
from durak.ai.ratings import RATINGS
from durak.ai.strategies import Search
from durak.engine import Rules


def measure(level, other, args):
    searches = any(isinstance(OPPONENTS[each].strategy, Search) for each in (level, other))
    deals = args.search_deals if searches else args.deals
    match = Match(Rules(), (level, other), args.seed, args.effort)
    return match.standing(level, [match.play_deal(index) for index in trange(deals, disable=None)]).score, 2 * deals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, help="rate only this one, from its neighbour's recorded rating")
    parser.add_argument("--deals", type=int, default=1000, help="for each step")
    parser.add_argument("--search-deals", type=int, default=200, help="for a step with a level that searches")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=2718)
    args = parser.parse_args()
    if args.level:
        index = LEVELS.index(args.level)
        neighbour = LEVELS[index - 1 if index else 1]
        rating, steps = RATINGS[neighbour], [(neighbour, args.level)]
    else:
        rating, steps = RATINGS[LEVELS[0]], pairwise(("greedy", *LEVELS))  # the weakest level is the anchor
    print("| Level | Against | Score (95% interval) | Games | Rating |")
    for other, level in steps:
        score, games = measure(level, other, args)
        rating += rating_gap(score.value) if other in RATINGS else 0
        interval = f"{score.value:.1%} ({100 * score.low:.1f} to {100 * score.high:.1f})"
        print(f"| `{level}` | `{other}` | {interval} | {games:,} | {rating:.0f} |", flush=True)


if __name__ == "__main__":
    main()
