"""Plays the ladder under the default rules, and prints the Elo ratings that belong in durak/ai/opponents.py.

python -m tests.benchmarks.ratings [--deals N] [--effort X]
"""

import argparse
from itertools import pairwise

from tqdm import trange

from durak.ai.arena import Match, rating_gap
from durak.ai.opponents import LEVELS, OPPONENTS, RATINGS
from durak.ai.strategies import Search
from durak.engine import Rules


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="for each step")
    parser.add_argument("--search-deals", type=int, default=200, help="for a step with a level that searches")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=2718)
    args = parser.parse_args()
    rating = RATINGS[LEVELS[0]]  # the anchor
    print("| Level | Against | Score (95% interval) | Games | Rating |")
    for below, level in pairwise(("greedy", *LEVELS)):
        deals = args.search_deals if isinstance(OPPONENTS[level].strategy, Search) else args.deals
        match = Match(Rules(), (level, below), args.seed, args.effort)
        score = match.standing(level, [match.play_deal(index) for index in trange(deals, disable=None)]).score
        rating += rating_gap(score.value) if below in RATINGS else 0
        interval = f"{score.value:.1%} ({100 * score.low:.1f} to {100 * score.high:.1f})"
        print(f"| `{level}` | `{below}` | {interval} | {2 * deals:,} | {rating:.0f} |", flush=True)


if __name__ == "__main__":
    main()
