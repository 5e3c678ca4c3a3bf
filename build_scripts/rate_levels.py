"""Plays the ladder under the default rules, fits Elo ratings to it, and writes them to durak/ai/ratings.py.

python -m build_scripts.rate_levels
"""

import argparse
import json
import math
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from tqdm import tqdm

from durak.ai.arena import Estimate, Match
from durak.ai.levels import LEVELS
from durak.engine import Rules

ANCHOR = 800
TARGET = Path(__file__).resolve().parents[1] / "durak" / "ai" / "ratings.py"


def measure(level: str, other: str, deals: int, seed: int, effort: float) -> Estimate:
    match = Match(Rules(), (level, other), seed, effort)
    played = [match.play_deal(index) for index in tqdm(range(deals), f"{level}, {other}", leave=False, disable=None)]
    score = match.standing(level, played).score
    interval = f"{score.low:.1%} to {score.high:.1%}"
    print(f"{level} scores {score.value:.1%} ({interval}) against {other} in {2 * deals} games", flush=True)
    return score


def ratings(steps: Mapping[str, float]) -> dict[str, int]:
    """From each level's score against the one below: ranked games pair a player with the nearest levels."""
    rating = float(ANCHOR)
    rated = {LEVELS[0]: ANCHOR}
    for level, score in steps.items():
        rating += 400 * math.log10(score / (1 - score))
        rated[level] = round(rating)
    return rated


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="for each step but the last")
    parser.add_argument("--master-deals", type=int, default=200, help="for the last step, which is far slower")
    parser.add_argument("--effort", type=float, default=0.02, help="Master's; the window uses 1")
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--master-seed", type=int, default=2001, help="by default, the match of docs/opponents.md")
    args = parser.parse_args()
    measure(LEVELS[0], "greedy", args.deals, args.seed, args.effort)
    steps = {}
    for below, level in pairwise(LEVELS):
        deals, seed = (args.master_deals, args.master_seed) if level == "master" else (args.deals, args.seed)
        steps[level] = measure(level, below, deals, seed, args.effort).value
    summary = '"""Elo ratings under the default rules, from the ladder that build_scripts/rate_levels.py plays."""'
    TARGET.write_text(f"{summary}\n\nRATINGS: dict[str, int] = {json.dumps(ratings(steps))}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
