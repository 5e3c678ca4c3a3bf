"""Master's processor time for a real choice, the length of its slices, and the memory that it needs.

python -m tests.benchmarks.master_speed [--games N] [--effort X]
"""

import argparse
import resource
import statistics
import sys
import time

from durak.ai.network.model import chances
from durak.ai.opponents import decide, think
from durak.engine import PRESETS, Game, Rules, deal

TABLES = {
    "podkidnoy": PRESETS["podkidnoy"],
    "perevodnoy": PRESETS["perevodnoy"],
    "four seats": Rules(players=4),
    "big-table": PRESETS["big-table"],
}
MEAN_LIMIT, WORST_LIMIT = 0.1, 1.0


def timed(thought):
    """The move, and the seconds of each slice."""
    slices = []
    while True:
        began = time.process_time()
        try:
            next(thought)
        except StopIteration as stop:
            return stop.value, [*slices, time.process_time() - began]
        slices.append(time.process_time() - began)


def real_choices(rules, games, effort):
    for number in range(1, games + 1):
        game = Game(rules, deal(rules, number))
        while (seat := game.to_act) is not None:
            if seat == 0 and len(game.legal_moves) > 1:
                move, slices = timed(think(game.view(seat), "master", number, effort))
                yield slices
            else:
                move = decide(game.view(seat), "expert", number)
            game.play(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="at each table")
    parser.add_argument("--effort", type=float, default=1.0)
    args, within = parser.parse_args(), True
    began = time.process_time()
    for rules in TABLES.values():
        chances(Game(rules, deal(rules, 1)).view(0))
    print(f"loading the networks: {1000 * (time.process_time() - began):.0f} ms")
    for name, rules in TABLES.items():
        choices = list(real_choices(rules, args.games, args.effort))
        seconds = list(map(sum, choices))
        slices = sorted(1000 * each for choice in choices for each in choice)
        print(
            f"{name}: {len(choices)} choices, mean {statistics.fmean(seconds):.3f} s, worst {max(seconds):.2f} s; "
            f"99% of slices under {slices[len(slices) * 99 // 100]:.1f} ms, worst {slices[-1]:.1f} ms"
        )
        within &= statistics.fmean(seconds) <= MEAN_LIMIT and max(seconds) <= WORST_LIMIT
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
