"""Searches the shipped positions with hidden cards again, on deals that their maker never sampled.

python -m tests.benchmarks.practice_margins [--every N] [--seed N] [--effort X]

Exits with 1 unless each best move is still better than every other by 5 points.
"""

import argparse
import sys
from statistics import median

from tqdm import tqdm

from build_scripts.practice.margins import LEAST_MARGIN, LONG_EFFORT, measure
from durak.play.puzzles.practice import all_practice

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take one position in so many")
    parser.add_argument("--seed", type=int, default=1000, help="the maker uses 0 to 6, and 100")
    parser.add_argument("--effort", type=float, default=LONG_EFFORT)
    arguments = parser.parse_args()
    margins = []
    for puzzle in tqdm(all_practice()[:: arguments.every], disable=None):
        margins.append(measure(puzzle.record.game().view(0), puzzle.solution, arguments.seed, arguments.effort).margin)
        if margins[-1] < LEAST_MARGIN:
            tqdm.write(f"{puzzle.id}: {100 * margins[-1]:.1f} points")
    held = sum(margin >= LEAST_MARGIN for margin in margins)
    print(f"{held} of {len(margins)} positions keep a margin of {100 * LEAST_MARGIN:.0f} points")
    print(f"the smallest is {100 * min(margins):.1f}, and the median {100 * median(margins):.1f}")
    sys.exit(held < len(margins))
