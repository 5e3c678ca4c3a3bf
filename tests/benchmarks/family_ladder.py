"""Under each family rule, every level's score in a duel against the one below, and Master's against Skilled.

python -m tests.benchmarks.family_ladder [--deals N] [--search-deals N]

It fails if a level scores under a half, or Master under 75% against Skilled.
"""

import argparse
import sys
from itertools import pairwise

from durak.ai.arena import Match
from durak.ai.opponents import LEVELS
from durak.engine import PRESETS, Rules

# The others change no move in a duel.
TABLES = {
    "`jokers`": Rules(jokers=True),
    "`hidden_trump`": Rules(hidden_trump=True),
    "`trumps: none`": Rules(trumps="none"),
    "`hand_size: 4`": Rules(hand_size=4),
    "`hand_size: 8`": Rules(hand_size=8),
    "`pick_up: unbeaten`": Rules(pick_up="unbeaten"),
    "`prostoy`": PRESETS["prostoy"],
    "`early_throw_in`": Rules(early_throw_in=True),
}
PAIRS = [*((upper, lower) for lower, upper in pairwise(LEVELS)), ("master", "skilled")]
LEAST_AGAINST_SKILLED = 0.75


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--search-deals", type=int, default=150, help="where Master plays")
    parser.add_argument("--seed", type=int, default=3001)
    parser.add_argument("--effort", type=float, default=1.0)
    args, failed = parser.parse_args(), False
    print("| Rule | " + " | ".join(f"`{upper}` against `{lower}`" for upper, lower in PAIRS) + " |")
    for name, rules in TABLES.items():
        scores = []
        for pair in PAIRS:
            match, deals = (
                Match(rules, pair, args.seed, args.effort),
                args.search_deals if "master" in pair else args.deals,
            )
            scores.append(match.standing(pair[0], list(map(match.play_deal, range(deals)))).score.value)
        print(f"| {name} | " + " | ".join(f"{score:.1%}" for score in scores) + " |", flush=True)
        failed |= min(scores) < 0.5 or scores[-1] < LEAST_AGAINST_SKILLED
    sys.exit(failed)


if __name__ == "__main__":
    main()
