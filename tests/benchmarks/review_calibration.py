"""The review's chances against what really happened, in Master's games against itself.

python -m tests.benchmarks.review_calibration [--games N] [--effort X] [--players N] [--teams]
python -m tests.benchmarks.review_calibration --fit [--games N]

One table is for the chances between decisions, and one for those at a decision, which come from a short search.
After a new model, --fit plays other deals and writes the two constants that suit them into the coach.
"""

import argparse
import math
import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from tqdm import trange

from durak.ai.coach import outlook as outlook_module
from durak.ai.coach.move_scores import score_moves
from durak.ai.coach.outlook import DUEL_OPTIMISM, DUEL_SHARPNESS, LONG_TALON, calibrated, outlook, sobered
from durak.ai.opponents import decide
from durak.ai.outcome import SCORES, outcome_of
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal

FIRST_DEAL, FIRST_DEAL_TO_FIT = 9_200_001, 9_100_001
# Neighbouring positions say much the same, so only one in so many is judged, for each seat in turn.
STRIDE = 5
TOLERANCE = 0.05
GLANCE_EFFORT = 0.06  # what the review gives each of a game's twenty decisions


def forecasts(rules, number, effort, *, search=True):
    """A seat's chance at some position, its final score and the talon's size: by the outlook, and at decisions."""
    game, said, searched = Game(rules, deal(rules, number)), [], []
    while (seat := game.to_act) is not None:
        if (len(game.moves) + number) % STRIDE == 0:
            watched = len(said) % rules.players
            said.append((watched, finish(outlook(game.view(watched))), len(game.talon)))
            if search and len(game.legal_moves) > 1:
                searched.append((seat, finish(score_moves(game.view(seat), GLANCE_EFFORT))[0].chance, len(game.talon)))
        game.play(decide(game.view(seat), "master", number + seat, effort))
    scores = [SCORES[outcome_of(game.result, rules, seat)] for seat in range(rules.players)]
    return [[(chance, scores[seat], talon) for seat, chance, talon in each] for each in (said, searched)]


def fitted(forecasts):
    """The likeliest constants, in hundredths. The chances in `forecasts` already hold the present ones."""
    rules = Rules()
    blunt = [
        (calibrated(chance, rules, 1 / DUEL_SHARPNESS), score, talon >= LONG_TALON)
        for chance, score, talon in forecasts
        if 0.01 < chance < 0.99
    ]

    def likelihood(sharpness, optimism):
        said = (
            (calibrated(sobered(chance, optimism / DUEL_OPTIMISM if early else 1), rules, sharpness), score)
            for chance, score, early in blunt
        )
        return sum(score * math.log(chance) + (1 - score) * math.log(1 - chance) for chance, score in said)

    # Over both seats the two hardly depend on each other.
    grid = [hundredths / 100 for hundredths in range(60, 181)]
    sharpness = max(grid, key=lambda each: likelihood(each, DUEL_OPTIMISM))
    return {"DUEL_SHARPNESS": sharpness, "DUEL_OPTIMISM": max(grid, key=lambda each: likelihood(sharpness, each))}


def print_table(title, forecasts):
    """Returns how far the worst tenth is off."""
    tenths = defaultdict(list)
    for chance, score, _talon in forecasts:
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
    parser.add_argument("--effort", type=float, default=0.3)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--teams", action="store_true")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    if args.fit and args.players != 2:
        parser.error("only the chances of two players are sharpened")
    between, at_decisions, first = [], [], FIRST_DEAL_TO_FIT if args.fit else FIRST_DEAL
    for number in trange(first, first + args.games, disable=None):
        said, searched = forecasts(
            Rules(players=args.players, teams=args.teams), number, args.effort, search=not args.fit
        )
        between += said
        at_decisions += searched
    for name, value in fitted(between).items() if args.players == 2 else ():
        print(line := f"{name} = {value}")
        if args.fit:
            source = Path(outlook_module.__file__)
            source.write_text(re.sub(f"{name} = .*", line, source.read_text("utf-8")), "utf-8")
    if args.fit:
        return
    worst = max(print_table("Between decisions", between), print_table("At decisions", at_decisions))
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
