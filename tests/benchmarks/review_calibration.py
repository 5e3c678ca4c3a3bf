"""The review's chances against what really happened, in Master's two-player games against itself.

python -m tests.benchmarks.review_calibration [--games N] [--effort X]
"""

import argparse
import sys
from collections import defaultdict
from statistics import fmean

from tqdm import trange

from durak.ai.coach.outlook import outlook
from durak.ai.coach.review import PROOF_BUDGET
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal

FIRST_DEAL = 9_200_001  # DUEL_SHARPNESS was fitted on the thousand deals from 9,100,001
# Neighbouring positions say much the same, so only one in so many is judged, for each seat in turn.
STRIDE = 5
TOLERANCE = 0.05


def forecasts(number, effort):
    """Pairs of a seat's chance at some position and its score in the end."""
    game, said = Game(Rules(), deal(Rules(), number)), []
    while (seat := game.to_act) is not None:
        if (len(game.moves) + number) % STRIDE == 0:
            watched = len(said) % 2
            said.append((watched, finish(outlook(game.view(watched), PROOF_BUDGET))))
        game.play(decide(game.view(seat), "master", number + seat, effort))
    durak = game.result.durak
    return [(chance, seat not in durak if durak else 0.5) for seat, chance in said]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=float, default=0.01)
    args = parser.parse_args()
    tenths = defaultdict(list)
    for number in trange(FIRST_DEAL, FIRST_DEAL + args.games, disable=None):
        for chance, score in forecasts(number, args.effort):
            tenths[min(9, int(10 * chance))].append((chance, score))
    print("| Tenth | Positions | Said | Scored | Off by, in points |")
    worst = 0
    for tenth, pairs in sorted(tenths.items()):
        said, scored = map(fmean, zip(*pairs, strict=True))
        worst = max(worst, abs(scored - said))
        span = f"{10 * tenth} to {10 * tenth + 10}%"
        print(f"| {span} | {len(pairs):,} | {said:.1%} | {scored:.1%} | {100 * (scored - said):+.1f} |")
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
