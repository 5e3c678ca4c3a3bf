"""Whether the review's figures mean what they say, in two-player games under the default rules.

python -m tests.benchmarks.grades accuracy [--games N]    each level against Skilled, all on the same deals
python -m tests.benchmarks.grades luck [--games N]        each level against itself, on deals of its own

It fails unless accuracy rises with every level, Master errs in under 2% of its decisions, all figures agree with each
other, and luck averages zero and correlates with the result at 0.5 or more on every level. The slope is how much of the
result a point of luck is worth; it should be near 1.
"""

import argparse
import math
import sys
import time
from itertools import pairwise
from statistics import correlation, fmean, linear_regression, stdev

from tqdm import trange

from durak.ai.coach.luck import luck
from durak.ai.coach.review import review
from durak.ai.opponents import LEVELS, decide
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal

FIRST_DEAL = 9_400_001  # the coach was tuned on deals below 10,000
Z = 1.96


def played(number, levels, effort):
    game = Game(Rules(), deal(Rules(), number))
    while (seat := game.to_act) is not None:
        game.play(decide(game.view(seat), levels[seat], 2 * number + seat, effort))
    return game


def games_of(level, args):
    """Master's games are the dearest, and its figures the clearest."""
    return max(2, args.games // 4) if level == "master" else args.games


def mean_with_margin(values):
    return fmean(values), Z * stdev(values) / math.sqrt(len(values))


def disagreements(found):
    """Counts the figures that contradict another."""
    decisions = found.decisions.values()
    wrong = [
        each.cost > found.chances[each.index] or (each.cost == 0) != (each.best == each.played) for each in decisions
    ]
    return sum(wrong) + sum(not 0 <= chance <= 1 for chance in found.chances)


def reviewed(number, level):
    """The review of one game against Skilled, and its processor time."""
    seat = number % 2
    game = played(number, {seat: level, 1 - seat: "skilled"}, 1.0)
    began = time.process_time()
    return finish(review(game, seat)), time.process_time() - began


def measure_accuracy(args):
    print("| Level | Games | Accuracy | Gain on the level below | Decisions | Mistakes or worse | Luck | Seconds |")
    accuracies, passed = [], True
    for level in LEVELS:
        numbers = trange(args.first, args.first + games_of(level, args), disable=None, leave=False)
        games = [reviewed(number, level) for number in numbers]
        reviews, seconds = zip(*games, strict=True)
        accuracies.append([found.accuracy for found in reviews])
        gains = [high - low for low, high in zip(*accuracies[-2:], strict=False)] if accuracies[1:] else None
        counts = [len(found.decisions) for found in reviews]
        errors = [sum(each.grade in ("mistake", "blunder") for each in found.decisions.values()) for found in reviews]
        rate = sum(errors) / sum(counts)
        margin = mean_with_margin([bad - rate * count for bad, count in zip(errors, counts, strict=True)])[1]
        print(
            f"| `{level}`",
            len(games),
            "{:.1f} ± {:.1f}".format(*mean_with_margin(accuracies[-1])),
            "{:+.1f} ± {:.1f}".format(*mean_with_margin(gains)) if gains else "",
            f"{sum(counts):,}",
            f"{rate:.1%} ± {100 * margin / fmean(counts):.1f}",
            "{:+.2f} ± {:.2f}".format(*mean_with_margin([found.luck for found in reviews])),
            f"{fmean(seconds):.2f}, at most {max(seconds):.2f} |",
            sep=" | ",
            flush=True,
        )
        if wrong := sum(map(disagreements, reviews)):
            print(f"{wrong} figures disagree")
        passed &= not wrong and (level != "master" or rate < 0.02)
    return passed and all(fmean(low) < fmean(high) for low, high in pairwise(accuracies))


def measure_luck(args):
    print("| Both players | Games | Mean luck | Correlation with the result | Slope |")
    pooled, correlations = [], []
    for place, level in enumerate(LEVELS):
        pairs, first = [], args.first + 100_000 * (place + 1)
        for number in range(first, first + (games_of(level, args))):
            game, seat = played(number, (level, level), 0.3), number % 2
            durak = game.result.durak
            pairs.append((finish(luck(game, seat)), float(seat not in durak) if durak else 0.5))
        correlations.append(print_luck(f"`{level}`", pairs))
        pooled += pairs
    print_luck("all", pooled)
    mean, margin = mean_with_margin([found for found, _result in pooled])
    return abs(mean) <= margin and min(correlations) >= 0.5


def print_luck(name, pairs):
    """Returns the correlation."""
    lucks, results = zip(*pairs, strict=True)
    (mean, margin), found = mean_with_margin(lucks), correlation(lucks, results)
    low, high = (math.tanh(math.atanh(found) + side * Z / math.sqrt(len(pairs) - 3)) for side in (-1, 1))
    print(
        f"| {name} | {len(pairs):,} | {mean:+.3f} ± {margin:.3f} | {found:.2f} ({low:.2f} to {high:.2f})",
        f"| {linear_regression(lucks, results).slope:.2f} |",
        flush=True,
    )
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("accuracy", "luck"))
    parser.add_argument("--games", type=int, default=80, help="for each level; Master plays a quarter")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="deal number")
    args = parser.parse_args()
    sys.exit(not (measure_accuracy if args.what == "accuracy" else measure_luck)(args))


if __name__ == "__main__":
    main()
