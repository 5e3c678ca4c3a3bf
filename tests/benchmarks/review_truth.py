"""What the review says that blunders cost, against what they cost when Masters play both moves out.

python -m tests.benchmarks.review_truth [--blunders N] [--players N] [--teams]

The games are Casual's, and every seat is reviewed. Both moves are played out from the true deal. It also counts the
seat's own forced moves that shift its chances. It fails if the true cost is off by more than a fifth.
"""

import argparse
import sys
from collections import Counter
from itertools import count
from math import sqrt
from statistics import fmean, stdev

from tqdm import tqdm

from durak.ai.arena import next_move, play_to_the_end
from durak.ai.coach.review import Review, grade_into
from durak.ai.outcome import SCORES, outcome_of
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal
from durak.storage.records import Record

FIRST_DEAL = 9_300_001
TOLERANCE, LARGE_SHIFT = 0.2, 0.1


def played_out(before, move, effort, seed):
    game, rules, seat = before.copy(), before.rules, move.seat
    game.play(move)
    seeds = range(seed, seed + rules.players)
    while game.result is None:
        if not rules.teams and seat not in game.view(seat).live:
            return 1.0
        game.play(next_move(game, ["master"] * rules.players, seeds, effort))
    return SCORES[outcome_of(game.result, rules, seat)]


def examine(game, seat, effort, shifts):
    """Yields each blunder's stated and true cost."""
    found = Review(seat)
    finish(grade_into(found, game))
    for index, (before, move) in enumerate(zip(Record.of(game).positions(), game.moves, strict=False)):
        if (decision := found.decisions.get(index)) and decision.grade == "blunder":
            best, played = (played_out(before, each, effort, index) for each in (decision.best, move))
            yield decision.cost, best - played
        elif move.seat == seat and not decision:
            after = before.copy()
            after.play(move)
            kind = "with a draw" if len(after.talon) < len(before.talon) else "without a draw"
            shifts[kind] += 1
            shifts[kind, "large"] += abs(found.chances[index + 1] - found.chances[index]) > LARGE_SHIFT


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--blunders", type=int, default=300)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--teams", action="store_true")
    parser.add_argument("--effort", type=float, default=0.2, help="of the Masters who play the moves out")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    args = parser.parse_args()
    rules, costs, shifts = Rules(players=args.players, teams=args.teams), [], Counter()
    with tqdm(total=args.blunders, disable=None) as bar:
        for number in count(args.first):
            game = Game(rules, deal(rules, number))
            play_to_the_end(game, ["casual"] * rules.players, number, 1)
            for seat in range(rules.players):
                costs += examine(game, seat, args.effort, shifts)
            bar.update(len(costs) - bar.n)
            if len(costs) >= args.blunders:
                break
    stated, true = map(fmean, zip(*costs, strict=True))
    margin = 1.96 * stdev(said - real for said, real in costs) / sqrt(len(costs))
    print(f"{len(costs)} blunders in {number - args.first + 1} games are said to cost {100 * stated:.1f} points,")
    print(f"and cost {100 * true:.1f} ± {100 * margin:.1f}, which is {true / stated:.2f} of that.")
    for kind in ("without a draw", "with a draw"):
        print(f"Of {shifts[kind]:,} forced moves {kind}, {shifts[kind, 'large']} shift the chances by over 10 points.")
    sys.exit(abs(true / stated - 1) > TOLERANCE)


if __name__ == "__main__":
    main()
