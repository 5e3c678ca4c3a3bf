"""The review's chances against what really happened, in Master's games against itself.

python -m tests.benchmarks.review_calibration [--games N] [--effort X] [--players N] [--teams] [--fit]

One table is for the chances between decisions, and one for those at a decision, which come from a short search.
It fails if a tenth is off by more than 5 points. A larger table needs some 2,000 games to measure that.
--fit plays other deals, and prints the values for durak/ai/coach/calibration.py that suit them.
"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

import numpy as np
from tqdm import trange

from durak.ai.coach.calibration import CORRECTIONS, situation_of
from durak.ai.coach.move_scores import score_moves
from durak.ai.coach.outlook import outlook
from durak.ai.opponents import decide
from durak.ai.outcome import SCORES, outcome_of
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal

FIRST_DEAL, FIRST_DEAL_TO_FIT = 9_500_001, 9_100_001
# Neighbouring positions say much the same, so only one in so many is judged, for each seat in turn.
STRIDE = 5
TOLERANCE = 0.05
DECISION_EFFORT = 0.06  # what the review first gives each of a game's twenty decisions


class Forecast(NamedTuple):
    deal: int
    at_a_decision: bool
    situation: str
    chance: float
    score: float


def forecasts_of(rules, number, effort):
    game, said, watched = Game(rules, deal(rules, number)), [], number
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        if (len(game.moves) + number) % STRIDE == 0:
            watched = (watched + 1) % rules.players
            said.append((False, game.view(watched), finish(outlook(game.view(watched)))))
            if view.has_choice:
                said.append((True, view, finish(score_moves(view, DECISION_EFFORT))[0].chance))
        game.play(decide(view, "master", number + seat, effort))
    scores = [SCORES[outcome_of(game.result, rules, seat)] for seat in range(rules.players)]
    return [
        Forecast(number, deciding, situation_of(view, best_move=deciding), chance, scores[view.seat])
        for deciding, view, chance in said
    ]


def print_fit(forecasts):
    """Fits a logistic regression by Newton's method, on top of each situation's present correction."""
    for situation, present in CORRECTIONS.items():
        chosen = [each for each in forecasts if each.situation == situation and 0.01 < each.chance < 0.99]
        if len(chosen) < 100:
            continue
        inputs = np.array([(math.log(each.chance / (1 - each.chance)), 1) for each in chosen])
        scores, weights = np.array([each.score for each in chosen]), np.zeros(2)
        for _ in range(20):
            said = 1 / (1 + np.exp(-inputs @ weights))
            weights += np.linalg.solve(inputs.T * said * (1 - said) @ inputs, inputs.T @ (scores - said))
        sharpness, factor = present.sharpness * weights[0], present.factor ** weights[0] * math.exp(weights[1])
        print(f'"{situation}": Correction({sharpness:.2f}, {factor:.2f}),  # from {len(chosen):,} positions')


def margin_of(forecasts, error):
    """Half the 95% interval of their mean error. The positions of one game share its result, so they count as one."""
    by_deal = Counter()
    for each in forecasts:
        by_deal[each.deal] += each.score - each.chance - error
    return 1.96 * math.hypot(*by_deal.values()) / len(forecasts)


def print_table(title, forecasts):
    """Returns how far the worst tenth is off."""
    tenths = defaultdict(list)
    for each in forecasts:
        tenths[min(9, int(10 * each.chance))].append(each)
    print(title)
    print("| Tenth | Positions | Said | Scored | Off by, in points |")
    worst = 0
    for tenth, inside in sorted(tenths.items()):
        said, scored = fmean(each.chance for each in inside), fmean(each.score for each in inside)
        worst = max(worst, abs(scored - said))
        off = f"{100 * (scored - said):+.1f} ± {100 * margin_of(inside, scored - said):.1f}"
        print(f"| {10 * tenth} to {10 * tenth + 10}% | {len(inside):,} | {said:.1%} | {scored:.1%} | {off} |")
    return worst


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=float, default=0.3, help="of the Masters who play")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--teams", action="store_true")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    rules, first = Rules(players=args.players, teams=args.teams), FIRST_DEAL_TO_FIT if args.fit else FIRST_DEAL
    numbers = trange(first, first + args.games, disable=None)
    forecasts = [each for number in numbers for each in forecasts_of(rules, number, args.effort)]
    if args.fit:
        print_fit(forecasts)
        return
    between = print_table("Between decisions", [each for each in forecasts if not each.at_a_decision])
    at_decisions = print_table("At decisions", [each for each in forecasts if each.at_a_decision])
    sys.exit(max(between, at_decisions) > TOLERANCE)


if __name__ == "__main__":
    main()
