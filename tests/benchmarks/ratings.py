"""Measures the Elo ratings of the levels and the characters under the default rules.

python -m tests.benchmarks.ratings [NAME ...] [--cast] [--write]

Each plays one rival, whose rating is taken as known. Whoever is not measured keeps the recorded rating.
"""

import argparse
import re
from itertools import pairwise
from pathlib import Path

from tqdm import trange

from durak.ai import ratings
from durak.ai.arena import Match, rating_gap
from durak.ai.cast import CAST
from durak.ai.opponents import LEVELS, OPPONENTS
from durak.ai.strategies import OnePly, Search
from durak.engine import Rules


def rival_of(name):
    """A level meets the one below, and a character their own. All who search meet Master's rival."""
    if name in LEVELS:
        return ("greedy", *LEVELS)[LEVELS.index(name)]
    return "expert" if isinstance(CAST[name].strategy, Search) else CAST[name].level


def measure(name, rival, args):
    deals = {Search: args.search_deals, OnePly: args.network_deals}.get(type(OPPONENTS[name].strategy), args.deals)
    match = Match(Rules(), (name, rival), args.seed)
    return match.standing(name, [match.play_deal(index) for index in trange(deals, disable=None)]).score, 2 * deals


def write(measured):
    path = Path(ratings.__file__)
    rows = "".join(f'    "{name}": {rating},\n' for name, rating in measured.items())
    path.write_text(re.sub(r"\{\n.*\}", f"{{\n{rows}}}", path.read_text(), flags=re.DOTALL))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="levels and characters; all by default")
    parser.add_argument("--cast", action="store_true", help="all the characters, and no level")
    parser.add_argument("--write", action="store_true", help="put the ratings into durak/ai/ratings.py")
    parser.add_argument("--deals", type=int, default=1500, help="for a player by rules of thumb")
    parser.add_argument("--network-deals", type=int, default=800, help="for one who plays the network's first thought")
    parser.add_argument("--search-deals", type=int, default=1500, help="for one who searches")
    parser.add_argument("--seed", type=int, default=2718)
    args, measured = parser.parse_args(), dict(ratings.RATINGS)
    print("| Player | Against | Score (95% interval) | Games | Rating |\n|---|---|---|---|---|")
    for name in args.names or (CAST if args.cast else (*LEVELS, *CAST)):
        rival = rival_of(name)
        score, games = measure(name, rival, args)
        if rival in measured:  # the weakest level is the anchor
            measured[name] = round(measured[rival] + rating_gap(score.value))
        interval = f"{score.value:.1%} ({100 * score.low:.1f} to {100 * score.high:.1f})"
        print(f"| `{name}` | `{rival}` | {interval} | {games:,} | {measured[name]} |", flush=True)
    widest = max(upper - lower for lower, upper in pairwise(sorted(measured[name] for name in CAST)))
    print(f"The widest gap between neighbours in the cast is {widest} points.")
    if args.write:
        write(measured)


if __name__ == "__main__":
    main()
