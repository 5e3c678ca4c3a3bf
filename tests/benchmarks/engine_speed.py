"""The engine's speed on one core: the core's greedy games, the public API's moves, and the arena's games.

python -m tests.benchmarks.engine_speed [OTHER] [--seconds S] [--rounds N]

Each is given for this build and for the same source uncompiled. OTHER is another compiled checkout to compare with.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from durak.ai.arena import Match
from durak.ai.heuristic import yardsticks
from durak.engine import Game, Rules, deal
from durak.engine.bridge import new_position
from durak.engine.core.build import COMPILED
from durak.engine.core.constants import NOBODY
from durak.engine.core.dealer import open_game, shuffle_and_deal
from durak.engine.core.rng import Rng

ROOT = Path(__file__).parents[2]
RULES = Rules()


def core_games(number):
    position, rng = new_position(RULES), Rng(number)
    for _ in range(500):
        shuffle_and_deal(position, rng)
        open_game(position, NOBODY)
        yardsticks.play_out_greedily(position)
    return 500


def api_moves(number):
    game = Game(RULES, deal(RULES, number))
    while (seat := game.to_act) is not None:
        moves = game.view(seat).legal_moves
        game.play(moves[number % len(moves)])
    return len(game.moves)


def arena_games(number):
    return len(Match(RULES, ("greedy", "greedy")).play_deal(number))


def per_second(work, seconds):
    done, number, began = 0, 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        number += 1
        done += work(number)
    return done / spent


def measure_in(checkout, seconds):
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    command = [sys.executable, __file__, "--alone", "--seconds", str(seconds)]
    return json.loads(subprocess.check_output(command, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path)
    parser.add_argument("--alone", action="store_true", help="print one round's figures for the package on the path")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each measurement")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    works = core_games, api_moves, arena_games
    if args.alone:
        print(json.dumps([per_second(work, args.seconds) for work in works]))
        return
    if not COMPILED:
        sys.exit("Compile first: python build_scripts/dev.py compile")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "durak", Path(folder, "durak"), ignore=shutil.ignore_patterns("*.so", "*.pyd"))
        uncompiled = measure_in(folder, args.seconds)
    checkouts = [ROOT, *filter(None, [args.other])]
    # In turn, so that both meet the same load.
    rounds = [[measure_in(each, args.seconds) for each in checkouts] for _ in range(args.rounds)]
    for index, work in enumerate(works):
        own, *other = (max(each[build][index] for each in rounds) for build in range(len(checkouts)))
        against = f"; {other[0]:,.0f} in {args.other}, so {own / other[0]:.2f} times as many" if other else ""
        print(f"{work.__name__.replace('_', ' ')} a second: {own:,.0f}; uncompiled {uncompiled[index]:,.0f}{against}")


if __name__ == "__main__":
    main()
