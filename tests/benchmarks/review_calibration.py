"""The review's chances against what really happened, in Master's two-player games against itself.

python -m tests.benchmarks.review_calibration [--games N] [--effort X]

One table is for the chances between decisions, and one for those at a decision, which come from a short search.
It also prints the `DUEL_SHARPNESS` that fits these games best, for durak/ai/coach/outlook.py after a new model.
"""

import argparse
import math
import sys
from collections import defaultdict
from statistics import fmean

from tqdm import trange

from durak.ai.coach.move_scores import score_moves
from durak.ai.coach.outlook import DUEL_SHARPNESS, calibrated, outlook
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal

FIRST_DEAL = 9_200_001  # DUEL_SHARPNESS was fitted on the thousand deals from 9,100,001
# Neighbouring positions say much the same, so only one in so many is judged, for each seat in turn.
STRIDE = 5
TOLERANCE = 0.05
GLANCE_EFFORT = 0.06  # what the review gives each of a game's twenty decisions


def forecasts(number, effort):
    """Pairs of a seat's chance at some position and its score in the end: by the outlook, and at decisions."""
    game, said, searched = Game(Rules(), deal(Rules(), number)), [], []
    while (seat := game.to_act) is not None:
        if (len(game.moves) + number) % STRIDE == 0:
            watched = len(said) % 2
            said.append((watched, finish(outlook(game.view(watched)))))
            if len(game.legal_moves) > 1:
                searched.append((seat, finish(score_moves(game.view(seat), GLANCE_EFFORT))[0].chance))
        game.play(decide(game.view(seat), "master", number + seat, effort))
    durak = game.result.durak
    return [[(chance, seat not in durak if durak else 0.5) for seat, chance in each] for each in (said, searched)]


def fitted_sharpness(pairs):
    """The likeliest, in hundredths. The chances in `pairs` already hold the present one."""

    def likelihood(sharpness):
        said = ((calibrated(chance, Rules(), sharpness / DUEL_SHARPNESS), score) for chance, score in unproved)
        return sum(score * math.log(chance) + (1 - score) * math.log(1 - chance) for chance, score in said)

    unproved = [(chance, score) for chance, score in pairs if 0.001 < chance < 0.999]
    return max((hundredths / 100 for hundredths in range(60, 181)), key=likelihood)


def print_table(title, forecasts):
    """Returns how far the worst tenth is off."""
    tenths = defaultdict(list)
    for chance, score in forecasts:
        tenths[min(9, int(10 * chance))].append((chance, score))
    print(title)
    print("| Tenth | Positions | Said | Scored | Off by, in points |")
    worst = 0
    for tenth, pairs in sorted(tenths.items()):
        said, scored = map(fmean, zip(*pairs, strict=True))
        worst = max(worst, abs(scored - said))
        span = f"{10 * tenth} to {10 * tenth + 10}%"
        print(f"| {span} | {len(pairs):,} | {said:.1%} | {scored:.1%} | {100 * (scored - said):+.1f} |")
    return worst


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=float, default=0.01)
    args = parser.parse_args()
    between, at_decisions = [], []
    for number in trange(FIRST_DEAL, FIRST_DEAL + args.games, disable=None):
        said, searched = forecasts(number, args.effort)
        between += said
        at_decisions += searched
    worst = max(print_table("Between decisions", between), print_table("At decisions", at_decisions))
    print(f"DUEL_SHARPNESS = {fitted_sharpness(between)}")
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
